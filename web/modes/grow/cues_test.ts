import assert from "node:assert/strict";
import { Ground, packGauges } from "../../../protocol/modes/grow/gauges.ts";
import { cuesBetween } from "./cues.ts";

const state = (grazing, ground) => ({ gauges: packGauges(15, true, grazing, ground) });

Deno.test("a graze and soft ground each sound once, as they begin", () => {
  const warned = state(true, Ground.warned);
  assert.deepEqual(cuesBetween(state(false, Ground.fresh), warned), ["graze", "warning"]);
  assert.deepEqual(cuesBetween(warned, state(true, Ground.stale)), []);
});
