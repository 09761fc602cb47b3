import assert from "node:assert/strict";
import { coinsFor } from "../../../protocol/economy/coins.ts";
import { sum } from "../figures.ts";
import { audit } from "./audit.ts";

/** A run that began at 200 points and gained one a second. */
function told(seconds, fate = {}) {
  const scores = Array.from({ length: seconds + 1 }, (_, s) => ({ tick: s * 30, score: 200 + s }));
  return { fromTick: 0, tick: seconds * 30, scores, ...fate };
}
const ended = (seconds, fate = {}) =>
  told(seconds, { result: { score: 200 + seconds, kills: 0, ticks: seconds * 30 }, ...fate });
const stored = (seconds, changes = {}) => ({
  score: 200 + seconds,
  kills: 0,
  durationMs: seconds * 1000,
  endedAtMs: seconds,
  ...changes,
});

function faultsOf(toldRuns, runs, { breaks = 0, ...totals } = {}) {
  return audit("grow", { runs: toldRuns, breaks }, {
    runs,
    totals: {
      runs: runs.length,
      kills: 0,
      playedMs: sum(runs, (run) => run.durationMs),
      coins: sum(runs, (run) => coinsFor({ mode: "grow", ...run })) + 50,
      rewards: 50,
      ...totals,
    },
  }).faults.join("; ");
}

Deno.test("audit() passes what each promise allows", () => {
  assert.equal(faultsOf([ended(5, { saved: true }), told(9)], [stored(5), stored(10)]), "");
  assert.equal(faultsOf([told(30, { crashed: true })], [stored(20)]), "");
  assert.equal(faultsOf([ended(30, { crashed: true })], [stored(24)]), "");
  assert.equal(faultsOf([told(9, { crashed: true })], []), "");
  assert.equal(faultsOf([ended(30, { saved: false })], []), "");
  assert.equal(faultsOf([], [stored(0)], { breaks: 1 }), "");
  // The second run's record would also pass for a checkpoint of the first.
  assert.equal(faultsOf([ended(30, { saved: false }), told(9)], [stored(9)]), "");
});

Deno.test("audit() finds each broken promise", () => {
  const saved = ended(5, { saved: true }), crashed = told(30, { crashed: true });
  for (
    const [faults, expected] of [
      [faultsOf([saved], []), /told as saved is not stored/],
      [faultsOf([saved], [stored(5, { score: 204 })]), /told as saved is not stored/],
      [faultsOf([ended(5)], []), /finished run is not stored/],
      [faultsOf([told(9)], [stored(8)]), /live run is not stored/],
      [faultsOf([ended(5, { saved: false })], [stored(5)]), /told as lost is stored/],
      [faultsOf([crashed], []), /no checkpoint within 10 s/],
      [faultsOf([crashed], [stored(19)]), /no checkpoint within 10 s/],
      [faultsOf([crashed], [stored(25, { score: 210 })]), /no checkpoint within 10 s/],
      [faultsOf([saved], [stored(5), stored(5)], { breaks: 1 }), /stored twice/],
      [
        faultsOf([ended(9, { saved: true })], [stored(4), stored(9)], { breaks: 1 }),
        /nobody played/,
      ],
      [faultsOf([saved], [stored(5)], { runs: 2 }), /totals/],
      [faultsOf([saved], [stored(5)], { coins: 34 }), /coins/],
      [faultsOf([saved], [stored(5)], { rewards: 10 }), /coins/],
    ]
  ) assert.match(faults, expected);
});
