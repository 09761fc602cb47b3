import assert from "node:assert/strict";
import { packGauges } from "../../../protocol/modes/grow/gauges.ts";
import { cuesBetween } from "./cues.ts";

const state = (grazing, heat) => ({ gauges: packGauges(heat, true, grazing) });

Deno.test("a graze and low heat each sound once, as they begin", () => {
  assert.deepEqual(cuesBetween(state(false, 5), state(true, 4)), ["graze", "warning"]);
  assert.deepEqual(cuesBetween(state(true, 4), state(true, 0)), []);
});
