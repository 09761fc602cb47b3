import assert from "node:assert/strict";
import { generateFiles } from "./files.ts";

Deno.test("the generated files are up to date", async () => {
  for (const [path, text] of Object.entries(await generateFiles())) {
    const committed = await Deno.readTextFile(new URL(`../../${path}`, import.meta.url));
    assert.ok(committed === text, `${path} is out of date. Run: deno task generate`);
  }
});
