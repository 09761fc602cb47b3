import assert from "node:assert/strict";
import { MODE_NAMES } from "../../protocol/modes/list.ts";
import {
  ARENA_ROOMS_MAX,
  formatRoomCode,
  ROOM_CODE,
  ROOM_PLAYERS_MAX,
  ROUND_SECONDS_MAX,
  ROUND_SECONDS_MIN,
} from "../../protocol/private_room.ts";
import { PROTOCOL_VERSION } from "../../protocol/wire/version.ts";
import { fold } from "./backend.ts";
import { identityClient } from "./identity_client.ts";
import { onPort, outcome, ticketOf } from "./play_suite.ts";
import { listed, roomClient, WRONG_CODE } from "./room_client.ts";
import { advanceClock, HOUR_S } from "./time_travel.ts";

export const roomy = (port, changes = {}) =>
  onPort(port, {
    modes: MODE_NAMES,
    seatsMax: 1000,
    rooms: [],
    roomsMax: ARENA_ROOMS_MAX,
    ...changes,
  });

/** An arena on port 1, with a room that has just been made. `list` sends the arena's next report. */
export async function withRoom(backend, settings?) {
  const client = roomClient(backend), arena = roomy(1), host = await backend.guest();
  await backend.report(arena);
  const code = await client.open(host, settings);
  const list = (rooms, changes = {}) => backend.report({ ...arena, rooms, ...changes });
  return { ...client, arena, host, code, list };
}

export function roomsSuite(test) {
  test("a room's ticket carries its settings and its host, for one call each", async (backend) => {
    const settings = { mode: "merge", bots: false, roundSeconds: 90 };
    const { host, code, read, enter } = await withRoom(backend, settings);
    assert.match(code, ROOM_CODE);
    assert.deepEqual((await read(code)).body, { code, ...settings, players: 0, state: "open" });
    const friend = await backend.guest();
    const ticket = ticketOf(await enter(friend, code, { mode: "merge", party: "k3v9x2m7q1" }));
    assert.deepEqual(ticket.room, { code, bots: false, roundSeconds: 90, host: host.id });
    assert.deepEqual([ticket.player, ticket.party], [friend.id, undefined]);
    assert.deepEqual(backend.calls.slice(-4), [
      "create_room",
      "read_room",
      "create_guest",
      "admit_player",
    ]);
    assert.equal("room" in ticketOf(await backend.play(friend)), false);
  });

  test("a room has bots by default, and its code is read as people type it", async (backend) => {
    const { host, code, enter, stateOf } = await withRoom(backend);
    const typed = ` ${formatRoomCode(code).replace(" ", " - ").replaceAll("5", "s")}\0`;
    assert.equal(await stateOf(typed), "open");
    assert.deepEqual(ticketOf(await enter(host, typed)).room, { code, bots: true, host: host.id });
  });

  test("a room needs a player in good standing, sound settings and an arena", async (backend) => {
    const { make } = roomClient(backend), host = await backend.guest();
    assert.equal(outcome(await make({})), "token_missing");
    assert.equal(outcome(await make(host)), "no_arena");
    await backend.report(roomy(1, { protocol: PROTOCOL_VERSION + 1 }));
    assert.equal(outcome(await make(host)), "client_outdated");
    await backend.report(roomy(2, { admitting: false }));
    assert.equal(outcome(await make(host)), "arenas_full");
    await backend.report(roomy(4, { roomsMax: 0 }));
    assert.equal(outcome(await make(host)), "arenas_full");
    for (const roundSeconds of [ROUND_SECONDS_MIN - 1, ROUND_SECONDS_MAX + 1, 60.5, "60"]) {
      assert.equal(outcome(await make(host, { roundSeconds })), "invalid_request");
    }
    await backend.report(roomy(3));
    await backend.sql("update players set banned_until = 'infinity', ban_reason = 'cheating'");
    assert.equal(outcome(await make(host)), "player_banned");
    assert.deepEqual(await backend.sql("select from rooms"), []);
  });

  test("a code that is in use is passed over, and a repeat spoils nothing", async (backend) => {
    const { host, code, open, stateOf } = await withRoom(backend);
    backend.rpcs.rewrite = (name, parameters) =>
      name === "create_room" ? { ...parameters, p_codes: [code, "23232323"] } : parameters;
    assert.equal(await open(host), "23232323");
    assert.deepEqual([await stateOf(code), await stateOf("23232323")], ["open", "open"]);
  });

  test("a room goes to the emptiest near arena that could seat it whole", async (backend) => {
    const { open, enter } = roomClient(backend);
    await backend.report(roomy(1, { region: "syd" }));
    await backend.report(roomy(2, { region: "cdg", players: 500 }));
    await backend.report(roomy(3, { region: "fra", players: 100 }));
    await backend.report(roomy(4, { region: "cdg", admitting: false }));
    await backend.report(roomy(5, { region: "gru", seatsMax: ROOM_PLAYERS_MAX - 1 }));
    await backend.report(roomy(6, { region: "iad", players: 900 }));
    for (const [region, port] of [["cdg", 3], ["syd", 1], ["gru", 6]]) {
      const code = await open(await backend.guest(), { region });
      assert.equal(outcome(await enter(await backend.guest(), code, { region: "nrt" })), port);
    }
  });

  test("entering a room ends a seat elsewhere, and does not hold its player", async (backend) => {
    const { code, enter, list } = await withRoom(backend), player = await backend.guest();
    const other = roomy(2, { players: 5 });
    await backend.report(other);
    assert.equal(outcome(await backend.play(player)), 2);
    const evicted = async (report) => (await report).body.evictions.map(({ player }) => player);
    await enter(player, WRONG_CODE);
    assert.deepEqual(await evicted(backend.report(other)), []);
    assert.equal(outcome(await enter(player, code)), 1);
    assert.deepEqual(await evicted(backend.report(other)), [player.id]);
    // Players in private rooms are no company for one who asks for a public game.
    await list([listed(code, { players: 30 })], { players: 30 });
    assert.equal(outcome(await backend.play(player)), 2);
    assert.deepEqual(await evicted(list([listed(code)])), [player.id]);
  });

  test("each reason for a refusal has its own error, and a member gets back", async (backend) => {
    const { code, enter, list, stateOf } = await withRoom(backend);
    const member = await backend.guest(), stranger = await backend.guest();
    await enter(member, code);
    for (const wrong of [WRONG_CODE, "no such room", "-"]) {
      assert.deepEqual([await stateOf(wrong), outcome(await enter(stranger, wrong))], [
        "room_unknown",
        "room_unknown",
      ]);
    }
    assert.equal(outcome(await enter(stranger, code, { mode: "merge" })), "room_other_mode");
    const found = async () => [
      await stateOf(code),
      outcome(await enter(stranger, code)),
      outcome(await enter(member, code)),
    ];
    await list([listed(code, { locked: true })]);
    assert.deepEqual(await found(), ["locked", "room_locked", 1]);
    await list([listed(code, { players: ROOM_PLAYERS_MAX })]);
    assert.deepEqual(await found(), ["full", "room_full", 1]);
    await list([listed(code)], { admitting: false });
    assert.deepEqual(await found(), ["open", "arenas_full", 1]);
    await list([]);
    assert.deepEqual(await found(), ["room_closed", "room_closed", "room_closed"]);
  });

  test("a rush for a room's last seats fills just those", async (backend) => {
    const { code, enter, list } = await withRoom(backend);
    const players = await Promise.all(Array.from({ length: 12 }, backend.guest));
    await list([listed(code, { players: ROOM_PLAYERS_MAX - 5 })]);
    const answers = await Promise.all(players.map((player) => enter(player, code)));
    assert.deepEqual(answers.map(outcome).sort(), [
      ...Array(5).fill(1),
      ...Array(7).fill("room_full"),
    ]);
    // None of the five came.
    await list([listed(code, { players: ROOM_PLAYERS_MAX - 5 })]);
    assert.equal(outcome(await enter(await backend.guest(), code)), 1);
  });

  test("a room waits through a restart, and is not sent to another arena", async (backend) => {
    const { host, code, enter, list, stateOf } = await withRoom(backend);
    await list([listed(code, { locked: true })]);
    await list([], { draining: true, admitting: false });
    await backend.report(roomy(2));
    const waiting = await enter(host, code);
    assert.deepEqual([outcome(waiting), waiting.headers.get("Retry-After")], ["no_arena", "2"]);
    await advanceClock(backend, 60);
    assert.equal(await stateOf(code), "locked");
    await list([listed(code, { locked: true })]);
    assert.equal(outcome(await enter(host, code)), 1);
  });

  test("a room that a new boot has lost opens afresh there", async (backend) => {
    const { host, code, enter, list, stateOf } = await withRoom(backend);
    await list([listed(code, { locked: true, players: ROOM_PLAYERS_MAX })]);
    const boot = crypto.randomUUID();
    await list([], { boot });
    await list([], { boot });
    assert.equal(await stateOf(code), "open");
    assert.equal(ticketOf(await enter(host, code)).boot, boot);
    await list([listed(code)], { boot });
    await list([], { boot });
    assert.equal(await stateOf(code), "room_closed");
  });

  test("only its own arena's latest word opens or closes a room", async (backend) => {
    const { arena, code, list, stateOf } = await withRoom(backend);
    await list([listed(code)]);
    await list([], { sentAtMs: arena.sentAtMs - 1 });
    await list(undefined);
    await backend.report(roomy(2, { rooms: [listed(code, { locked: true })] }));
    assert.equal(await stateOf(code), "open");
    // A ticket from just before the room closed may open it again.
    await list([]);
    await list([listed(code)]);
    assert.equal(await stateOf(code), "open");
  });

  test("a room closes if nobody comes, and stays while it is used", async (backend) => {
    const { host, code, list, open, stateOf } = await withRoom(backend);
    const unused = await open(host), states = [];
    for (let turn = 0; turn < 3; turn++) {
      await advanceClock(backend, 12 * 60);
      await list([listed(code)]);
      states.push([await stateOf(code), await stateOf(unused)]);
    }
    assert.deepEqual(states, [["open", "open"], ["open", "open"], ["open", "room_closed"]]);
  });

  test("a room closes when its arena is gone, and is forgotten after a day", async (backend) => {
    const { host, code, enter, list, stateOf } = await withRoom(backend);
    await enter(host, code);
    await list([listed(code)]);
    const after = async (seconds) => {
      await advanceClock(backend, seconds);
      await backend.sql("update chores set due_at = now()");
      await backend.report(roomy(2));
      return [await stateOf(code), outcome(await enter(host, code))];
    };
    assert.deepEqual(await after(60), ["open", "no_arena"]);
    assert.deepEqual(await after(130), ["room_closed", "room_closed"]);
    assert.deepEqual(await after(23 * HOUR_S), ["room_closed", "room_closed"]);
    assert.deepEqual(await after(HOUR_S), ["room_unknown", "room_unknown"]);
    assert.deepEqual(await backend.sql("select from room_members"), []);
  });

  test("a host who logs in stays the host, and one who is deleted is left out", async (backend) => {
    const { host, code, enter, open } = await withRoom(backend);
    const friend = await backend.guest(), heir = await backend.guest();
    await fold(backend, host, heir);
    assert.equal(ticketOf(await enter(friend, code)).room.host, heir.id);

    const account = await identityClient(backend).signUp();
    await identityClient(backend).attach(account);
    const second = await open(account), { player, room } = ticketOf(await enter(account, second));
    assert.equal(room.host, player);
    assert.equal((await backend.call("DELETE /me", account)).status, 200);
    assert.deepEqual(ticketOf(await enter(friend, second)).room, { code: second, bots: true });
  });

  test("an arena may list its most rooms, and only changes are written", async (backend) => {
    const { arena, host, code, list, make } = await withRoom(backend);
    const more = await backend.sql(
      `insert into rooms (code, home, mode, bots)
      select '22222' || (2 + n / 64) || (2 + n / 8 % 8) || (2 + n % 8), $1, 'grow', true
      from generate_series(0, $2::integer - 2) as n on conflict do nothing returning code`,
      [arena.home, ARENA_ROOMS_MAX + 1],
    );
    const rooms = [{ code }, ...more].slice(0, ARENA_ROOMS_MAX).map(({ code }) => listed(code));
    const versions = async () =>
      (await backend.sql("select xmin::text || code as row from rooms")).map(({ row }) => row);
    await list(rooms);
    const before = new Set(await versions());
    await list(rooms.with(0, listed(code, { players: 2 })));
    assert.equal(new Set(await versions()).difference(before).size, 1);

    await advanceClock(backend, 31);
    await list(rooms);
    assert.equal(outcome(await make(host)), "arenas_full");
    await list(rooms.slice(1));
    assert.equal((await make(host)).status, 200);
    assert.equal(outcome(await list([...rooms, listed(WRONG_CODE)])), "invalid_request");
  });
}
