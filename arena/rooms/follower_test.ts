// Whom spectators and dead players are shown.
import assert from "node:assert/strict";
import { RESPAWN } from "../../protocol/input.ts";
import { Cause } from "../../protocol/wire/snapshot.ts";
import { mergeRooms } from "../modes/merge/mode.ts";
import { arenaOf, assertSameBody, table } from "../testing/table.ts";
import { EAST, NORTH } from "../world/testing/scene.ts";
import { AFTERMATH_TICKS, LEAD_TICKS, TURN_TICKS } from "./follower.ts";

const shown = ({ mirror }) => [mirror.following, mirror.own?.profile.nickname];

/** Three snakes that are out of each other's sight, and never meet. */
function apart() {
  const t = table();
  const [big, mid, small] = [["big", 30], ["mid", 20], ["small", 5]]
    .map(([name, metres], i) => t.seat(-50, 60 * i - 60, EAST, metres, name));
  t.run(2);
  return { t, big, mid, small };
}

/** The victim has run into the killer, and has been told. */
function killed() {
  const t = table(), killer = t.seat(3, 0, EAST, 10, "killer");
  const victim = t.seat(0, 1.5, NORTH, 4, "victim");
  t.run(30);
  assert.equal(victim.heard("run_over").length, 1);
  return { t, killer, victim };
}

Deno.test("a spectator is shown the leader as it is, with its score", () => {
  const { t, big } = apart(), spectator = t.watch();
  assert.deepEqual([spectator.id, spectator.resume], [big.id, ""]);
  spectator.onSnapshot = () => {
    assertSameBody(t.world, big.id, spectator.mirror.own.trail);
    assert.equal(spectator.mirror.score, t.world.score[big.id]);
  };
  t.run(60);
  assert.deepEqual([shown(spectator), spectator.snapshots], [["leader", "«big»"], 20]);
});

Deno.test("a new leader is shown only once the last has had its time", () => {
  const { t, mid } = apart(), spectator = t.watch();
  t.world.score[mid.id] = 9000;
  t.run(LEAD_TICKS - 2);
  assert.deepEqual(shown(spectator), ["leader", "«big»"]);
  t.run(4);
  assert.deepEqual(shown(spectator), ["leader", "«mid»"]);
});

Deno.test("the leader stands in for a chosen snake between its lives", () => {
  const { t, small } = apart(), spectator = t.watch();
  spectator.order("follow", small.id);
  t.run(TURN_TICKS + 2);
  assert.deepEqual(shown(spectator), ["chosen", "«small»"]);
  t.world.end(small.id, Cause.wall, small.id, 0);
  t.run(AFTERMATH_TICKS - 2);
  assert.deepEqual(shown(spectator), ["chosen", undefined]);
  t.run(4);
  assert.deepEqual(shown(spectator), ["leader", "«big»"]);
  small.steer({ heading: 0, flags: RESPAWN });
  t.run(TURN_TICKS + 2);
  assert.deepEqual(shown(spectator), ["chosen", "«small»"]);
  spectator.order("follow_leader");
  t.run(TURN_TICKS + 2);
  assert.deepEqual(shown(spectator), ["leader", "«big»"]);
});

Deno.test("the next holder of a chosen id is not taken for the one who was chosen", () => {
  const { t, small } = apart(), spectator = t.watch();
  spectator.order("follow", small.id);
  small.close(true);
  t.run(300);
  assert.equal(t.join("stranger").id, small.id);
  t.run(30);
  assert.deepEqual(shown(spectator), ["leader", "«big»"]);
});

Deno.test("a spectator of an empty world is told so, until someone comes", () => {
  const t = table(), spectator = t.watch();
  t.run(10);
  assert.deepEqual([shown(spectator), spectator.snapshots], [["nobody", undefined], 4]);
  t.join("ann");
  t.run(TURN_TICKS + 2);
  assert.deepEqual(shown(spectator), ["leader", "«ann»"]);
});

Deno.test("a flood of orders costs two resets a second, and ids of nobody are ignored", () => {
  const { t, big, mid } = apart(), spectator = t.watch();
  t.run(10 * TURN_TICKS, () => {
    spectator.order("follow", spectator.mirror.ownId === big.id ? mid.id : big.id);
    for (const id of [9, 0xffff]) spectator.order("follow", id);
  });
  assert.equal(spectator.heard("reset").length, 10);
});

Deno.test("a dead player follows their killer, hears that their run is saved, and plays again", () => {
  const { t, killer, victim } = killed();
  victim.order("follow", killer.id);
  t.run(2);
  assert.deepEqual([shown(victim), victim.mirror.seatId], [["chosen", "«killer»"], victim.id]);
  t.arena.runs.stored(1);
  killer.close(true);
  t.run(4);
  assert.deepEqual(victim.heard("run_stored"), [{ kind: "run_stored", stored: true }]);
  victim.steer({ heading: 0, flags: RESPAWN, sequence: 9 });
  t.run(2);
  assert.deepEqual(shown(victim), ["own", "«victim»"]);
  assert.deepEqual([victim.heard("ack").at(-1).sequence, victim.heard("run_over").length], [9, 1]);
});

Deno.test("a dead player can go back to their own view, and does not hear of their run twice", () => {
  const { t, victim } = killed();
  victim.order("follow_leader");
  t.run(2);
  assert.deepEqual(shown(victim), ["leader", "«killer»"]);
  victim.order("follow", victim.id);
  t.run(2);
  assert.deepEqual([shown(victim), victim.heard("run_over").length], [["own", undefined], 1]);
});

Deno.test("a living player's order to follow is void, even once they die", () => {
  const { t, big, small } = apart();
  small.order("follow", big.id);
  t.run(10);
  t.world.end(small.id, Cause.wall, small.id, 0);
  t.run(30);
  assert.deepEqual([small.mirror.following, small.mirror.ownId], ["own", small.id]);
  assert.equal(small.heard("reset").length, 1);
});

Deno.test("a player who is following when a round ends gets their own result", () => {
  const t = arenaOf([mergeRooms({ bots: 0, roundSeconds: 4, areaPerSnakeM2: 5000 })]);
  const ann = t.join("ann"), bob = t.join("bob"), { world } = t.arena.rooms[0];
  world.setValue(ann.id, 2);
  t.run(60);
  world.setValue(bob.id, 4096);
  world.end(ann.id, Cause.headOn, bob.id, 0);
  ann.order("follow", bob.id);
  t.run(10);
  assert.deepEqual(shown(ann), ["chosen", "«bob»"]);
  t.run(54);
  assert.deepEqual([ann.mirror.following, ann.mode.round.place], ["own", 2]);
  assert.deepEqual(ann.heard("run_over").map(({ score }) => score < 4096), [true]);
});
