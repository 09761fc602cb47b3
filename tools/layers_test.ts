// Holds the direction of imports, which docs/architecture.md explains.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { dirname, posix } from "node:path";
import ts from "typescript";
import { MODE_NAMES } from "../protocol/modes/list.ts";

/** A layer imports only from those after it. "." stands for the files at the folder's top. */
const LAYERS = {
  arena: [".", "modes", "recording", "rooms", "report", "socket", "stream", "world"],
  web: ["app", "moderation", "screens", "modes", "game", "looks", "ui", "api", "text", "."],
};

const root = dirname(import.meta.dirname);
const sources = new Map(
  globSync("{api,arena,protocol,web}/**/*.{ts,tsx,css}", {
    cwd: root,
    exclude: ["**/*_test.ts", "**/testing/**"],
  }).map((file) => [file.replaceAll("\\", "/"), readFileSync(`${root}/${file}`, "utf8")]),
);

/** Static, dynamic and type imports, and those of and between style sheets. */
function importsOf(file, text) {
  const paths = file.endsWith(".css")
    ? [...text.matchAll(/@import "(.+?)"/g)].map(([, path]) => path)
    : ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
  return paths.filter((path) => path.startsWith("."))
    .map((path) => posix.join(posix.dirname(file), path));
}

const imports = [...sources].flatMap(([from, text]) =>
  importsOf(from, text).map((to) => ({ from, to }))
);

const topOf = (file) => file.split("/")[0];
const layerOf = (file) => file.match(/^\w+\/([^/]+)\//)?.[1] ?? ".";
const rankOf = (file) => LAYERS[topOf(file)]?.indexOf(layerOf(file));
const modeOf = (file) => file.match(/^\w+\/modes\/([^/]+)\//)?.[1];
const withoutComments = (text) => text.replace(/\/\*[^]*?\*\/|(?<=^|\s)\/\/.*/gm, "");

function assertNoImport(isForbidden) {
  const found = imports.filter(({ from, to }) => isForbidden(from, to));
  assert.deepEqual(found.map(({ from, to }) => `${from} imports ${to}`), []);
}

function assertNoMatch(pattern, isChecked) {
  const found = [...sources].filter(([file]) => isChecked(file)).flatMap(([file, text]) => {
    const match = withoutComments(text).match(pattern);
    return match ? [`${file} has ${match[0]}`] : [];
  });
  assert.deepEqual(found, []);
}

Deno.test("every kind of import is seen", () => {
  const code = `import type { A } from "./a.ts"; import "../b.css"; export * from "./c.ts";
    const d = <p onClick={() => import("./d.tsx")} />; import "preact";`;
  assert.deepEqual(importsOf("x/y.tsx", code), ["x/a.ts", "b.css", "x/c.ts", "x/d.tsx"]);
  assert.deepEqual(importsOf("x/y.css", `@import "./e.css";`), ["x/e.css"]);
});

Deno.test("the arena, the API and the client share code only through protocol/", () => {
  assertNoImport((from, to) => ![topOf(from), "protocol"].includes(topOf(to)));
});

Deno.test("every folder of arena/ and web/ has been given a place in LAYERS", () => {
  for (const [top, layers] of Object.entries(LAYERS)) {
    const folders = [...sources.keys()].filter((file) => topOf(file) === top).map(layerOf);
    assert.deepEqual(new Set(folders), new Set(layers));
  }
});

Deno.test("a layer imports only from those below it", () => {
  assertNoImport((from, to) => topOf(from) === topOf(to) && rankOf(to) < rankOf(from));
});

Deno.test("the game downloads nothing of the moderators' console", () => {
  assertNoImport((from, to) => from.startsWith("web/app/") && to.startsWith("web/moderation/"));
});

Deno.test("modes do not import each other", () => {
  assertNoImport((from, to) => modeOf(from) && modeOf(to) && modeOf(from) !== modeOf(to));
});

Deno.test("nothing below modes/ names a mode", () => {
  // Each language has one table for all modes, and generated files follow the list by themselves.
  const isBelow = (file) =>
    rankOf(file) > LAYERS[topOf(file)]?.indexOf("modes") &&
    !/^web\/text\/|\.generated\./.test(file);
  // As a string, a message's key, a path or a CSS class, or in the name of a type or a constant.
  const spellings = MODE_NAMES.flatMap((name) => [
    `["'\`/]${name}["'\`/.]`,
    `\\.(\\w+-)?${name}\\b(?!\\()`,
    `\\b${name[0].toUpperCase()}${name.slice(1)}[A-Z]\\w*`,
    `\\b${name.toUpperCase()}_\\w*`,
  ]);
  assertNoMatch(new RegExp(spellings.join("|")), isBelow);
});

Deno.test("no folders of arena/ or web/ import each other in a circle", () => {
  // An import counts between the two sibling folders at which its ends' paths part.
  const needs = new Map();
  for (const { from, to } of imports.filter(({ from }) => topOf(from) in LAYERS)) {
    const ends = [from, to].map((file) => posix.dirname(file).split("/"));
    const depth = ends[0].findIndex((name, i) => name !== ends[1][i]);
    if (depth < 1 || depth >= ends[1].length) continue;
    const [user, used] = ends.map((names) => names.slice(0, depth + 1).join("/"));
    needs.set(user, (needs.get(user) ?? new Map()).set(used, `${from} imports ${to}`));
  }
  const cleared = new Set();
  const visit = (folder, trail) => {
    if (cleared.has(folder)) return;
    const start = trail.findIndex((step) => step.folder === folder);
    assert.ok(start < 0, trail.slice(start).map(({ example }) => example).join("\n"));
    for (const [used, example] of needs.get(folder) ?? []) {
      visit(used, [...trail, { folder, example }]);
    }
    cleared.add(folder);
  };
  for (const folder of needs.keys()) visit(folder, []);
});

Deno.test("the world, its modes and the protocol use no platform, clock or unseeded chance", () => {
  assertNoMatch(
    /\b(Deno|document|window|performance)\.\w+|Date\.now|new Date\(\)|Math\.random|"node:/,
    (file) => /^(arena\/(world|modes)|protocol)\//.test(file),
  );
});
