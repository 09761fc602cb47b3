import assert from "node:assert/strict";
import { packGauges } from "../../../protocol/modes/grow/gauges.ts";
import { noticeFor } from "./notice.ts";

function notice({ heat = 15, x = 0, targetMm = 50_000 }) {
  return noticeFor({
    gauges: packGauges(heat, false, false),
    own: { trail: { pose: { x, y: 0 } } },
    wall: { radiusMm: 50_000, targetMm },
  });
}

Deno.test("the most urgent warning is the one shown", () => {
  assert.equal(notice({}), undefined);
  assert.equal(notice({ heat: 0 }), "cold");
  assert.equal(notice({ heat: 1 }), "cooling");
  assert.equal(notice({ heat: 0, x: 45_000, targetMm: 40_000 }), "tide");
});

Deno.test("the tide is announced only near a shore that is closing", () => {
  assert.equal(notice({ x: 45_000 }), undefined);
  assert.equal(notice({ targetMm: 40_000 }), undefined);
});
