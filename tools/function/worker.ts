// Runs the function as a new worker would, on the Deno that Supabase's edge runtime embeds.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const EDGE_DENO = "deno@2.1.4";
const RUNTIME = fileURLToPath(new URL("edge_runtime.ts", import.meta.url));

/** Fetches that Deno from npm, and returns the path of its program. */
export function fetchEdgeDeno(): string {
  const ask = "deno eval --no-config 'console.log(Deno.execPath())'";
  return execFileSync("npx", ["-y", "-p", EDGE_DENO, "-c", ask], { encoding: "utf8" }).trim();
}

/** The worker prints `port N` once it listens. It can fetch no package, and keeps no compiled code. */
export function workerCommand(edgeDeno: string, bundle: string): string[] {
  return [
    ...[edgeDeno, "run", "--quiet", "--no-config", "--no-npm", "--no-remote", "--no-code-cache"],
    ...["--allow-net", "--allow-env", `--allow-read=${bundle}`, RUNTIME, bundle],
  ];
}
