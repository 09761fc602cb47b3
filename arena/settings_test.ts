import assert from "node:assert/strict";
import { TICK_HZ } from "../protocol/motion/motion.ts";
import { SPREAD_TICKS_MAX } from "./rooms/drain.ts";
import { publicUrl, readSettings } from "./settings.ts";
import { RESULTS_TICKS } from "./modes/merge/rules.ts";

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
    ["COIL_DRAIN_SECONDS", "0"],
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

Deno.test("by default a drain outlasts a whole round, and Fly's longest kill timeout outlasts it", () => {
  const { COIL_DRAIN_SECONDS, COIL_ROUND_SECONDS } = read();
  assert.ok(
    COIL_DRAIN_SECONDS > COIL_ROUND_SECONDS + (RESULTS_TICKS + SPREAD_TICKS_MAX) / TICK_HZ + 10,
  );
  assert.ok(COIL_DRAIN_SECONDS < 300);
});
