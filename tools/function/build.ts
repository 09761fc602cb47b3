// Bundles the API into the one file that is uploaded to Supabase.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Where supabase/config.toml expects the bundle. Git ignores it. */
export const FUNCTION_FILE = join(ROOT, "supabase/functions/api/index.js");

/** Zod exports its messages in some sixty languages, and the API answers in English. */
const ENGLISH_ZOD: esbuild.Plugin = {
  name: "english-zod",
  setup(build): void {
    build.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
  },
};

/** Writes the API and its packages as one module, and returns its path. */
export async function buildFunction(outfile = FUNCTION_FILE): Promise<string> {
  await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: ["api/main.ts"],
    outfile,
    bundle: true,
    format: "esm",
    target: "deno2.1.4",
    external: ["node:*"],
    // Names are kept, so that a stack in the function's log can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    charset: "utf8",
    plugins: [ENGLISH_ZOD],
  }).finally(esbuild.stop);
  return outfile;
}
