// Real sockets, with the ticks driven by the test.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { importTicketKey, signTicket } from "../../protocol/http/tickets.ts";
import { growRooms } from "../modes/grow/mode.ts";
import { UPGRADE } from "../testing/links.ts";
import { until } from "../testing/process.ts";
import { dial } from "../testing/socket.ts";
import { arenaOf } from "../testing/table.ts";
import { Gate, REQUEST_BYTES_MAX } from "./gate.ts";
import { HANDSHAKES_PER_TICK, LOBBY_TICKS } from "./lobby.ts";
import { openSockets, SOCKET_PATHS } from "./sockets.ts";

async function opened(options) {
  const resumed = [], refusals = [], sockets = [];
  const gate = await Gate.open({
    host: "127.0.0.1",
    port: 0,
    boot: "b",
    sockets: openSockets(),
    waitingMax: 200,
    ticketKey: await importTicketKey("k"),
    now: Date.now,
    resume: (token) => resumed.push(token),
    onRefusal: (reason) => refusals.push(reason),
    ...options,
  });
  return {
    gate,
    resumed,
    refusals,
    /** Resolves when the gate has its request. */
    async dial(query, headers) {
      const client = dial(`ws://127.0.0.1:${gate.port}/?${query}`, { headers });
      sockets.push({ destroy: () => client.ws.terminate() });
      await once(gate.http, "upgrade");
      return client;
    },
    /** A peer that sends this much and never closes. `answer` is all it gets. */
    async loiter(text) {
      const socket = connect({ port: gate.port, host: "127.0.0.1", allowHalfOpen: true });
      let heard = "";
      socket.on("data", (bytes) => heard += bytes).on("error", () => {}).write(text);
      sockets.push(socket);
      const answer = new Promise((done) => socket.on("end", done).on("close", done)).then(() =>
        heard
      );
      const [accepted] = await once(gate.http, "connection");
      return { socket, answer, freed: new Promise((done) => accepted.on("close", done)) };
    },
    [Symbol.asyncDispose]() {
      for (const socket of sockets) socket.destroy();
      return gate.close();
    },
  };
}

Deno.test("silent and slow connections are cut off in time, and a seated one is not", async () => {
  await using door = await opened();
  const idle = [await door.loiter(""), await door.loiter("GET / HTTP/1.1\r\nx")];
  const player = await door.dial("resume=me");
  for (let tick = 1; tick < LOBBY_TICKS; tick++) {
    door.gate.tick();
    idle[1].socket.write("x");
  }
  assert.equal(door.gate.waiting, 2);
  door.gate.tick();
  for (const { freed } of idle) await freed;
  assert.match(await idle[0].answer, /^HTTP\/1.1 408 .*coil-refusal: handshake_timeout/s);
  assert.deepEqual(door.refusals, ["handshake_timeout", "handshake_timeout"]);
  await until(() => player.ws.readyState === WebSocket.OPEN);
});

Deno.test("when too many wait the oldest goes, and a player still gets in", async () => {
  await using door = await opened({ waitingMax: 5 });
  const idle = [];
  for (let i = 0; i < 20; i++) idle.push(await door.loiter(""));
  assert.equal(door.gate.waiting, 5);
  await door.dial("resume=me");
  await until(() => door.resumed.length === 1);
  for (const { answer, freed } of idle.slice(0, 16)) {
    assert.match(await answer, /^HTTP\/1.1 503 .*coil-refusal: handshakes_full/s);
    await freed;
  }
  assert.equal(door.gate.waiting, 4);
});

for (const path of SOCKET_PATHS) {
  Deno.test(`${path}: links leave less room to wait in, until they close`, async () => {
    const sockets = openSockets(path);
    await using door = await opened({ sockets, socketsMax: 2 });
    const player = await door.dial("resume=first");
    await until(() => door.resumed.length === 1);
    const idle = await door.loiter("");
    await door.dial("resume=second");
    await until(() => door.resumed.length === 2);
    const late = await door.loiter("");
    assert.deepEqual(door.refusals, ["handshakes_full", "handshakes_full"]);
    for (const { answer } of [idle, late]) assert.match(await answer, /^HTTP\/1.1 503 /);

    player.ws.terminate();
    await until(() => sockets.linkCount === 1);
    await door.dial("resume=third");
    await until(() => door.resumed.length === 3);
  });
}

Deno.test("a refused peer that never closes, and an endless request, are cut off", async () => {
  await using door = await opened();
  const refused = await door.loiter(UPGRADE);
  const endless = await door.loiter(`GET /?${"x".repeat(REQUEST_BYTES_MAX)} HTTP/1.1\r\n\r\n`);
  await Promise.all([refused.freed, endless.freed]);
  assert.match(await refused.answer, /ticket_missing$/);
  assert.match(await endless.answer, /^HTTP\/1.1 431 /);
  assert.deepEqual(door.refusals, ["ticket_missing"]);
});

Deno.test("a tick has only so many handshakes, and a flood from one network delays only itself", async () => {
  await using door = await opened({ machine: "aa11" });
  for (let i = 0; i < 3 * HANDSHAKES_PER_TICK; i++) {
    await door.dial(`resume=${i}`, { "fly-client-ip": `2001:db8::${i}` });
  }
  await door.dial("resume=me", { "fly-client-ip": "192.0.2.1" });
  assert.equal(door.resumed.length, HANDSHAKES_PER_TICK);
  for (const [behind, left] of [[false, 41], [true, 21], [false, 0]]) {
    door.gate.tick(behind);
    assert.equal(door.gate.waiting, left);
  }
  await until(() => door.resumed.length === 3 * HANDSHAKES_PER_TICK + 1);
  assert.equal(door.resumed.indexOf("me"), HANDSHAKES_PER_TICK + 1);
});

Deno.test("a thousand who join at once, and then resume at once, get in even if every tick is late", async () => {
  const { arena } = arenaOf([growRooms({ seatsMax: 1000 })]),
    ticketKey = await importTicketKey("k");
  await using door = await opened({
    waitingMax: 2000,
    join: (ticket, link) => arena.join(ticket, link),
    resume: (token, link) => arena.resume(token, link),
  });
  async function storm(queries) {
    let requests = 0;
    door.gate.http.on("upgrade", () => requests++);
    const clients = queries.map((query) => dial(`ws://127.0.0.1:${door.gate.port}/?${query}`));
    try {
      await until(() => requests === clients.length);
      while (door.gate.waiting > 0) door.gate.tick(true);
      await until(() => door.refusals.length > 0 || clients.every(({ welcome }) => welcome));
      assert.deepEqual([door.refusals, arena.players], [[], 1000]);
      return clients.map(({ welcome }) => `resume=${welcome.resume}`);
    } finally {
      for (const { ws } of clients) ws.terminate();
    }
  }
  const claims = { nickname: "Ann", skin: 0, mode: "grow", boot: "b" };
  const resumes = await storm(
    await Promise.all(Array.from({ length: 1000 }, async () =>
      `ticket=${await signTicket(
        ticketKey,
        { ...claims, player: crypto.randomUUID() },
        Date.now(),
      )}`)),
  );
  await until(() =>
    arena.rooms[0].seats.byId.every((seat) => seat?.presence.state !== "connected")
  );
  assert.deepEqual(await storm(resumes), resumes);
});

Deno.test("away from Fly, a machine in the address means nothing", async () => {
  await using door = await opened();
  await door.dial("resume=me&machine=bb22");
  await until(() => door.resumed.length === 1);
  assert.equal(door.gate.replays, 0);
});
