import assert from "node:assert/strict";
import { publicUrl, readSettings } from "./settings.ts";

const GOOD = {
  COIL_API_URL: "http://127.0.0.1/functions/v1/api",
  COIL_TICKET_SECRET: crypto.randomUUID(),
  COIL_REPORT_SECRET: crypto.randomUUID(),
  COIL_OUTBOX_DIR: "outbox",
};
const read = (changes) => readSettings((name) => ({ ...GOOD, ...changes })[name]);

Deno.test("a weak or unusable setting is named", () => {
  const cases = [
    ["COIL_TICKET_SECRET", "a".repeat(40)],
    ["COIL_TICKET_SECRET", ",".repeat(40)],
    ["COIL_REPORT_SECRET", `${crypto.randomUUID()}\nmore`],
    ["COIL_REPORT_SECRET", `${crypto.randomUUID()}, ${GOOD.COIL_TICKET_SECRET}`],
    ["COIL_PUBLIC_URL", "https://coil.example/"],
    ["COIL_REGION", "Paris, France"],
    ["COIL_SEATS_MAX", "0"],
  ];
  for (const [name, value] of cases) {
    assert.throws(() => read({ [name]: value }), RegExp(`${name}: `));
  }
  assert.throws(() => read({ FLY_MACHINE_ID: "aa11" }), /COIL_PUBLIC_URL: must be set on Fly/);
});

Deno.test("a slash at the end of the API's address is dropped", () => {
  assert.equal(read({ COIL_API_URL: `${GOOD.COIL_API_URL}/` }).COIL_API_URL, GOOD.COIL_API_URL);
});

Deno.test("the announced address is the public one, with the machine on Fly", () => {
  const COIL_PUBLIC_URL = "wss://coil.example";
  assert.equal(publicUrl(read({ COIL_HOST: "::1" }), 80), "ws://[::1]:80/");
  assert.equal(publicUrl(read({ COIL_PUBLIC_URL }), 80), "wss://coil.example/");
  assert.equal(
    publicUrl(read({ COIL_PUBLIC_URL, FLY_MACHINE_ID: "aa11" }), 80),
    "wss://coil.example/?machine=aa11",
  );
});
