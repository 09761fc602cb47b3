// `deno task generate`: writes the files that follow from the API's routes and the migrations.
import { generateFiles } from "./files.ts";

for (const [path, text] of Object.entries(await generateFiles())) {
  await Deno.writeTextFile(new URL(`../../${path}`, import.meta.url), text);
  console.log(`Wrote ${path}`);
}
