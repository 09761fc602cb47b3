/** `deno task locales URL_OR_FILE`: imports translations into committed files. */
import { fileURLToPath } from "node:url";
import { en } from "../../web/text/en.ts";
import { runCommand } from "./command.ts";
import { SheetError } from "./fault.ts";
import { makeMails } from "./mails.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

try {
  // A task runs in the project's root, but a path is meant from where it was typed.
  Deno.chdir(Deno.env.get("INIT_CWD") ?? ".");
  console.log((await runCommand(Deno.args, en, ROOT, makeMails)).join("\n"));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  if (error instanceof SheetError) console.error("No file was changed.");
  Deno.exit(1);
}
