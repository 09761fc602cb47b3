// Friend links, as players meet them.
import assert from "node:assert/strict";
import { toMap } from "../../protocol/wire/board.ts";
import { RESPAWN } from "../../protocol/input.ts";
import { PARTY_SIZE_MAX } from "../../protocol/wire/party.ts";
import { Cause } from "../../protocol/wire/snapshot.ts";
import { growRooms } from "../modes/grow/mode.ts";
import { mergeRooms } from "../modes/merge/mode.ts";
import { arenaOf, table } from "../testing/table.ts";
import { ROOM_SEATS } from "../modes/merge/rules.ts";
import { EAST, layStraight, NORTH, WEST } from "../world/testing/scene.ts";

const merging = () => arenaOf([mergeRooms({ bots: 0, areaPerSnakeM2: 2000, roundSeconds: 100 })]);
const growing = () => arenaOf([growRooms({ seatsMax: 500, areaPerSnakeM2: 2000 })]);
const roomOf = (t, player) =>
  t.arena.rooms.find(({ seats }) => seats.byId.some((seat) => seat?.player === player));

for (const [mode, open] of [["grow", growing], ["merge", merging]]) {
  Deno.test(`in ${mode}, friends spawn in sight of each other, also after a death`, () => {
    const t = open();
    for (let i = 0; i < 40; i++) t.join();
    const host = t.join("host", mode, "code");
    t.run(20);
    const guest = t.join("guest", mode, "code"), { world } = roomOf(t, "guest");
    t.run(4);
    assert.ok(guest.mirror.snakes.has(host.id));

    world.end(guest.id, Cause.wall, guest.id, 0);
    guest.steer({ heading: 0, flags: RESPAWN });
    t.run(4);
    for (let i = 0; i < 200 && !guest.mirror.own; i++) t.run(1);
    const { x, y } = world.bodies;
    assert.ok(Math.hypot(x[host.id] - x[guest.id], y[host.id] - y[guest.id]) < 12_000);
  });
}

Deno.test("friends are on each other's maps, and on nobody else's", () => {
  const t = growing(), stranger = t.join(), other = t.join("other", "grow", "another code");
  const host = t.join("host", "grow", "code"), guest = t.join("guest", "grow", "code");
  t.run(34);
  const { bodies, wall } = t.arena.rooms[0].world, [friend, ...more] = host.mirror.friends;
  assert.deepEqual([friend.profile.nickname, more], ["«guest»", []]);
  assert.ok(Math.abs(friend.mapX - toMap(bodies.x[guest.id], wall.radiusMm)) <= 1);
  assert.ok(Math.abs(friend.mapY - toMap(bodies.y[guest.id], wall.radiusMm)) <= 1);
  assert.deepEqual([stranger.mirror.friends, other.mirror.friends], [[], []]);
});

Deno.test("a room keeps a seat for a friend, however late the round", () => {
  const t = merging();
  t.join("host", "merge", "code");
  for (let i = 0; i < ROOM_SEATS; i++) t.join();
  t.join("guest");
  assert.notEqual(roomOf(t, "guest"), roomOf(t, "host"));
  t.run(2000);
  t.join("guest", "merge", "code");
  assert.equal(roomOf(t, "guest"), roomOf(t, "host"));
  assert.deepEqual([roomOf(t, "host").seats.count, t.arena.players], [ROOM_SEATS, ROOM_SEATS + 2]);
});

Deno.test("a party has a greatest size, and is forgotten with its last member", () => {
  const t = growing(), { parties } = t.arena.rooms[0].world;
  const clients = Array.from({ length: 12 }, (_, i) => t.join(`friend ${i}`, "grow", "code"));
  t.run(1);
  assert.equal(parties.members("code").length, PARTY_SIZE_MAX);
  for (const client of clients) client.close(true);
  t.run(1);
  assert.equal(parties.count, 0);
});

Deno.test("in Grow, killing a friend pays nothing, even after a ticket without the link", () => {
  const gains = ["code", "another code"].map((party) => {
    const t = table(), killer = t.join("killer", "grow", "code");
    const victim = t.join("victim", "grow", party);
    t.place(3, 0, EAST, 10, { id: killer.id });
    t.place(0, 1.5, NORTH, 4, { id: victim.id });
    t.join("killer", "grow");
    t.run(30);
    return victim.heard("end").map(({ other, gain }) => [other.nickname, gain > 0]);
  });
  assert.deepEqual(gains, [[["«killer»", false]], [["«killer»", true]]]);
});

Deno.test("in Merge, eating a friend pays nothing", () => {
  const gains = ["code", "another code"].map((party) => {
    const t = merging(), eater = t.join("eater", "merge", "code");
    const victim = t.join("victim", "merge", party), { world } = t.arena.rooms[0];
    t.run(90);
    for (const [{ id }, x, heading, total] of [[eater, -2, EAST, 64], [victim, 2, WEST, 16]]) {
      layStraight(world, id, x, 0, heading, 3);
      world.setValue(id, total);
    }
    t.run(40);
    return [world.endOther[victim.id] === eater.id, world.kills[eater.id]];
  });
  assert.deepEqual(gains, [[true, 0], [true, 1]]);
});

Deno.test("a player who resumes after dying is told what killed them", () => {
  const t = table(), killer = t.seat(3, 0, EAST, 10, "killer");
  const victim = t.seat(0, 1.5, NORTH, 4, "victim");
  t.run(2);
  victim.close(false);
  t.world.end(victim.id, Cause.body, killer.id, 0);
  t.run(10);
  const back = t.resume(victim);
  t.run(2);
  assert.equal(back.heard("end")[0].other.nickname, "«killer»");

  killer.close(false);
  t.arena.rooms[0].seats.free(t.arena.rooms[0].seats.byId[killer.id], "idle");
  t.run(70);
  assert.equal(t.join("newcomer").id, killer.id);
  const again = t.resume(back);
  t.run(2);
  assert.deepEqual(again.heard("end").map(({ cause, other }) => [cause, other]), [
    [Cause.body, undefined],
  ]);
});

Deno.test("a friend finds a living snake's room, though its last ticket named no party", () => {
  const t = merging();
  t.join("host", "merge", "code");
  t.run(5);
  t.join("host", "merge");
  while (t.arena.rooms[0].takesStrangers) t.join();
  t.join("guest", "merge", "code");
  assert.ok(roomOf(t, "guest") === roomOf(t, "host"));
});
