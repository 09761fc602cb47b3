// Bundles web/ into dist/: each page, and a folder of its content-hashed files.
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { syncTree } from "../arena/report/disk.ts";
import { packFiles } from "../site/packing.ts";
import { splitMessages } from "./split_messages.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const SOURCES = [
  "{web,protocol}/**/*.{ts,tsx,css,html,svg,png,webmanifest}",
  "tools/{build,split_messages}.ts",
  "site/packing.ts",
  "deno.lock",
];

/** The oldest browsers that must run the client. tools/compat/ holds its APIs and CSS to them. */
export const TARGETS = { safari: 16, ios: 16, chrome: 108, firefox: 115 };

export const BUNDLING = {
  absWorkingDir: ROOT,
  bundle: true,
  format: "esm",
  target: Object.entries(TARGETS).map(([browser, version]) => `${browser}${version}`),
  // esbuild cannot lower these, and would leave them to throw in the browser.
  logOverride: { "unsupported-regexp": "error" },
  // All the targets have `\p{L}`. esbuild asks for the newest Unicode scripts too.
  supported: { "regexp-unicode-property-escapes": true },
  jsx: "automatic",
  jsxImportSource: "preact",
  metafile: true,
} satisfies esbuild.BuildOptions;

interface Page {
  html: string;
  script: string;
  styles: string[];
  /** The folder of `outDir` for its files. */
  assets: string;
}

/** Each is bundled alone, so that players download nothing of the moderators' console. */
export const PAGES: Page[] = [
  {
    html: "web/index.html",
    script: "web/app/main.tsx",
    styles: ["web/app/main.css", "web/app/later.css"],
    assets: "assets",
  },
  {
    html: "web/moderation/moderation.html",
    script: "web/moderation/main.tsx",
    styles: ["web/moderation/style/main.css"],
    assets: "moderation-assets",
  },
];

/** Builds the client into `outDir` unless it is up to date, and returns that folder. */
export async function buildClient(outDir = join(ROOT, "dist")): Promise<string> {
  mkdirSync(outDir, { recursive: true });
  // A second build waits here and then finds nothing to do. The lock ends with its process.
  using lock = await Deno.open(join(outDir, ".lock"), { create: true, write: true });
  await lock.lock(true);

  const stampPath = join(outDir, ".stamp"), stamp = hashSources();
  if (existsSync(stampPath) && readFileSync(stampPath, "utf8") === stamp) return outDir;
  rmSync(stampPath, { force: true });
  await Promise.all(PAGES.map((page) => bundle(page, outDir))).finally(esbuild.stop);
  cpSync(join(ROOT, "web/public"), outDir, { recursive: true });
  await packFiles(outDir);
  // Or a power cut could keep the stamp and lose the files that it vouches for.
  await syncTree(outDir);
  writeFileSync(stampPath, stamp);
  return outDir;
}

function hashSources(): string {
  const hash = createHash("sha256");
  const paths = globSync(SOURCES, { cwd: ROOT, exclude: ["**/*_test.ts", "**/testing/**"] });
  for (const path of paths.sort()) hash.update(path).update(readFileSync(join(ROOT, path)));
  return hash.digest("hex");
}

async function bundle({ html, script, styles, assets }: Page, outDir: string): Promise<void> {
  const assetsDir = join(outDir, assets);
  rmSync(assetsDir, { recursive: true, force: true });
  const { metafile } = await esbuild.build({
    ...BUNDLING,
    entryPoints: [script, ...styles, "web/icon.svg"],
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    splitting: true,
    outdir: assetsDir,
    loader: { ".svg": "copy" },
    minify: true,
    charset: "utf8",
    plugins: [await splitMessages(join(ROOT, script)), keepTogether(join(ROOT, script))],
  });

  // The page names each entry point without its hash.
  let page = readFileSync(join(ROOT, html), "utf8");
  for (const output of Object.keys(metafile.outputs)) {
    const hashed = basename(output), plain = hashed.split("-")[0] + extname(hashed);
    page = page.replace(`assets/${plain}"`, `${assets}/${hashed}"`);
  }
  // What the main script shares with a lazy chunk is fetched beside it, not after it. It is
  // the largest file, so it goes first and gets the connection that is already open.
  const main = Object.values(metafile.outputs).find((file) => file.entryPoint === script)!;
  const preload = (path: string): string =>
    `<link rel="modulepreload" href="${assets}/${basename(path)}">`;
  const preloads = main.imports.filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => preload(path));
  page = page.replace("</title>", `</title>${preloads.join("")}`);
  writeFileSync(join(outDir, basename(html)), page);

  // A language's own page also names its table, which the script would ask for a round trip later.
  for (const [output, { entryPoint }] of Object.entries(metafile.outputs)) {
    const language = entryPoint?.match(/^web\/text\/tables\/(\w+)\.ts$/)?.[1];
    if (!language) continue;
    writeFileSync(
      join(outDir, `index.${language}.html`),
      page.replace("<template>", `${preload(output)}<template>`),
    );
  }
}

/**
 * esbuild makes a chunk for each set of entry points that share code, which would cut the first
 * download into many small files that compress badly. Here every lazy module also imports the main
 * script, so all of that script's code has the same set. A module that imports nothing, such as a
 * language's table, shares nothing and is left alone: the main script may then await it.
 */
function keepTogether(main: string): esbuild.Plugin {
  return {
    name: "keep-together",
    setup(build): void {
      const lazy = new Set<string>();
      build.onResolve({ filter: /^\..*\.tsx?$/ }, ({ kind, resolveDir, path }) => {
        if (kind === "dynamic-import") lazy.add(join(resolveDir, path));
        return undefined;
      });
      build.onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
        if (!lazy.has(path)) return;
        const source = readFileSync(path, "utf8");
        if (!/^import (?!type )/m.test(source)) return;
        return { contents: `${source}\nimport ${JSON.stringify(main)};`, loader: "default" };
      });
    },
  };
}
