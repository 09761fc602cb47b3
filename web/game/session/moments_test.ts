import assert from "node:assert/strict";
import { TICK_MS } from "../../../protocol/motion/motion.ts";
import { Cause } from "../../../protocol/wire/snapshot.ts";
import { CHASE_BOARDS, crowned, MULTI_KILL_TICKS } from "./moments.ts";
import { Match, OTHER, OWN } from "./testing/match.ts";

const FAR = 7;
const BEHIND = [[OTHER, 50], [OWN, 40]], AHEAD = [[OWN, 60], [OTHER, 50]];
const LEVEL = [[OWN, 50], [OTHER, 50]], ALONE = [[OWN, 60]];

/** A match under way. Each of its acts returns the moments that came of it, in words. */
function play() {
  const match = new Match(), told = [];
  match.session.onMoment = ({ kind, kills, victim }) =>
    told.push([kind, kills ?? victim?.nickname].join(" ").trim());
  const wait = (ms = 200) => {
    match.runTo(match.nowMs + ms);
    return told.splice(0);
  };
  wait();
  match.introduce(FAR, "Ann");
  return {
    match,
    wait,
    kill(id = FAR, gain = 10) {
      match.fellAfar(id, OWN, gain);
      return wait();
    },
    /** With no killer, in the sea. */
    dieAndReturn(killer = OWN) {
      match.fell(OWN, killer === OWN ? Cause.wall : Cause.body, killer, 8);
      const moments = wait();
      match.spawn(OWN);
      return [...moments, ...wait()];
    },
    boards: (rows, count = 1) =>
      Array.from({ length: count }).flatMap(() => (match.tellBoard(rows), wait(1000))),
    reconnect(meanwhile = () => {}) {
      match.restart(1000 / 60, 0, meanwhile);
      return wait();
    },
  };
}

Deno.test("kills in quick succession count up, and a pause starts the count again", () => {
  const { kill, wait } = play();
  assert.deepEqual([kill(), kill()], [[], ["multiKill 2"]]);
  wait(MULTI_KILL_TICKS * TICK_MS - 400);
  assert.deepEqual([kill(), kill()], [["multiKill 3"], ["multiKill 4"]]);
  wait(MULTI_KILL_TICKS * TICK_MS);
  assert.deepEqual([kill(), kill()], [[], ["multiKill 2"]]);
});

Deno.test("a multi-kill does not span a death, or take in other snakes' kills", () => {
  const { match, kill, dieAndReturn } = play();
  kill();
  dieAndReturn();
  match.fellAfar(FAR, OTHER);
  assert.deepEqual(kill(), []);
});

Deno.test("a kill that pays nothing is no moment, and leaves the revenge still to take", () => {
  const { kill, dieAndReturn } = play();
  dieAndReturn(FAR);
  assert.deepEqual([kill(FAR, 0), kill(FAR, 0), kill()], [[], [], ["revenge Ann"]]);
});

Deno.test("revenge is on the last killer alone, outlasts a fall in the sea, and is taken once", () => {
  const { match, kill, dieAndReturn } = play();
  match.introduce(8, "Bo");
  dieAndReturn(8);
  dieAndReturn(FAR);
  dieAndReturn();
  assert.deepEqual([kill(8), kill(), kill()], [[], ["revenge Ann", "multiKill 2"], [
    "multiKill 3",
  ]]);
});

Deno.test("there is no revenge on an id's next holder, even a bot of the same name", () => {
  for (
    const [killer, heir] of [[["Ann"], ["Bo"]], [["Fern", true], ["Fern", true]], [["Fern"], [
      "Fern",
      true,
    ]]]
  ) {
    const { match, kill, dieAndReturn } = play();
    match.introduce(FAR, ...killer);
    dieAndReturn(FAR);
    match.introduce(FAR, ...heir);
    assert.deepEqual(kill(), []);
  }
});

Deno.test("a person is known again after a reconnect, but not from a new seat", () => {
  for (const newSeat of [false, true]) {
    const { match, kill, dieAndReturn, reconnect } = play();
    dieAndReturn(FAR);
    if (newSeat) match.session.forgetRun();
    reconnect();
    match.introduce(FAR, "Ann");
    assert.deepEqual(kill(), newSeat ? [] : ["revenge Ann"]);
  }
});

Deno.test("kills that a reset brings late make no moment, then or later", () => {
  const { match, kill, dieAndReturn, reconnect } = play();
  dieAndReturn(FAR);
  const missed = () => {
    match.introduce(OWN, "A");
    match.introduce(FAR, "Ann");
    match.fellAfar(FAR, OWN);
    match.fellAfar(FAR, OWN);
  };
  assert.deepEqual([reconnect(missed), kill()], [[], []]);
});

Deno.test("a snake that dies as it kills has no moment", () => {
  const { match, kill, dieAndReturn } = play();
  kill();
  match.fellAfar(FAR, OWN);
  assert.deepEqual(dieAndReturn(OTHER), []);
});

Deno.test("the crown is taken by passing the leader, and not by drawing level", () => {
  const { boards } = play();
  assert.deepEqual([...boards(BEHIND, CHASE_BOARDS.first), ...boards(LEVEL, 2)], []);
  assert.deepEqual(boards(AHEAD, 30), ["crown"]);
});

Deno.test("the crown is no news at a round's start, in an empty room, or on a reconnect", () => {
  const { boards, dieAndReturn, reconnect } = play();
  assert.deepEqual([...boards(LEVEL), ...boards(BEHIND, 3), ...boards(AHEAD)], []);
  for (const interlude of [() => boards(ALONE, 2), dieAndReturn, reconnect]) {
    boards(BEHIND, CHASE_BOARDS.first);
    assert.deepEqual([...interlude(), ...boards(AHEAD)], []);
  }
});

Deno.test("two who swap places hear of it once, but a long chase is news again", () => {
  const { boards } = play();
  const swaps = Array.from({ length: 8 }).flatMap(
    () => [...boards(BEHIND, 15), ...boards(AHEAD, 2)],
  );
  assert.deepEqual(swaps, ["crown"]);
  boards(BEHIND, CHASE_BOARDS.again);
  assert.deepEqual(boards(AHEAD), ["crown"]);
});

Deno.test("nobody wears the crown in a tie, or alone", () => {
  const { match, boards } = play();
  const wearers = [BEHIND, LEVEL, AHEAD, ALONE].map((rows) => {
    boards(rows);
    return crowned(match.session.mirror)?.id;
  });
  assert.deepEqual(wearers, [OTHER, undefined, OWN, undefined]);
});
