// Makes real recordings of simulated runs, for the tests of whatever stores or plays them.
import { BOOST } from "../../../protocol/input.ts";
import { headingOf, TICK_HZ } from "../../../protocol/motion/motion.ts";
import { writeRecording } from "../../../protocol/recording/write.ts";
import { Cause } from "../../../protocol/wire/snapshot.ts";
import { SURVIVES } from "../../modes/grow/collisions.ts";
import { roomKinds } from "../../modes/list.ts";
import { Snapshots } from "../../stream/snapshots.ts";
import { safeHeading } from "../../world/pilot.ts";
import { wanderer } from "../../world/testing/scene.ts";
import { Life } from "../../world/world.ts";
import { Recorder } from "../recorder.ts";

/**
 * Records a run of `seconds` by the first of `players`, among the others and some bots. The
 * recorder joins after `lateSeconds`. In Grow, the run is kept from ending before its time.
 * `each(world, id)` is called after each step. Twenty minutes take a few seconds.
 */
export function simulateRecording({
  mode = "grow",
  seconds = 30,
  lateSeconds = 0,
  seed = 1,
  players = Array.from({ length: 8 }, () => crypto.randomUUID()),
  each = () => {},
  ...settings
} = {}) {
  const ticks = Math.round(seconds * TICK_HZ);
  const kind = roomKinds({
    seatsMax: players.length,
    bots: 24,
    areaPerSnakeM2: 100,
    roundSeconds: seconds,
    ...settings,
  }).find((kind) => kind.mode === mode);
  const { game, stream } = kind.open(seed), { world } = game;
  const snapshots = new Snapshots(world, stream);
  const ids = players.map((key, skin) => {
    const id = world.freeId();
    world.send({ kind: "join", id, key, nickname: `Name of ${key}`, skin, asked: true });
    return id;
  });
  const [id] = ids, inputs = ids.map((id) => wanderer(seed + id));
  if (game.collisions) decideFate(game, id, ticks);

  for (let recorder;;) {
    ids.forEach((id, i) => world.send({ kind: "steer", id, ...inputs[i]() }));
    if (world.life[id] === Life.alive) world.send({ kind: "steer", id, ...roam(world, id) });
    game.step();
    snapshots.prepare();
    each(world, id);
    const ended = world.finished.find((run) => run.id === id), run = ended ?? game.liveRun(id);
    if (ended || run && world.tick > lateSeconds * TICK_HZ) {
      recorder ??= new Recorder({ kind, world, snapshots }, run);
    }
    if (ended) {
      const { facts, parts, cast } = recorder.stop(run, true), { score, kills } = run;
      const durationMs = Math.round(run.ticks * 1000 / TICK_HZ);
      return { bytes: writeRecording(facts, parts), cast, mode, score, kills, durationMs };
    }
    recorder?.tick();
  }
}

/** Laps the island at half of its radius, with some boosts, and avoids what is in the way. */
function roam(world, id) {
  const x = world.bodies.x[id], y = world.bodies.y[id];
  const inward = Math.hypot(x, y) > world.wall.radiusMm / 2 ? 88 : 48;
  const heading = safeHeading(world, id, headingOf(x, y) + inward & 255, 12, false);
  return { heading, flags: world.tick % 300 < 20 ? BOOST : 0 };
}

/** The snake survives everything until `lastTick`, and then ends. */
function decideFate({ collisions, world }, id, lastTick) {
  const find = collisions.find.bind(collisions);
  collisions.find = () => {
    find();
    if (world.life[id] !== Life.alive) return;
    collisions.fate[id] = world.tick < lastTick ? SURVIVES : Cause.wall;
    collisions.other[id] = id;
  };
}
