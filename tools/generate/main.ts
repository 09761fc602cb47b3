// `deno task generate`: writes the files that follow from the routes, migrations and word lists.
import { generateFiles } from "./files.ts";

for (const [path, text] of Object.entries(await generateFiles())) {
  await Deno.writeTextFile(new URL(`../../${path}`, import.meta.url), text);
  console.log(`Wrote ${path}`);
}
