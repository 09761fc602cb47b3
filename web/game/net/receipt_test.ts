import assert from "node:assert/strict";
import { noteReceipt, receiptOf } from "./receipt.ts";

const FIGURES = { score: 90, kills: 1, durationMs: 9033 };
const run = (beganMs, changes?) => ({
  mode: "grow",
  storage: "saved",
  ...FIGURES,
  beganMs,
  ...changes,
});
const answer = (...runs) => ({ runs: runs.map((one) => ({ ...FIGURES, ...one })) });

Deno.test("a run's receipt is that of the newest stored run with its figures", () => {
  const own = run(1, { durationMs: 9033.33 });
  noteReceipt(own, answer({ score: 91, rank: 1 }, { rank: 2 }, { rank: 3 }));
  assert.equal(receiptOf(own).stored.rank, 2);
  noteReceipt(own, answer({ kills: 2, rank: 1 }));
  assert.equal(receiptOf(own).stored, undefined);
});

Deno.test("a run never has another's receipt, even with the same figures or a late answer", () => {
  noteReceipt(run(2), answer({ rank: 7 }));
  assert.equal(receiptOf(run(3)), undefined);
  assert.equal(receiptOf(run(2, { storage: "saving" })), undefined);
  noteReceipt(run(3), answer({ rank: 5 }));
  noteReceipt(run(2), answer({ rank: 7 }));
  assert.equal(receiptOf(run(3)).stored.rank, 5);
});
