// Players and spectators of public and private rooms who do anything at any time, from a seed.
import assert from "node:assert/strict";
import { RESPAWN } from "../../protocol/input.ts";
import { MODE_NAMES } from "../../protocol/modes/list.ts";
import { roomKinds } from "../modes/list.ts";
import { arenaOf, assertSameBody, stop } from "../testing/table.ts";
import { Random } from "../world/random.ts";

const ORDERS = ["follow", "follow", "follow_leader", "start", "remove", "lock", "unlock"];

/** What a client has just been told must be what its room holds. */
function check(arena, client, code) {
  const { mirror } = client, viewer = client.listener.viewer ?? client.listener.follower.viewer;
  const room = arena.rooms.find(({ snapshots }) => snapshots.viewers[viewer.slot] === viewer);
  assert.deepEqual([mirror.room?.code, room.code], [code, code]);
  assert.deepEqual([mirror.ownId, mirror.tick], [viewer.follows, room.world.tick]);
  if (mirror.own) assertSameBody(room.world, mirror.ownId, mirror.own.trail);
  if (!code || arena.pausedMs > 0) return;
  const ids = (list) => list.map((one) => one?.id).filter((id) => id !== undefined).sort();
  const seated = ids(mirror.room.members), { hostId } = mirror.room;
  assert.ok(hostId === undefined || seated.includes(hostId));
  assert.deepEqual(ids(room.seats.byId).filter((id) => !seated.includes(id)), []);
}

for (const seed of [1, 2, 3]) {
  Deno.test(`every viewer's mirror stays true through churn and restarts, from seed ${seed}`, () => {
    const kinds = roomKinds({ seatsMax: 30, bots: 4, areaPerSnakeM2: 60, roundSeconds: 6 });
    const random = new Random(seed);
    let t = arenaOf(kinds, { seatsMax: 30 }), clients = [], checks = 0;
    const add = (client, code) => {
      client.code = code;
      client.onSnapshot = () => {
        check(t.arena, client, code);
        checks++;
      };
      if (!client.refusal) clients.push(client);
    };
    const enter = () => {
      const mode = random.pick(MODE_NAMES), number = random.below(3) + (t.arena.ticks >> 9);
      const terms = { code: `${mode} ${number}`, bots: number === 1, host: `${number}` };
      const room = random.pick([undefined, terms]), player = `${random.below(25)}`;
      const watches = random.below(3) === 0;
      add(watches ? t.watch(mode, room) : t.join(player, mode, undefined, 0, { room }), room?.code);
    };
    for (let tick = 1; tick <= 4000; tick++) {
      if (random.below(8) === 0) enter();
      clients = clients.filter(({ listener }) => listener);
      for (const client of [...clients]) {
        const roll = random.below(400);
        if (!client.listener) continue;
        if (roll < 2) client.close(roll === 0);
        else if (roll < 3 && client.resume) add(t.resume(client), client.code);
        else if (roll < 5) client.stalled = !client.stalled;
        else if (roll < 15) client.order(random.pick(ORDERS), random.below(16));
        else if (roll < 25 && client.resume) {
          client.steer({ heading: random.below(256), flags: random.pick([0, RESPAWN]) });
        }
      }
      if (tick % 1500 === 0) {
        t = arenaOf(kinds, { seatsMax: 30, saved: stop(t.arena) });
        for (const client of clients.splice(0)) add(t.resume(client), client.code);
      }
      t.run(1);
      const watching = clients.filter(({ listener, resume }) => listener && !resume);
      assert.equal(t.arena.spectators, watching.length);
    }
    assert.ok(checks > 5000, `only ${checks} snapshots`);
  });
}
