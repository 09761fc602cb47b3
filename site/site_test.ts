import assert from "node:assert/strict";
import { join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { tempDir } from "../arena/report/testing/temp_dir.ts";
import { writeAddresses } from "./addresses.ts";
import { packFiles } from "./packing.ts";
import { readSettings } from "./settings.ts";
import { createSite } from "./site.ts";

const SCRIPT = "console.log(1);".repeat(200);

const bodyOf = async (response) => (await response.text()).split("</head>")[1];

async function buildSite(origins?) {
  using dir = tempDir();
  Deno.mkdirSync(join(dir.path, "assets"));
  Deno.writeTextFileSync(join(dir.path, "index.html"), "</head>");
  Deno.writeTextFileSync(join(dir.path, "index.uk.html"), "</head>uk");
  Deno.writeTextFileSync(join(dir.path, "moderation.html"), "</head>Console");
  Deno.writeTextFileSync(join(dir.path, "assets/main-1A2B.js"), SCRIPT);
  Deno.mkdirSync(join(dir.path, "moderation-assets"));
  for (const name of ["moderation-assets/main-3C4D.js", "app.webmanifest", "a.png", "a.svg"]) {
    Deno.writeTextFileSync(join(dir.path, name), "x");
  }
  Deno.writeTextFileSync(join(dir.path, ".stamp"), "private");
  const patterns = ["/", "/shop", "/rooms/:code", "/leaderboard/:mode(grow|merge)?"];
  writeAddresses(dir.path, patterns.map((pattern) => ({ pattern, head: "" })));
  await packFiles(dir.path);
  return createSite(dir.path, origins);
}

Deno.test("the page is never served stale, and runs only its own scripts", async () => {
  const response = await (await buildSite()).request("/?friend=1");
  assert.equal(await bodyOf(response), "");
  assert.match(response.headers.get("Content-Type"), /^text\/html/);
  assert.equal(response.headers.get("Cache-Control"), "no-cache");
  assert.match(response.headers.get("Content-Security-Policy"), /default-src 'self';/);
});

Deno.test("only a recording's page may be framed, and only by the site itself", async () => {
  const site = await buildSite();
  const rules = { "/runs/0a1b": "self SAMEORIGIN", "/": "none DENY", "/moderation": "none DENY" };
  for (const [path, rule] of Object.entries(rules)) {
    const { headers } = await site.request(path);
    const [, ancestors] = headers.get("Content-Security-Policy").match(/frame-ancestors '(\w+)'/);
    assert.equal(`${ancestors} ${headers.get("X-Frame-Options")}`, rule);
  }
});

Deno.test("the page is that of the browser's first language that the game has", async () => {
  const site = await buildSite();
  const pages = { "de, uk-UA;q=0.9, en;q=0.8": "uk", "en-GB, uk;q=0.9": "", "de, uk;q=0": "" };
  for (const [languages, page] of Object.entries(pages)) {
    const response = await site.request("/", { headers: { "Accept-Language": languages } });
    assert.equal(await bodyOf(response), page);
    assert.match(response.headers.get("Vary"), /Accept-Language/);
  }
});

Deno.test("a screen's address gives the page, and any other gives it as a 404", async () => {
  const site = await buildSite(), headers = { "Accept": "text/html", "Accept-Language": "uk" };
  const statuses = {
    200: ["/shop", "/shop/", "/rooms/AB12?x=1", "/leaderboard", "/leaderboard/merge"],
    404: ["/shops", "/shop/hats", "/rooms", "/leaderboard/chess"],
  };
  for (const [status, paths] of Object.entries(statuses)) {
    for (const path of paths) {
      const response = await site.request(path, { headers });
      assert.equal(
        `${response.status} ${await bodyOf(response)}`,
        `${status} uk`,
        path,
      );
    }
  }
  for (const path of ["/rooms/%", "http://localhost//"]) {
    assert.equal(await (await site.request(path, { headers })).text(), "Not found");
  }
  assert.equal((await site.request("/index.html?party=1")).headers.get("Location"), "/?party=1");
});

Deno.test("the console is at /moderation", async () => {
  const response = await (await buildSite()).request("/moderation");
  assert.equal(await bodyOf(response), "Console");
});

Deno.test("a file comes in the smallest encoding that the browser takes", async () => {
  const site = await buildSite();
  for (
    const [accepted, encoding, decode] of [
      ["gzip, deflate, br, zstd", "br", brotliDecompressSync],
      ["br;q=0, gzip", "gzip", gunzipSync],
      ["", null, (bytes) => bytes],
    ]
  ) {
    const headers = { "Accept-Encoding": accepted };
    const response = await site.request("/assets/main-1A2B.js", { headers });
    assert.equal(response.headers.get("Content-Encoding"), encoding);
    assert.equal(response.headers.get("Vary"), "Accept-Encoding");
    assert.equal(new TextDecoder().decode(decode(await response.bytes())), SCRIPT);
  }
});

Deno.test("hashed files are cached for good, and the rest are checked each time", async () => {
  const site = await buildSite();
  for (
    const [path, type, caching] of [
      ["/assets/main-1A2B.js", /^text\/javascript/, /immutable/],
      ["/moderation-assets/main-3C4D.js", /^text\/javascript/, /immutable/],
      ["/app.webmanifest", /^application\/manifest\+json/, /^no-cache$/],
      ["/a.png", /^image\/png/, /^no-cache$/],
      ["/a.svg", /^image\/svg\+xml/, /^no-cache$/],
    ]
  ) {
    const { headers } = await site.request(path, { headers: { "Accept-Encoding": "br" } });
    assert.match(headers.get("Content-Type"), type);
    assert.match(headers.get("Cache-Control"), caching);
    const again = await site.request(path, { headers: { "If-None-Match": headers.get("ETag") } });
    assert.equal(again.status, 304);
  }
});

Deno.test("deployed pages name the API, and may connect only to it and the arenas", async () => {
  const site = await buildSite({ api: "https://api.example", arena: "wss://arena.example:8443" });
  for (const path of ["/", "/moderation"]) {
    const response = await site.request(path);
    assert.match(await response.text(), /<meta name="coil-backend" content="https:..api.example">/);
    const policy = response.headers.get("Content-Security-Policy").split("; ");
    assert.ok(
      policy.includes(
        "connect-src 'self' https://api.example wss://arena.example:8443 https://arena.example:8443",
      ),
    );
  }
  // A browser that has the page of another API must not be told to keep it.
  const tagOf = async (site) => (await site.request("/")).headers.get("ETag");
  assert.notEqual(await tagOf(site), await tagOf(await buildSite()));
});

Deno.test("a missing or bad address stops the site, by name", () => {
  const good = { COIL_API_URL: "https://a.example/api", COIL_PUBLIC_URL: "wss://b.example:1/" };
  assert.equal(readSettings((name) => good[name]).COIL_PUBLIC_URL, "wss://b.example:1");
  for (
    const bad of [
      { COIL_API_URL: "" },
      { COIL_API_URL: 'https://a";b.example' },
      { COIL_PUBLIC_URL: "https://b.example" },
    ]
  ) {
    const read = () => readSettings((name) => ({ ...good, ...bad })[name]);
    assert.throws(read, new RegExp(Object.keys(bad)[0]));
  }
});

Deno.test("nothing else is served, and a miss is not cached", async () => {
  const site = await buildSite();
  for (
    const path of [
      "/.stamp",
      "/.addresses.json",
      "/.packed/br/a.svg",
      "/assets/old.js",
      "/assets/..%2findex.html",
      "/%",
      "/assets",
    ]
  ) {
    const { status, headers } = await site.request(path);
    assert.deepEqual([status, headers.get("Cache-Control")], [404, "no-store"], path);
  }
});
