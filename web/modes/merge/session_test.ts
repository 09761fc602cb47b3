import assert from "node:assert/strict";
import { RESULTS, ROUND } from "../../../protocol/modes/merge/records.ts";
import { TICK_HZ } from "../../../protocol/motion/motion.ts";
import { Cause, RUN_OVER } from "../../../protocol/wire/snapshot.ts";
import { Match, OTHER, OWN } from "../../game/session/testing/match.ts";
import { MergeSession } from "./session.ts";

function playing() {
  const match = new Match({ createSession: (send) => new MergeSession(send) });
  match.tell((out) => ROUND.write(out, 60 * TICK_HZ, 1));
  match.play(1500);
  return match;
}

function endRound(match) {
  match.tell((out) => {
    RESULTS.write(out, match.tick + 8 * TICK_HZ, 2, 2, 0);
    RUN_OVER.write(out, 128, 3, 90);
  });
  match.play(500);
}

Deno.test("the eaten count down, ask for nothing, and come back in the same run", () => {
  const match = playing(), { session } = match, sent = match.inputs.length, counted = new Set();
  assert.equal(session.secondsLeft.value, 59);
  match.fell(OWN, Cause.headOn, OTHER);
  match.play(100);
  assert.equal(session.life.value.end.other.nickname, "B");
  match.play(3500, () => counted.add(session.secondsToRespawn.value));
  assert.deepEqual([...counted], [3, 2, 1]);
  assert.deepEqual([session.life.value.state, match.inputs.length], ["fallen", sent]);
  match.spawn(OWN);
  match.play(100);
  assert.equal(session.life.value.state, "alive");
});

Deno.test("the results rest the game until the next round, whether or not the snake lived", () => {
  for (const [cause, other] of [[Cause.left, OWN], [Cause.headOn, OTHER]]) {
    const match = playing(), { session } = match;
    match.fell(OWN, cause, other);
    if (cause === Cause.headOn) match.play(1000);
    endRound(match);
    assert.deepEqual([session.resting.value, session.secondsLeft.value], [true, 8]);
    match.store(1);
    match.play(100);
    const { score, kills, storage } = session.life.value.run;
    assert.deepEqual([score, kills, storage], [128, 3, "saved"]);

    match.tell((out) => ROUND.write(out, match.tick + 60 * TICK_HZ, 1));
    match.spawn(OWN);
    match.play(100);
    assert.deepEqual([session.resting.value, session.life.value], [false, { state: "alive" }]);
  }
});
