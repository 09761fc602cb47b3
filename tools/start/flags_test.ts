import assert from "node:assert/strict";
import { resolve } from "node:path";
import { originOf, parseFlags } from "./flags.ts";

Deno.test("with no flags, Coil listens on loopback and keeps its data in .coil", () => {
  assert.deepEqual(
    parseFlags([]),
    {
      port: 8000,
      host: "127.0.0.1",
      dataDir: resolve(".coil"),
      arenas: 1,
      databaseUrl: undefined,
      adopt: false,
      confirmEmail: false,
      demo: false,
      help: false,
    },
  );
});

Deno.test("an IPv6 host goes in brackets", () => {
  const { host, port } = parseFlags(["--host", "::1", "--port=81"]);
  assert.equal(originOf(host, port), "http://[::1]:81");
});

Deno.test("a bad flag is named, above the usage", () => {
  for (
    const args of [
      ["--prot", "1"],
      ["--port"],
      ["--demo", "--confirm-email"],
      ["--port", "65536"],
      ["--port", "8e3"],
      ["--host", ""],
      ["--host", "localhost:80"],
      ["--data", ""],
      ["--arenas", "0"],
      ["--arenas", "65"],
      ["--arenas", "2.5"],
      ["--database", ""],
      ["--database", "mysql://localhost/coil"],
      ["--demo", "--database", "postgres://localhost/coil"],
      ["stray"],
    ]
  ) assert.throws(() => parseFlags(args), new RegExp(`${args[0]}[^]*\nUsage:`));
});
