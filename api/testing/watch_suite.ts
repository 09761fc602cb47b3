import assert from "node:assert/strict";
import { importTicketKey, readTicket } from "../../protocol/http/tickets.ts";
import { ROOM_PLAYERS_MAX } from "../../protocol/private_room.ts";
import { SECRETS } from "./backend.ts";
import { outcome, ticketOf } from "./play_suite.ts";
import { listed, roomClient, WRONG_CODE } from "./room_client.ts";
import { roomy, withRoom } from "./rooms_suite.ts";

export function watchSuite(test) {
  test("/watch needs no token, and its ticket names nobody and holds no seat", async (backend) => {
    const { watch } = roomClient(backend), arena = roomy(1);
    assert.equal(outcome(await watch()), "no_arena");
    await backend.report(arena);
    backend.calls.length = 0;
    const { url } = (await watch()).body;
    assert.deepEqual(backend.calls, ["admit_spectator"]);
    const key = await importTicketKey(SECRETS.COIL_TICKET_SECRET);
    const token = new URL(url).searchParams.get("ticket");
    const { id: _, expiresAtMs: __, ...claims } = await readTicket(
      key,
      token,
      arena.boot,
      Date.now(),
    );
    assert.deepEqual(claims, { spectator: true, mode: "grow", boot: arena.boot });
    assert.equal("player" in ticketOf(await watch({}, await backend.guest())), false);
    assert.deepEqual(await backend.sql("select from seats"), []);
  });

  test("/watch picks the busiest near arena that can bear a spectator", async (backend) => {
    const { watch } = roomClient(backend);
    const after = async (port, changes) => {
      await backend.report(roomy(port, { region: "cdg", ...changes }));
      return outcome(await watch({ region: "cdg" }));
    };
    assert.equal(await after(1, { players: 900, admitting: false }), "spectators_full");
    const full = { players: 1000, admitting: false, spectators: 0 };
    assert.equal(await after(2, { ...full, spectatorsMax: 0 }), "spectators_full");
    assert.equal(await after(3, { spectators: 9, spectatorsMax: 9 }), "spectators_full");
    assert.equal(await after(4, { players: 40, rooms: [listed(WRONG_CODE, { players: 40 })] }), 4);
    assert.equal(await after(5, { players: 30, region: "syd" }), 5);
    assert.equal(await after(6, { players: 2, region: "fra" }), 6);
    assert.equal(await after(7, { ...full, spectatorsMax: 1 }), 7);
  });

  test("a private room can be watched while it is locked and full", async (backend) => {
    const { host, code, list, watch } = await withRoom(backend);
    await backend.report(roomy(2, { players: 500 }));
    assert.deepEqual(ticketOf(await watch({ room: code })).room, {
      code,
      bots: true,
      host: host.id,
    });
    const rooms = [listed(code, { locked: true, players: ROOM_PLAYERS_MAX })];
    await list(rooms);
    assert.equal(outcome(await watch({ room: code })), 1);
    assert.equal(outcome(await watch({ room: code, mode: "merge" })), "room_other_mode");
    await list(rooms, { spectators: 0, spectatorsMax: 0 });
    assert.equal(outcome(await watch({ room: code })), "spectators_full");
    await list([]);
    assert.equal(outcome(await watch({ room: code })), "room_closed");
  });

  test("a spectator who joins goes to the watched arena, if near with room", async (backend) => {
    const player = await backend.guest(), region = "cdg";
    const [busy, watched, far, full] = [
      roomy(1, { region, players: 500 }),
      roomy(2, { region, players: 5 }),
      roomy(3, { region: "syd", players: 5 }),
      roomy(4, { region, players: 1000 }),
    ];
    for (const arena of [busy, watched, far, full]) await backend.report(arena);
    const join = async ({ boot }, seated = false) =>
      outcome(await backend.play(player, { mode: "grow", region, arena: boot, seated }));
    assert.deepEqual([await join(far), await join(full), await join(watched)], [1, 1, 2]);
    assert.equal(await join(busy, true), 2);
  });

  test("/watch is limited by address", async (backend) => {
    const { watch } = roomClient(backend);
    await backend.report(roomy(1));
    backend.rpcs.rewrite = (_name, parameters) => ({ ...parameters, p_address_limit: 2 });
    const answers = [];
    for (const peer of ["203.0.113.7", "203.0.113.7", "203.0.113.7", "203.0.113.8"]) {
      backend.network.peer = peer;
      answers.push(outcome(await watch()));
    }
    assert.deepEqual(answers, [1, 1, "rate_limited", 1]);
  });
}
