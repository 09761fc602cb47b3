// A private room and its spectator in the real process, over real sockets.
import assert from "node:assert/strict";
import { launch, until } from "../testing/process.ts";
import { dial } from "../testing/socket.ts";

const MERGE = { merge: true };

const winsOf = ({ mirror }) => mirror?.room?.members.reduce((sum, { wins }) => sum + wins, 0);

/** A busy machine makes the arena shed spectators, and they come again as a page's would. */
async function watchUntil(arena, room, done) {
  let screen;
  await until(async () => {
    screen = dial(await arena.admitSpectator({ mode: "merge", room }), MERGE);
    const closed = await Promise.race([screen.until(done).then(() => {}), screen.closed]);
    if (closed) assert.equal(closed[1], "overloaded");
    return !closed;
  });
  return screen;
}

Deno.test("a room is run by its host, watched, and goes on through a restart", async () => {
  await using first = await launch();
  const player = crypto.randomUUID(), pestId = crypto.randomUUID();
  const room = { code: "23456789", bots: false, roundSeconds: 5, host: player };
  const enter = async (arena, claims) =>
    dial(await arena.admit({ mode: "merge", room, ...claims }), MERGE);
  const host = await enter(first, { player }), guest = await enter(first);
  const pest = await enter(first, { player: pestId });
  await pest.until(({ mirror }) => mirror?.room?.members.length === 3);
  await host.until(({ mirror }) => mirror?.room?.waiting);
  host.order("remove", pest.welcome.id);
  assert.deepEqual(await pest.closed, [4044, "room_removed"]);
  host.order("lock");
  host.order("start");
  await guest.spawned();
  guest.steer({ heading: 0 });
  await guest.until((client) => winsOf(client) > 0);
  await until(() => first.api.reports.at(-1).rooms[0]?.locked);
  assert.deepEqual(first.api.reports.at(-1).rooms, [{ code: room.code, players: 2, locked: true }]);

  first.child.kill("SIGTERM");
  assert.equal(await first.exitCode, 0);
  const wins = winsOf(guest), second = await first.startNext();
  for (const client of [host, guest]) dial(second.resuming(client), MERGE);
  assert.deepEqual(await (await enter(second, { player: pestId })).closed, [4044, "room_removed"]);
  assert.deepEqual(await (await enter(second)).closed, [4042, "room_locked"]);
  const screen = await watchUntil(second, room, (client) => winsOf(client) > wins);
  assert.equal(screen.mirror.room.hostId, host.welcome.id);
  assert.equal(first.api.records.size, 0);
});
