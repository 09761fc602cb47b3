// The real process, with real clients.
import assert from "node:assert/strict";
import { RESPAWN } from "../protocol/input.ts";
import { CLOSE_CODES } from "../protocol/wire/refusals.ts";
import { importTicketKey, signTicket, TICKET_LIFE_MS } from "../protocol/http/tickets.ts";
import { startStandaloneArena } from "../tools/bench/shared/arena/standalone.ts";
import { dial } from "./testing/socket.ts";

const closedAs = (reason) => [CLOSE_CODES[reason], reason];
/** A client's frame, masked with zeros. */
const frame = (first, length = 0) =>
  Uint8Array.of(first, 0x80 | length, 0, 0, 0, 0, ...Array(length).fill(0));

Deno.test("bad input ends that connection with a named reason, and nobody else notices", async (t) => {
  await using arena = await startStandaloneArena({ env: { COIL_BOTS: "0" } });
  const honestUrl = await arena.admit(), honest = await dial(honestUrl).spawned();

  const messages = {
    "too short": ["input_malformed", ({ ws }) => ws.send(Uint8Array.of(1, 0))],
    "too long": ["input_malformed", ({ ws }) => ws.send(new Uint8Array(4))],
    "empty": ["input_malformed", ({ ws }) => ws.send(new Uint8Array(0))],
    "unknown flags": ["input_malformed", ({ ws }) => ws.send(Uint8Array.of(0, 0x80, 0))],
    "text": ["text_message", ({ ws }) => ws.send("abc")],
    "text that is not UTF-8": [
      "text_message",
      ({ ws }) => ws.send(Uint8Array.of(0xff), { binary: false }),
    ],
    "oversized": ["message_too_large", ({ ws }) => ws.send(new Uint8Array(1 << 20))],
    "oversized in fragments": ["message_too_large", ({ socket }) => {
      for (const first of [0x02, 0, 0]) socket.write(frame(first, 30));
    }],
    "endless empty fragments": ["message_fragmented", ({ socket }) => {
      for (let i = 0; i < 1000; i++) socket.write(frame(i === 0 ? 0x02 : 0));
    }],
    "an unmasked frame": [
      "frame_invalid",
      ({ socket }) => socket.write(Uint8Array.of(0x82, 3, 0, 0, 0)),
    ],
    "an unknown opcode": ["frame_invalid", ({ socket }) => socket.write(frame(0x83))],
    "a flood of inputs": ["too_many_messages", ({ steer }) => {
      for (let i = 0; i < 2000; i++) steer({ heading: 0 });
    }],
    "a flood of pongs": ["too_many_messages", ({ ws }) => {
      for (let i = 0; i < 2000; i++) ws.pong();
    }],
  };
  await t.step(
    "messages",
    () =>
      Promise.all(
        Object.entries(messages).map(async ([name, [reason, misbehave]]) => {
          const client = await dial(await arena.admit()).spawned();
          misbehave(client);
          assert.deepEqual(await client.closed, closedAs(reason), name);
        }),
      ),
  );

  const claims = { player: "p", nickname: "n", skin: 0, mode: "grow", boot: "b" };
  const forged = await signTicket(await importTicketKey("a guess"), claims, Date.now());
  const addresses = [
    ["ticket_missing", arena.url],
    ["ticket_invalid", `${arena.url}?ticket=%00%ff`],
    ["ticket_invalid", `${arena.url}?ticket=${forged}`],
    ["ticket_expired", await arena.admit({}, Date.now() - 2 * TICKET_LIFE_MS)],
    ["ticket_used", honestUrl],
    ["wrong_arena", await arena.admit({ boot: crypto.randomUUID() })],
    ["seat_expired", `${arena.url}?resume=${crypto.randomUUID()}`],
  ];
  await t.step("tickets", async () => {
    for (const [reason, url] of addresses) {
      assert.deepEqual(await dial(url).closed, closedAs(reason));
    }
  });

  await t.step("one ticket used by many at once admits one", async () => {
    const url = await arena.admit(), clients = Array.from({ length: 10 }, () => dial(url));
    const fates = await Promise.all(
      clients.map(({ closed, ws }) =>
        Promise.race([
          closed.then(([, reason]) => reason),
          new Promise((done) => ws.once("message", () => done("in"))),
        ])
      ),
    );
    assert.deepEqual(fates.sort(), ["in", ...Array(9).fill("ticket_used")]);
  });

  const { snapshots } = honest;
  await honest.until((client) => client.snapshots > snapshots + 3);
  assert.equal(honest.heard("reset").length, 1, "the honest client's stream never broke");
});

Deno.test("a player steers, dies, is told the run is saved, respawns, resumes and is saved at the stop", async () => {
  const runs = [], player = crypto.randomUUID();
  await using arena = await startStandaloneArena({
    env: { COIL_BOTS: "0" },
    onRun: (run) => runs.push(run),
  });
  const first = await dial(await arena.admit({ player })).spawned();
  first.steer({ heading: first.mirror.own.trail.pose.heading + 128 & 255, sequence: 5 });
  await first.until((client) => client.heard("run_stored").length > 0);
  assert.equal(first.heard("ack")[0].sequence, 5);
  assert.deepEqual(runs.map((run) => [run.player, run.score]), [[
    player,
    first.heard("run_over")[0].score,
  ]]);

  first.steer({ heading: 0, flags: RESPAWN });
  await first.spawned();
  first.ws.terminate();
  const second = await dial(`${arena.url}?resume=${first.welcome.resume}`).spawned();
  assert.equal(second.welcome.id, first.welcome.id);

  Deno.kill(arena.pid, "SIGINT");
  assert.deepEqual(await second.closed, closedAs("shutting_down"));
  await arena[Symbol.asyncDispose]();
  assert.deepEqual(runs.map(({ sequence }) => sequence), [1, 2]);
});
