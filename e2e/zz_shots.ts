import { launch } from "/tmp/wt/playback/tools/start/testing/launch.ts";
import { openBrowser, visit } from "/tmp/wt/playback/e2e/testing/browser.ts";
import { stageRecording } from "/tmp/wt/playback/e2e/testing/recording.ts";
import { backstage } from "/tmp/wt/playback/e2e/testing/backstage.ts";
import { readHeader } from "/tmp/wt/playback/protocol/recording/read.ts";
await using coil = await launch({ env: { COIL_BOTS: "0" } }), browser = await openBrowser();
const g = await stageRecording(coil, "Championship2027", { seconds: 400, lateSeconds: 60 });
const m = await stageRecording(coil, "Олена", { mode: "merge", seconds: 120 });
const b = backstage(coil);
await b.earn(await b.named("Rival"), [{ score: 123456 }]);
for (const r of [g, m]) {
  const h = readHeader(r.bytes);
  console.log(
    r.bytes.length,
    h.parts[0].start,
    h.parts.length,
    h.kills.length,
    h.cuts,
    Math.max(...h.parts.map((p) => p.end - p.start)),
    r.score,
  );
}
const T = { hasTouch: true, isMobile: true };
for (
  const [n, d, r] of [
    ["a", { viewport: { width: 360, height: 740 }, ...T }, g],
    ["b", { viewport: { width: 360, height: 640 }, ...T, locale: "uk" }, m],
    ["c", { viewport: { width: 740, height: 360 }, ...T, locale: "uk" }, g],
    ["d", { viewport: { width: 1280, height: 720 } }, m],
  ]
) {
  await using v = await visit(browser, coil.url + r.path, d);
  const { page } = v;
  await page.locator(".vitals").waitFor({ timeout: 8000 }).catch(async (e) => {
    console.log(v.faults, v.requests, await page.innerText("body"));
    throw e;
  });
  await page.waitForTimeout(700);
  await page.screenshot({ path: `/tmp/pb/${n}1.png` });
  await page.locator(".toggle").click();
  const { x, y, width } = await page.locator(".track").boundingBox();
  await page.mouse.click(x + width * .7, y);
  await page.waitForTimeout(700);
  await page.screenshot({ path: `/tmp/pb/${n}2.png` });
  await page.getByRole("slider").press("End");
  await page.waitForTimeout(1400);
  await page.screenshot({ path: `/tmp/pb/${n}3.png` });
  if (n == "a") {
    await page.locator(".leave").click();
    await page.locator(".runs li").first().waitFor();
    await page.waitForTimeout(500);
    await page.screenshot({ path: `/tmp/pb/${n}4.png` });
  }
  if (n == "b") {
    await page.goto(coil.url + "/runs/x");
    await page.waitForTimeout(1200);
    await page.screenshot({ path: `/tmp/pb/${n}4.png` });
  }
  console.log(v.faults);
}
