// Bundles web/ into dist/: each page, and a folder of its content-hashed files. There is no service
// worker: the game cannot be played offline, and a cached client would defeat the reload that
// follows a change of protocol.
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
import { basename, dirname, extname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { syncTree } from "../arena/report/disk.ts";
import { MODE_NAMES } from "../protocol/modes/list.ts";
import { type Address, writeAddresses } from "../site/addresses.ts";
import { packFiles } from "../site/packing.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const SOURCES = [
  "{web,protocol}/**/*.{ts,tsx,css,html,svg,png,jpg,webmanifest}",
  "tools/build.ts",
  "site/{addresses,packing}.ts",
  "deno.lock",
];

const LANGUAGE_TABLE = /\/tables\/(\w+)\.ts$/;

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

type Outputs = esbuild.Metafile["outputs"];

interface Page {
  html: string;
  /** The style sheets that its modules import are joined into one, in the order of import. */
  script: string;
  /** The folder of `outDir` for its files. */
  assets: string;
}

/** Each is bundled alone, so that players download nothing of the moderators' console. */
export const PAGES: Page[] = [
  { html: "web/index.html", script: "web/app/main.tsx", assets: "assets" },
  {
    html: "web/moderation/moderation.html",
    script: "web/moderation/main.tsx",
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
  const [gameFiles] = await Promise.all(PAGES.map((page) => bundle(page, outDir)))
    .finally(esbuild.stop);
  cpSync(join(ROOT, "web/public"), outDir, { recursive: true });
  writeAddresses(outDir, await listAddresses(gameFiles));
  await packFiles(outDir);
  // The files reach the disk before the stamp, or a power cut could leave a stamp without them.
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

/** A page opened at a lazy screen names its code, which the script would ask for much later. */
async function listAddresses(outputs: Outputs): Promise<Address[]> {
  const { PATHS, ROUTES } = await import("../web/app/routes.ts"), [{ script, assets }] = PAGES;
  const first = filesOf(script, outputs);
  return PATHS.map((path) => {
    const imported = `${ROUTES.find((route) => route.path === path)?.load}`.match(/"(.+)"/)?.[1];
    const files = imported ? filesOf(`lazy:${join(dirname(script), imported)}`, outputs) : first;
    return {
      pattern: path.replace(/:mode\b/, `:mode(${MODE_NAMES.join("|")})`),
      head: [...files.difference(first)].map((file) => preload(assets, file)).join(""),
    };
  });
}

/** The file of an entry point, and all that it imports before it can run. */
function filesOf(entry: string, outputs: Outputs): Set<string> {
  const files = new Set(Object.keys(outputs).filter((file) => outputs[file].entryPoint === entry));
  if (files.size === 0) throw new Error(`Cannot find ${entry} in the bundle`);
  for (const file of files) {
    for (const { kind, path } of outputs[file].imports) {
      if (kind === "import-statement") files.add(path);
    }
  }
  return files;
}

function urlOf(assets: string, output: string): string {
  return `/${assets}/${basename(output)}`;
}

function preload(assets: string, output: string): string {
  return `<link rel="modulepreload" href="${urlOf(assets, output)}">`;
}

async function bundle({ html, script, assets }: Page, outDir: string): Promise<Outputs> {
  const assetsDir = join(outDir, assets);
  rmSync(assetsDir, { recursive: true, force: true });
  const { metafile: { outputs } } = await esbuild.build({
    ...BUNDLING,
    entryPoints: [script, "web/icon.svg"],
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    splitting: true,
    outdir: assetsDir,
    loader: { ".svg": "copy" },
    minify: true,
    charset: "utf8",
    plugins: [keepTogether(join(ROOT, script))],
  });

  let page = readFileSync(join(ROOT, html), "utf8");
  const languageTables = new Map<string, string>();
  for (const [output, { entryPoint, cssBundle, imports }] of Object.entries(outputs)) {
    // The page names its files without their hashes.
    const plainName = basename(output).split("-")[0] + extname(output);
    page = page.replace(`"/assets/${plainName}"`, `"${urlOf(assets, output)}"`);
    const language = entryPoint?.match(LANGUAGE_TABLE)?.[1];
    if (language) languageTables.set(language, output);
    if (entryPoint === script) {
      // The chunk that the main script imports is fetched beside it, not after it. It is the
      // largest file, so it is named first and gets the connection that is already open.
      const chunks = imports.filter(({ kind }) => kind === "import-statement");
      page = page.replace(
        "</title>",
        `</title>${chunks.map(({ path }) => preload(assets, path)).join("")}`,
      );
    } else if (cssBundle) {
      // The main style sheet has the lazy modules' rules too.
      rmSync(resolve(ROOT, cssBundle), { force: true });
    }
  }
  writeFileSync(join(outDir, basename(html)), page);

  // A language's own page also names its table, which the script would ask for a round trip later.
  for (const [language, table] of languageTables) {
    const ownPage = page.replace("</head>", `${preload(assets, table)}</head>`);
    writeFileSync(join(outDir, `index.${language}.html`), ownPage);
  }
  return outputs;
}

/**
 * esbuild makes a chunk for each set of entry points that share code, which would cut the first
 * download into many small files that compress badly and queue for connections. So each `import()`
 * gets a wrapper that also imports the main script, and all of that script's code has the same set.
 * A language's table gets none, because the main script waits for it.
 */
function keepTogether(main: string): esbuild.Plugin {
  return {
    name: "keep-together",
    setup(build): void {
      build.onResolve({ filter: /^\./ }, ({ kind, resolveDir, path }) => {
        if (kind !== "dynamic-import" || LANGUAGE_TABLE.test(path)) return;
        return { namespace: "lazy", path: relative(ROOT, join(resolveDir, path)) };
      });
      build.onLoad({ namespace: "lazy", filter: /./ }, ({ path }) => {
        const file = join(ROOT, path), quoted = JSON.stringify(file);
        const lines = [`import ${JSON.stringify(main)};`, `export * from ${quoted};`];
        if (/^export default /m.test(readFileSync(file, "utf8"))) {
          lines.push(`export { default } from ${quoted};`);
        }
        return { contents: lines.join("\n"), resolveDir: ROOT };
      });
    },
  };
}
