import assert from "node:assert/strict";
import { RESPAWN } from "../../../protocol/input.ts";
import { Cause, RECORDING, RUN_OVER, SCORE } from "../../../protocol/wire/snapshot.ts";
import { Match, odometer, OTHER, OWN, SPAWN_HEADING } from "./testing/match.ts";

function dead() {
  const match = new Match({ roundTripMs: 200 });
  match.play(500);
  match.session.controls.heading = 17;
  match.play(500);
  match.end(OWN);
  match.play(500);
  return match;
}

Deno.test("a run is saved only once the arena says so", () => {
  for (const [stored, storage] of [[1, "saved"], [0, "lost"]]) {
    const match = dead(), { end, ...run } = match.session.life.value.run;
    assert.deepEqual(run, { score: 42, kills: 1, durationMs: 3000, storage: "saving" });
    assert.equal(end.cause, Cause.wall);
    match.store(stored);
    match.play(500);
    assert.equal(match.session.life.value.run.storage, storage);
  }
});

Deno.test("the dead send nothing until they ask to play again", () => {
  const match = dead(), sent = match.inputs.length;
  match.session.controls.heading = 99;
  match.play(1000);
  assert.equal(match.inputs.length, sent);
  assert.equal(match.session.life.value.state, "dead");
});

Deno.test("a new snake keeps its spawn heading, whatever was steered before", () => {
  const match = dead(), { session } = match, { tick } = match;
  session.respawn();
  match.play(1500, () => {
    if (!session.cast.own) session.controls.heading = match.tick & 127;
  });
  assert.equal(session.life.value.state, "alive");
  assert.deepEqual(match.inputs.slice(-2).map(({ flags }) => flags), [RESPAWN, 0]);
  const since = [...match.poses[OWN]].filter(([at]) => at > tick).map(([, pose]) => pose.heading);
  assert.deepEqual(new Set(since), new Set([SPAWN_HEADING]));
});

Deno.test("the feed shows a kill for a few seconds, and only if it involves a person", () => {
  const match = new Match(), BOT = 7, OTHER_BOT = 8;
  const victimsAfter = (ms) => {
    match.play(ms);
    match.tellBoard();
    match.play(200);
    return match.session.feed.value.map(({ end }) => end.victim.nickname);
  };
  match.introduce(BOT, "Fern", true);
  match.introduce(OTHER_BOT, "Rope", true);
  match.introduce(9, "Ann");
  match.play(8500);
  match.fellAfar(OTHER_BOT, BOT);
  match.end(OTHER);
  assert.deepEqual(victimsAfter(0), []);
  match.fellAfar(9, BOT);
  match.fellAfar(BOT, OWN);
  assert.deepEqual([victimsAfter(2000), victimsAfter(2500)], [["Ann", "Fern"], []]);
});

Deno.test("a new snake starts with an empty feed, which at first takes only its own kills", () => {
  const match = new Match(), { session } = match;
  const victims = () => session.feed.value.map(({ end }) => end.victim.nickname);
  match.play(2500);
  match.fell(OWN, Cause.body, OTHER, 8);
  match.play(200);
  assert.deepEqual(victims(), ["A"]);
  match.spawn(OWN);
  match.play(200);
  match.introduce(8, "Bo");
  match.introduce(9, "Ann");
  match.fellAfar(8, OTHER);
  match.fellAfar(9, OWN);
  match.play(200);
  assert.deepEqual(victims(), ["Ann"]);
});

Deno.test("among strangers who kill every second, the feed is empty for much of the time", () => {
  const match = new Match(), lines = [];
  match.play(200);
  match.introduce(9, "Ann");
  for (let second = 0; second < 40; second++) {
    match.fellAfar(9, OTHER);
    match.tellBoard();
    match.play(1000);
    lines.push(match.session.feed.value.length);
  }
  assert.equal(Math.max(...lines), 1);
  assert.ok(lines.filter((count) => count === 0).length >= 20, `${lines}`);
});

Deno.test("the run so far counts time and the kills that pay, and starts afresh with each run", () => {
  for (const [gain, kills] of [[12, 1], [0, 0]]) {
    const match = new Match(), { runSoFar } = match.session;
    match.play(2500);
    match.fell(OTHER, Cause.body, OWN, gain);
    match.play(200);
    assert.deepEqual(runSoFar.value, { score: 0, kills, durationMs: 2000 });
    match.end(OWN);
    match.play(200);
    assert.equal(runSoFar.value, undefined);
    match.session.respawn();
    match.play(500);
    assert.deepEqual(runSoFar.value, { score: 0, kills: 0, durationMs: 0 });
  }
});

Deno.test("an arena that keeps no runs says so", () => {
  const match = new Match(), { recording } = match.session;
  match.play(500);
  assert.equal(recording.value, true);
  match.tell((out) => RECORDING.write(out, 0));
  match.play(200);
  assert.equal(recording.value, false);
  match.tell((out) => RECORDING.write(out, 1));
  match.play(200);
  assert.equal(recording.value, true);
});

Deno.test("a run that an earlier page began keeps its time and kills", () => {
  const match = new Match(), { session } = match;
  session.continueRun({ score: 50, kills: 2, durationMs: 10_000 });
  match.play(1500);
  assert.deepEqual(session.runSoFar.value, { score: 50, kills: 2, durationMs: 11_000 });
});

Deno.test("screens hear of a run's best score at the next second, and its progress has it at once", () => {
  const match = new Match(), { session } = match;
  match.play(1300);
  for (const score of [30, 20]) {
    match.tell((out) => SCORE.write(out, score));
    match.play(200);
    assert.deepEqual([session.runSoFar.value.score, session.progress.score], [0, 30]);
  }
  match.play(600);
  assert.equal(session.runSoFar.value.score, 30);
});

Deno.test("a snake that the player did not ask for sends nothing, and is no run, until they steer", () => {
  const match = new Match(), { session } = match;
  session.snakeRequested = false;
  match.play(2000);
  assert.deepEqual([match.inputs, session.progress], [[], undefined]);
  session.controls.heading = 17;
  match.play(1200);
  assert.deepEqual([match.inputs[0].heading, session.runSoFar.value.durationMs], [17, 1000]);
});

Deno.test("a run that was never played is not passed off as lost", () => {
  const match = new Match();
  match.play(500);
  match.tell((out) => RUN_OVER.write(out, 2, 0, 0));
  match.store(0);
  match.play(500);
  assert.equal(match.session.life.value.run.storage, "unplayed");
});

Deno.test("through a restart the snakes stand still, and then go on with no jump", () => {
  const match = new Match({ roundTripMs: 100 }), { session } = match;
  const places = () => session.cast.actors.map(({ x, y }) => [x, y].map(Math.round));
  match.play(3000);
  const meters = session.cast.actors.map(odometer);
  match.play(1000 / 60);
  const frameMm = Math.max(...meters.map((meter) => meter()));

  let frozen;
  match.restart(3000, 5000, () => frozen = places());
  const { durationMs } = session.progress;
  match.play(4700, () => assert.deepEqual(places(), frozen));
  assert.equal(session.progress.durationMs, durationMs);
  assert.ok(session.pausedUntilMs.value > match.nowMs);

  const after = session.cast.actors.map(odometer), steps = [];
  match.play(2000, () => steps.push(...after.map((meter) => meter())));
  assert.equal(session.pausedUntilMs.value, undefined);
  assert.ok(Math.max(...steps) < 1.3 * frameMm, `${Math.max(...steps)} mm, against ${frameMm}`);
  assert.ok(Math.min(...steps.slice(-60)) > 0.8 * frameMm);
});

Deno.test("a player may aim during a pause, and the wait does not count as ping", () => {
  const match = new Match({ roundTripMs: 100 }), { session } = match;
  match.play(1000);
  match.restart(1000, 5000);
  session.controls.heading = 17;
  match.play(1000);
  assert.equal(match.inputs.at(-1).heading, 17);
  match.play(6000);
  assert.equal(session.mirror.own.trail.pose.heading, 17);
  session.controls.heading = 30;
  match.play(500);
  match.tellBoard();
  match.play(500);
  assert.ok(session.pingMs.value < 150, `${session.pingMs.value} ms`);
});
