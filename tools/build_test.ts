import assert from "node:assert/strict";
import { mkdtempDisposable } from "node:fs/promises";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readAddresses } from "../site/addresses.ts";
import { LANGUAGES } from "../web/text/languages.ts";
import { buildClient } from "./build.ts";

Deno.test("buildClient()", async (t) => {
  await using folder = await mkdtempDisposable(join(tmpdir(), "coil-build-"));
  const dir = folder.path, pagePath = join(dir, "index.html");
  const assets = () => readdirSync(join(dir, "assets"));
  const read = (name) => readFileSync(join(dir, "assets", name));
  /** The page's style sheets and scripts, and all that those import before they can run. */
  const firstFiles = () => {
    const page = readFileSync(pagePath, "utf8");
    const names = new Set(page.match(/(?<=assets\/)[^"]+/g));
    for (const name of names) {
      const imports = `${read(name)}`.matchAll(/(?:from|import)"\.\/([^"]+)"/g);
      for (const [, imported] of imports) names.add(imported);
    }
    return [...names].filter((name) => /\.(js|css)$/.test(name));
  };

  await t.step("gives two builds at once one whole client", async () => {
    assert.deepEqual(await Promise.all([buildClient(dir), buildClient(dir)]), [dir, dir]);
    const named = readFileSync(pagePath, "utf8").match(/(?<=assets\/)[^"]+/g);
    assert.deepEqual(named.filter((name) => !assets().includes(name)), []);
    for (const name of named) assert.match(name, /-\w{8}\./);
  });

  await t.step("names the whole first download in the page, and keeps its code in one file", () => {
    const page = readFileSync(pagePath, "utf8");
    assert.deepEqual(firstFiles().filter((name) => !page.includes(name)), []);
    const scripts = firstFiles().filter((name) => name.endsWith(".js") && read(name).length > 200);
    assert.equal(scripts.length, 1, `${scripts}`);
  });

  await t.step("gives each other language a page that also names its table", () => {
    const code = firstFiles().map(read).join("");
    for (const language of Object.keys(LANGUAGES).filter((language) => language !== "en")) {
      const [table] = code.match(new RegExp(`/${language}-\\w{8}\\.js`));
      assert.ok(readFileSync(join(dir, `index.${language}.html`), "utf8").includes(table));
    }
  });

  await t.step("lists each lazy screen's files with its address, and none with the menu's", () => {
    const find = readAddresses(dir),
      named = find("http://a/runs/1").head.match(/(?<=assets\/)[^"]+/g);
    assert.equal(find("http://a/").head, "");
    assert.ok(named.some((name) => name.startsWith("recording-")), `${named}`);
    assert.deepEqual(
      named.filter((name) => !assets().includes(name) || firstFiles().includes(name)),
      [],
    );
  });

  await t.step("puts no script or style in the page", () => {
    assert.doesNotMatch(readFileSync(pagePath, "utf8"), /<style|style=|<script(?![^>]*src=)/);
  });

  await t.step("puts supabase-js in the lazy chunk alone, and zod nowhere", () => {
    const holding = (word) => assets().filter((name) => read(name).includes(word));
    assert.deepEqual(holding("AuthApiError").map((name) => name.split("-")[0]), ["auth"]);
    assert.deepEqual(holding("ZodError"), []);
  });

  await t.step("builds again only when the sources differ", async () => {
    const leftover = join(dir, "assets", "old.js");
    writeFileSync(leftover, "");
    await buildClient(dir);
    assert.ok(existsSync(leftover));
    writeFileSync(join(dir, ".stamp"), "other sources");
    await buildClient(dir);
    assert.ok(!existsSync(leftover));
  });
});
