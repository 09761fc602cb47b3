import assert from "node:assert/strict";
import { BOARD_ROWS } from "../../protocol/wire/board.ts";
import { BOOST } from "../../protocol/input.ts";
import { KNOWN_FOOD_MAX, RESULT_ROWS } from "../../protocol/modes/merge/records.ts";
import { CRUISE_GEAR } from "../../protocol/motion/motion.ts";
import { BODY_POINTS_MAX } from "../../protocol/motion/size.ts";
import {
  Cause,
  ENTERING_POINTS_MAX,
  KNOWN_SNAKES_MAX,
  SNAPSHOT_TICKS_MAX,
} from "../../protocol/wire/snapshot.ts";
import { STEP_BITS_MAX } from "../../protocol/wire/steps.ts";
import { assertSameBody, table } from "../testing/table.ts";
import { Random } from "../world/random.ts";
import { EAST, posesOf, SOUTH, wanderer } from "../world/testing/scene.ts";
import { VICTIMS_MAX } from "./far_ends.ts";
import { SNAPSHOT_BYTES_MAX } from "./snapshots.ts";

Deno.test("mirrors equal the world, bit for bit, through all that can happen", () => {
  const seen = {
    enter: 0,
    leave: 0,
    end: 0,
    reset: 0,
    run_over: 0,
    board: 0,
    boosting: 0,
    slow: 0,
    closing: 0,
  };
  for (const seed of [1, 2, 3]) {
    const t = table({
      seed,
      capacity: 80,
      bots: 30,
      areaPerSnakeM2: 130,
      startLengthsMm: [2000, 3000, 9000, 60_000],
    });
    const { arena, world } = t, random = new Random(seed), clients = [];
    const check = ({ id, mirror }, events) => {
      assert.deepEqual([mirror.tick, mirror.wall], [world.tick, world.wall]);
      assert.deepEqual([mirror.score, mirror.gauges], [world.score[id], world.gauges[id]]);
      assert.equal(mirror.own !== undefined, t.alive(id));
      for (const [known, { trail, marks, profile, tick }] of mirror.snakes) {
        assertSameBody(world, known, trail);
        const { nickname, skin, bot } = world.holders[known];
        assert.deepEqual(profile, {
          id: known,
          nickname: new TextDecoder().decode(nickname),
          skin,
          bot,
        });
        assert.deepEqual([marks, tick], [world.marks[known], world.tick]);
        if (trail.pose.gear > CRUISE_GEAR) seen.boosting++;
      }
      for (const { kind, snake, victim, cause } of events) {
        seen[kind]++;
        if (kind !== "end" || !snake) continue;
        const { x, y } = snake.trail.pose, dead = victim.id;
        assert.deepEqual([x, y, snake.tick], [
          world.bodies.x[dead],
          world.bodies.y[dead],
          // A snake that leaves does not take the step of that tick.
          world.endTick[dead] - (cause === Cause.left ? 1 : 0),
        ]);
      }
      if (arena.pace.struggling) seen.slow++;
      if (mirror.wall.targetMm < mirror.wall.radiusMm) seen.closing++;
    };
    const watch = (client) => {
      client.onSnapshot = (events) => check(client, events);
      client.next = wanderer(random.below(1000));
      return client;
    };

    t.run(1200, () => {
      if (random.below(40) === 0) arena.pace.struggling = !arena.pace.struggling;
      if (!arena.noRoom && clients.length < 14) clients.push(watch(t.join()));
      if (clients.length === 0) return;
      const at = random.below(clients.length), client = clients[at], fate = random.below(60);
      if (fate === 0) clients.splice(at, 1)[0].close(true);
      if (fate === 1) clients[at] = watch(t.resume(client));
      client.stalled = fate < 8;
      for (const each of clients) each.steer(each.next());
    });
  }
  for (
    const what of [
      "enter",
      "leave",
      "end",
      "reset",
      "run_over",
      "board",
      "boosting",
      "slow",
      "closing",
    ]
  ) {
    assert.ok(seen[what] > 100, `only ${seen[what]} of ${what}`);
  }
});

Deno.test("a known snake that goes straight costs a bit a tick, however long it is", () => {
  for (const metres of [2, 200]) {
    const t = table(), client = t.seat(0, 0, EAST, 2), sizes = [];
    t.seat(0, 3, EAST, metres);
    client.onSnapshot = () => sizes.push(client.last.length);
    t.run(20);
    assert.equal(Math.min(...sizes), /* header */ 1 + /* two snakes for two ticks */ 1);
  }
});

Deno.test("a name is sent once, however often its snake comes and goes", () => {
  const t = table(), client = t.seat(0, 0, EAST, 2), other = t.seat(0, 5, EAST, 2, "Ana");
  let stream = "";
  client.onSnapshot = () => stream += new TextDecoder().decode(client.last);
  for (const y of [5, 80, 5, 80, 5]) {
    t.place(0, y, EAST, 2, { id: other.id });
    t.run(10);
  }
  assert.equal(
    client.heard("enter").filter(({ snake }) => snake.profile.id === other.id).length,
    3,
  );
  assert.equal(stream.split("«Ana»").length - 1, 1);
});

Deno.test("a snapshot names the last input applied and the tick that first applied it", () => {
  for (const wait of [0, 1]) {
    const t = table(), client = t.seat(0, 0, EAST, 20);
    t.run(4 + wait);
    client.steer({ heading: EAST, sequence: 8 });
    client.steer({ heading: SOUTH, flags: BOOST, sequence: 9 });
    t.run(8);
    const tick = 5 + wait,
      { trail, tick: headTick } = client.mirror.own,
      point = trail.head - (headTick - tick);
    assert.deepEqual(client.heard("ack"), [{ kind: "ack", sequence: 9, tick }]);
    assert.deepEqual([trail.heading(point - 1), trail.heading(point)], [0, 5]);
  }
});

Deno.test("the kill feed covers known snakes and leaders, once each, and no others", () => {
  const t = table({ capacity: 20 }), client = t.seat(0, 0, EAST, 2);
  for (let i = 0; i < BOARD_ROWS - 2; i++) t.seat(-100, 100 + 3 * i, EAST, 50);
  const duel = (x, y, victimMetres, name) => {
    t.seat(x + 4, y, EAST, 8, `${name}'s killer`);
    t.seat(x + 2, y - 2, SOUTH, victimMetres, name);
  };
  duel(0, -5, 60, "near leader");
  duel(-8, 8, 3, "near");
  duel(100, -100, 60, "far leader");
  duel(-100, -100, 3, "far");
  t.run(40);
  assert.equal(t.runs.length, 4);
  const feed = client.heard("end").map((
    { victim, other, cause, snake },
  ) => [victim.nickname, other.nickname, cause, !!snake]);
  assert.deepEqual(feed.sort(), [
    ["«far leader»", "«far leader's killer»", Cause.body, false],
    ["«near leader»", "«near leader's killer»", Cause.body, true],
    ["«near»", "«near's killer»", Cause.body, true],
  ]);
});

Deno.test("the board comes once a second, with names and the client's rank", () => {
  const t = table(),
    clients = Array.from({ length: 12 }, (_, i) => t.seat(0, 40 * i - 220, EAST, 30 - i));
  t.run(300);
  const { mirror } = clients[11];
  assert.equal(clients[11].heard("board").length, 10);
  assert.deepEqual([mirror.rank, mirror.population], [12, 12]);
  assert.deepEqual(
    mirror.leaders.map(({ nickname }) => nickname),
    Array.from({ length: 10 }, (_, i) => `«player ${i}»`),
  );
  mirror.board.scores.forEach((score, id) =>
    assert.ok(t.world.score[id] - score <= 2 && score > 0)
  );
});

Deno.test("a reader that misses snapshots is sent a reset, and the whole body again", () => {
  const t = table(), client = t.seat(0, 0, EAST, 20);
  t.run(10);
  client.stalled = true;
  t.run(SNAPSHOT_TICKS_MAX + 1);
  client.stalled = false;
  t.run(2);
  assert.equal(client.heard("reset").length, 2);
  const { trail, tick } = client.mirror.own, back = t.world.tick - tick;
  assert.deepEqual(trail.pose, posesOf(t.world, client.id).at(-1 - back));
});

Deno.test("the largest snapshot that the limits allow fits its buffer", () => {
  const profile = 11 + /* the longest name */ 64, end = 12 + 2 * profile;
  const step = STEP_BITS_MAX / 8;
  const known = KNOWN_SNAKES_MAX * (step * SNAPSHOT_TICKS_MAX + end + /* enter */ 20 + profile);
  const bodies = /* every step a bounce */ step * (ENTERING_POINTS_MAX + BODY_POINTS_MAX),
    board = BOARD_ROWS * (10 + profile + 2 * end) + 50;
  const food = KNOWN_FOOD_MAX * (/* going */ 4 + /* coming */ 11),
    results = RESULT_ROWS * (14 + profile);
  // Only Grow kills out of view, and only Merge has food and results.
  const mode = Math.max(VICTIMS_MAX * end, food + results);
  assert.ok(known + bodies + board + mode + 100 < SNAPSHOT_BYTES_MAX);
});
