// Type-checks the source. `deno check` cannot be told to leave the tests out, so list the files.
import { globSync } from "node:fs";

const source = globSync("{api,arena,protocol,site,supabase,tools,web}/**/*.{ts,tsx}", {
  exclude: ["**/*_test.ts", "**/testing/**"],
});
const { code } = await new Deno.Command(Deno.execPath(), { args: ["check", ...source] })
  .spawn().status;
Deno.exit(code);
