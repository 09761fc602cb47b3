import assert from "node:assert/strict";
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ERROR_STATUSES } from "../protocol/http/errors.ts";
import { CLOSE_CODES } from "../protocol/wire/refusals.ts";

const root = dirname(import.meta.dirname);
const read = (path) => readFileSync(join(root, path), "utf8");
const find = (...patterns) => globSync(patterns, { cwd: root });
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const pages = ["README.md", ...find("docs/*.md")];
const manual = pages.map(read).join("\n");

function anchors(page) {
  return matches(read(page), /^#+ (.+)$/gm)
    .map((heading) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));
}

Deno.test("every link in the manual leads to a file, and to a heading in it", () => {
  const broken = [...pages, "CHANGELOG.md"].flatMap((page) =>
    matches(read(page), /(?:\]\(|src=")(?!https:)([^)"]+)/g).filter((link) => {
      const [path, anchor] = link.split("#");
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(root, target)) || (anchor && !anchors(target).includes(anchor));
    }).map((link) => `${page}: ${link}`)
  );
  assert.deepEqual(broken, []);
});

Deno.test("every source path in the manual exists", () => {
  const paths = matches(
    manual,
    /(?<=[` ]|"\.\/)((?:api|arena|e2e|locales|protocol|site|supabase|tools|web)\/[\w/*-]*(?:\.\w+)*)/g,
  );
  // The operator makes `supabase/.env`, and NAME stands for the reader's own.
  const missing = paths.filter((path) => path !== "supabase/.env" && !path.includes("NAME"))
    .filter((path) => find(path).length === 0);
  assert.deepEqual(missing, []);
});

Deno.test("the manual has the settings that the programs read, and no others", () => {
  const settingsIn = (text) => new Set(matches(text, /\b(COIL_\w+)/g));
  const sources = find("{api,arena,site}/settings.ts", "arena/modes/*/mode.ts", "supabase/*.toml");
  const declared = settingsIn(sources.map(read).join("\n"));
  const forTests = ["COIL_BROWSER", "COIL_SCREENSHOTS", "COIL_TEST_DATABASE_URL"];
  assert.deepEqual(settingsIn(manual), declared.union(new Set(forTests)));
});

Deno.test("the manual names every task", () => {
  const tasks = Object.keys(JSON.parse(read("deno.json")).tasks);
  assert.deepEqual(
    tasks.filter((task) => !new RegExp(`(task |\`)${task}[\`\\s]`).test(manual)),
    [],
  );
});

Deno.test("the manual lists every route of the API", () => {
  const routes = find("api/**/*route*.ts").flatMap((file) =>
    [...read(file).matchAll(/method: "(\w+)",\s+path: "(.+)"/g)]
      .map(([, method, path]) => `${method.toUpperCase()} ${path}`)
  );
  assert.deepEqual(
    new Set(matches(read("docs/api.md"), /`([A-Z]+ \/\S+)`/g)),
    new Set([...routes, "GET /openapi.json"]),
  );
});

Deno.test("the manual gives every error code and close code its number", () => {
  const numbered = (page) =>
    Object.fromEntries(
      [...read(page).matchAll(/^\| (\d+) +\|([^|]+)/gm)].flatMap(([, number, names]) =>
        matches(names, /`(\w+)`/g).map((name) => [name, Number(number)])
      ),
    );
  assert.deepEqual(numbered("docs/api.md"), ERROR_STATUSES);
  assert.deepEqual(numbered("docs/protocol.md"), CLOSE_CODES);
});
