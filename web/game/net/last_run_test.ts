import assert from "node:assert/strict";
import { applyOutcome } from "./last_run.ts";

const SEEN = { mode: "grow", arena: "a", score: 90, kills: 1, durationMs: 9000, storage: "saving" };
const RUN = { ...SEEN, beganMs: 10_000, untilMs: 21_000 }, NOW_MS = 30_000;

function fate(arena, ends, run = RUN, tries = 0) {
  const runs = ends.map(([endedMs, score]) => ({ score, endedMsAgo: NOW_MS - endedMs }));
  const { storage, score } = applyOutcome(run, arena && { arena, runs }, NOW_MS, tries);
  return [storage, score];
}

Deno.test("a run is saved only by a record of its own, whose figures it takes", () => {
  const earlier = [9000, 11], own = [15_000, 60], later = [25_000, 33];
  assert.deepEqual(fate("stopped", [later, own, earlier]), ["saved", 60]);
  assert.deepEqual(fate("stopped", [later, earlier]), ["saving", 90]);
});

Deno.test("a run is lost only when nothing more can come from its arena", () => {
  assert.deepEqual(fate("settled", []), ["lost", 90]);
  for (const arena of ["running", "stopped", undefined]) {
    assert.deepEqual(fate(arena, [], RUN, 9), ["late", 90]);
  }
  assert.deepEqual(fate("settled", [], { ...RUN, arena: undefined }), ["saving", 90]);
});
