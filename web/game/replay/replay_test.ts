import assert from "node:assert/strict";
import { radiusMm } from "../../../protocol/modes/grow/physique.ts";
import { RESPAWN_TICKS } from "../../../protocol/modes/merge/records.ts";
import { headingOf, TICK_MS } from "../../../protocol/motion/motion.ts";
import { Cause, SNAPSHOT_TICKS_MAX } from "../../../protocol/wire/snapshot.ts";
import { Cast } from "../session/cast.ts";
import { Match, odometer, OTHER, OWN } from "../session/testing/match.ts";
import { PACING as GROW_PACING } from "../../modes/grow/paint/pacing.ts";
import { PACING as MERGE_PACING } from "../../modes/merge/paint/pacing.ts";
import { Replay } from "./replay.ts";
import { RECORDED_TICKS, Recorder } from "./recorder.ts";

const TOUCH_MM = 2 * radiusMm(2000);
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Frames with a recorder running, as the render loop has it. */
function recording(options) {
  const match = new Match(options), { session } = match;
  const recorder = new Recorder(), recorded = { match, recorder };
  const update = session.update.bind(session);
  session.update = (nowMs) => {
    recorder.record(session.cast, session.mirror.tick);
    update(nowMs);
  };
  session.onEnd = (actor, end) => {
    if (end.victim.id !== OWN) return;
    const clips = recorder.cut(), death = clips.find((clip) => clip.actor === actor);
    recorded.replay = (pacing) => new Replay(clips, death, pacing);
  };
  return recorded;
}

/** The player circles for a while, then chases the other head until the arena sees them touch. */
function crash(options) {
  const recorded = recording(options), { match } = recorded, { session, poses } = match;
  match.play(4000, () => session.controls.heading = match.tick * 4 & 255);
  while (apart(poses[OWN].get(match.tick), poses[OTHER].get(match.tick)) >= TOUCH_MM) {
    const { x, y, heading } = poses[OTHER].get(match.tick), { own } = session.cast;
    const aheadMm = Math.min(1500, 0.5 * apart(own, { x, y })),
      angle = (heading + 16) * Math.PI / 128;
    const toX = x + aheadMm * Math.cos(angle), toY = y + aheadMm * Math.sin(angle);
    session.controls.heading = headingOf(toX - own.x, toY - own.y);
    match.play(1000 / 60);
    assert.ok(match.nowMs < 300_000, "The heads never met");
  }
  const tick = match.tick;
  let shownMm;
  match.fell(OWN, Cause.headOn, OTHER);
  match.play(600, () => {
    if (session.cast.own) shownMm = apart(session.cast.own, session.cast.find(OTHER));
  });
  return { ...recorded, tick, shownMm };
}

for (const ticksPerSnapshot of [2, 3]) {
  Deno.test(`at a 200 ms round trip and ${30 / ticksPerSnapshot} Hz, the replay shows the contact`, () => {
    const recorded = crash({ roundTripMs: 200, jitterMs: 50, ticksPerSnapshot });
    const replay = recorded.replay(GROW_PACING), { victim, killer } = replay;
    assert.ok(recorded.shownMm > TOUCH_MM, "Play itself showed the heads apart");
    assert.equal(killer.snake.profile.nickname, "B");
    replay.seek(replay.durationMs);
    assert.ok(apart(victim, killer) < TOUCH_MM);
    assert.equal(apart(victim, recorded.match.poses[OWN].get(recorded.tick)), 0);
  });
}

Deno.test("every frame of a replay has both snakes where the arena had them, at one tick", () => {
  const { match, replay: open, tick } = crash({ roundTripMs: 200, jitterMs: 50 });
  for (const replay of [open(GROW_PACING), open(GROW_PACING), open(MERGE_PACING)]) {
    assert.ok(replay.tickAt(0) < tick - 30);
    for (let atMs = 0; atMs < replay.durationMs; atMs += 7) {
      replay.seek(atMs);
      const shown = replay.tickAt(atMs), share = shown % 1;
      assert.equal(replay.actors.length, 2);
      for (const actor of replay.actors) {
        const poses = match.poses[actor.snake.profile.id];
        const from = poses.get(Math.floor(shown)), to = poses.get(Math.ceil(shown));
        const x = from.x + (to.x - from.x) * share, y = from.y + (to.y - from.y) * share;
        assert.ok(apart(actor, { x, y }) < 1e-6);
        assert.equal(actor.lengthMm, 2000);
      }
    }
  }
});

Deno.test("a replay runs at full speed, slows smoothly, and stops at the contact", () => {
  const replay = crash({ roundTripMs: 200 }).replay(GROW_PACING), speeds = [];
  replay.seek(0);
  const moved = odometer(replay.killer);
  for (let atMs = 10; atMs < replay.durationMs; atMs += 10) {
    replay.seek(atMs);
    speeds.push(moved() / 10);
  }
  assert.ok(Math.abs(speeds[0] - 3) < 0.05);
  speeds.slice(1).forEach((speed, i) => assert.ok(speed < speeds[i] + 0.05));
  const last = speeds[Math.floor(replay.contactMs / 10) - 2];
  assert.ok(last > 0 && last < 0.4);
  assert.equal(speeds.at(-1), 0);
});

Deno.test("Merge's replay is over before the next snake comes", () => {
  const { durationMs } = crash({}).replay(MERGE_PACING);
  assert.ok(MERGE_PACING.delayMs + durationMs < (RESPAWN_TICKS - SNAPSHOT_TICKS_MAX) * TICK_MS);
});

Deno.test("a snake that ended in the run-up ends again in the replay, once", () => {
  const recorded = recording({ roundTripMs: 100 }), { match } = recorded, ends = [];
  match.play(4000);
  match.end(OTHER);
  match.play(1000);
  match.end(OWN);
  match.play(500);
  const replay = recorded.replay(GROW_PACING), counts = new Set();
  replay.onEnd = (_, end) => ends.push(end.victim.id);
  for (let atMs = 0; atMs < replay.durationMs; atMs += 50) {
    replay.seek(atMs);
    counts.add(replay.actors.length);
  }
  assert.deepEqual([ends, [...counts], replay.killer], [[OTHER], [2, 1], undefined]);
});

Deno.test("the recorder keeps a few seconds, forgets the gone, and starts anew after a hidden page", () => {
  const lengths = (prepare) => {
    const { match, recorder } = recording({});
    match.play(8000);
    prepare(match);
    return recorder.cut().map((clip) => clip.length);
  };
  assert.deepEqual(lengths(() => {}), [RECORDED_TICKS, RECORDED_TICKS]);
  assert.deepEqual(lengths((match) => (match.end(OTHER), match.play(4000))), [RECORDED_TICKS]);
  assert.deepEqual(lengths((match) => (match.runTo(20_000), match.play(17))), [0, 0]);
});

Deno.test("the recorder drops an earlier connection's snakes, even at the same tick", () => {
  const { match, recorder } = recording({});
  match.play(2000);
  const { cast: { actors: [{ snake }] }, mirror: { tick } } = match.session, cast = new Cast(OWN);
  cast.apply([{ kind: "enter", snake }], tick, match.nowMs);
  recorder.record(cast, tick);
  assert.deepEqual(recorder.cut().map(({ actor }) => cast.actors.indexOf(actor)), [0]);
});

Deno.test("a clip changes a snake's value after the tick at which the client heard of it", () => {
  const match = new Match(), recorder = new Recorder(), heard = new Map();
  match.play(8000, () => {
    const { own, tick } = match.session.mirror;
    if (own) heard.set(tick, own.value = tick >> 3);
    recorder.record(match.session.cast, tick);
  });
  const clip = recorder.cut().find(({ actor }) => actor === match.session.cast.own),
    snake = clip.rewind(),
    values = new Set();
  while (snake.tick < clip.lastTick) {
    const before = heard.get(snake.tick) ?? heard.get(snake.tick - 1);
    clip.advance(snake);
    assert.equal(snake.value, before);
    values.add(snake.value);
  }
  assert.ok(values.size > 10);
});
