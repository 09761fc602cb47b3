import assert from "node:assert/strict";
import { planSlots } from "./fleet.ts";
import { launch } from "./testing/launch.ts";

const envs = (count, env) => planSlots(count, "data", env).map((slot) => slot.env);

Deno.test("ports count up, regions take turns, and a free or bad port is left alone", () => {
  const env = { COIL_PORT: "9000", COIL_METRICS_PORT: "0", COIL_STATS_PORT: "x" };
  assert.deepEqual(envs(3, { ...env, COIL_REGION: "cdg, iad" }), [
    { COIL_PORT: "9000", COIL_REGION: "cdg" },
    { COIL_PORT: "9001", COIL_REGION: "iad" },
    { COIL_PORT: "9002", COIL_REGION: "cdg" },
  ]);
});

Deno.test("several arenas cannot share one public address", () => {
  const env = { COIL_PUBLIC_URL: "wss://coil.example/" };
  assert.equal(envs(1, env).length, 1);
  assert.throws(() => envs(2, env), /COIL_PUBLIC_URL/);
});

Deno.test("an arena is told how many files it may open", {
  ignore: Deno.build.os !== "linux",
}, async () => {
  const { output } = await (await launch()).stop();
  assert.match(output, /"openFiles":[1-9]\d+/);
});
