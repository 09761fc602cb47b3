// `deno run -A tools/icons.ts` draws the installed app's icons from web/icon.svg, and the picture
// with which links unfold from the menu's logo and backdrop.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { findBrowser } from "../e2e/find_browser.ts";
import { PREVIEW_IMAGE } from "../site/preview_image.ts";
import { createSite } from "../site/site.ts";
import { buildClient } from "./build.ts";

const SEA = "#12808c";

/** A system that cuts its own shape needs a full square, with the picture in its middle 80%. */
const ICONS = [
  { name: "192", sizePx: 192, scale: 1, ground: "none" },
  { name: "512", sizePx: 512, scale: 1, ground: "none" },
  { name: "maskable", sizePx: 512, scale: 0.82, ground: SEA },
  { name: "apple", sizePx: 180, scale: 1, ground: SEA },
];

const inWeb = (path: string): string => fileURLToPath(new URL(`../web/${path}`, import.meta.url));
const svg = readFileSync(inWeb("icon.svg"), "utf8");
await using browser = await chromium.launch({ executablePath: findBrowser() });
for (const { name, sizePx, scale, ground } of ICONS) {
  const page = await browser.newPage({ viewport: { width: sizePx, height: sizePx } });
  await page.setContent(
    `<style>body { margin: 0; background: ${ground} } svg { display: block; scale: ${scale} }</style>${svg}`,
  );
  await page.screenshot({ path: inWeb(`public/icons/${name}.png`), omitBackground: true });
}

const { path, width, height } = PREVIEW_IMAGE, site = createSite(await buildClient());
await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, site.fetch);
const menu = await browser.newPage({ viewport: { width, height }, bypassCSP: true });
await menu.goto(`http://127.0.0.1:${server.addr.port}/`);
await menu.addStyleTag({
  content: `.menu > :not(header), .tagline { display: none } .menu > header { margin: auto }
    .menu.menu h1 { padding: 36px 48px 48px } .menu.menu canvas { width: 520px }`,
});
await menu.locator("h1 canvas").waitFor();
await menu.evaluate(() => dispatchEvent(new Event("resize")));
await menu.screenshot({ path: inWeb(`public${path}`), quality: 80 });
await menu.close();
