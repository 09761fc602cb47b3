import assert from "node:assert/strict";
import { DROPPED_TICKS } from "../../../arena/rooms/seats.ts";
import { LAG_DROP_TICKS } from "../../../arena/socket/link.ts";
import { MalformedMessage, Writer } from "../../../protocol/wire/bytes.ts";
import { TICK_MS } from "../../../protocol/motion/motion.ts";
import { RESTART_WINDOW_MS } from "../../../protocol/wire/restart.ts";
import { writeWelcome } from "../../../protocol/welcome.ts";
import { ApiError } from "../../api/transport.ts";
import { Backoff, MOVING, RESUMING } from "./backoff.ts";
import { CONNECT_MS, Connection, QUIET_MS, SILENCE_MS } from "./connection.ts";

const TICKET = "ws://arena/?machine=7&ticket=once", RESUME = "ws://arena/?machine=7&resume=again";

/** A connection over made-up sockets and a made-up clock. It has asked for its first ticket. */
async function setUp(onSnapshot = () => {}, waitsOut = undefined) {
  const real = { setTimeout, clearTimeout }, { now } = Date;
  let timer;
  const link = {
    nowMs: 0,
    sockets: [],
    /** When each ticket was asked for. */
    asked: [],
    apiError: undefined,
    /** What the API says of the arena, and how often it was asked. */
    arena: "running",
    checks: 0,
    /** Whether the arena answers over HTTP, and how often it was tried. */
    listening: true,
    probes: 0,
    admissions: [],
    connection: new Connection({
      ticket() {
        link.asked.push(link.nowMs);
        return link.apiError
          ? Promise.reject(new ApiError(link.apiError))
          : Promise.resolve(TICKET);
      },
      arenaState() {
        link.checks++;
        return Promise.resolve(link.arena);
      },
      onAdmitted: (admission) => link.admissions.push(admission),
      onSnapshot,
      waitsOut,
    }, {
      createSocket(url) {
        const socket = { url, close: (code) => socket.closed = code ?? "no code" };
        link.sockets.push(socket);
        return socket;
      },
      isListening() {
        link.probes++;
        return Promise.resolve(link.listening);
      },
    }),
    status: () => link.connection.status.value,
    state: () => link.status().state,
    waiting: () => timer !== undefined,
    receive: (bytes) => link.sockets.at(-1).onmessage({ data: bytes.buffer }),
    /** Await it to let the API answer. */
    close: (reason = "") => link.sockets.at(-1).onclose({ reason }),
    admit(pausedMs = 0, resume = "again") {
      const out = new Writer(new Uint8Array(32));
      writeWelcome(out, { id: 3, resume, pausedMs });
      link.receive(out.finish());
      link.receive(Uint8Array.of(0, 1));
    },
    /** Runs the connection's one timer, and returns its delay. */
    async expire() {
      const { act, delayMs } = timer;
      timer = undefined;
      link.nowMs += delayMs;
      await act();
      return delayMs;
    },
    [Symbol.dispose]() {
      Object.assign(globalThis, real);
      Date.now = now;
      delete performance.now;
    },
  };
  globalThis.setTimeout = (act, delayMs) => timer = { act, delayMs };
  globalThis.clearTimeout = () => timer = undefined;
  Date.now = performance.now = () => link.nowMs;
  await link.connection.join();
  return link;
}

async function playing() {
  const link = await setUp();
  link.admit();
  return link;
}

const failed = (reason, source = "link") => ({ state: "failed", source, reason });

Deno.test("silence is announced within 3 s, and a link that was only held up goes on", async () => {
  using link = await playing();
  assert.ok(await link.expire() <= 3000);
  assert.equal(link.state(), "resuming");
  link.receive(Uint8Array.of(2));
  assert.deepEqual([link.state(), link.sockets.length], ["open", 1]);
});

Deno.test("silence is counted from the last message", async () => {
  using link = await playing();
  link.nowMs = 400;
  link.receive(Uint8Array.of(2));
  await link.expire();
  assert.deepEqual([link.state(), link.nowMs], ["resuming", 400 + QUIET_MS]);
});

Deno.test("a silent link is given up, and the seat is resumed without the API", async () => {
  using link = await playing();
  assert.equal(await link.expire() + await link.expire(), SILENCE_MS);
  assert.equal(link.sockets[0].closed, "no code");
  await link.expire();
  link.admit();
  assert.deepEqual([link.sockets[1].url, link.state(), link.asked.length], [RESUME, "open", 1]);
});

Deno.test("resuming goes on for as long as a seat can live, and then says why not", async () => {
  for (const hanging of [false, true]) {
    using link = await playing();
    link.close();
    while (link.waiting()) {
      await link.expire();
      if (hanging) assert.equal(await link.expire(), CONNECT_MS);
      else link.close();
    }
    assert.ok(link.nowMs > (LAG_DROP_TICKS + DROPPED_TICKS) * TICK_MS + RESTART_WINDOW_MS);
    assert.ok(link.nowMs < 120_000 && link.sockets.length < 80);
    assert.deepEqual(link.status(), failed("unreachable"));
  }
});

Deno.test("pauses are spread out, grow, and stay under their limit", () => {
  for (const schedule of [RESUMING, MOVING]) {
    const clients = Array.from({ length: 2000 }, () => new Backoff(schedule));
    const pauses = () => clients.map((client) => client.next());
    const first = pauses(), second = pauses();
    for (let fifth = 0; fifth < 5; fifth++) {
      const count = first.filter((ms) => Math.floor(5 * ms / schedule.spreadMs) === fifth).length;
      assert.ok(count > 250 && count < 550, `${count} in one fifth of the spread`);
    }
    for (let i = 0; i < 10; i++) pauses();
    const late = pauses();
    assert.ok(Math.max(...second) < Math.min(...late) && Math.max(...late) <= schedule.longestMs);
    assert.ok(new Set(late).size > 1000);
  }
});

Deno.test("a refusal is final, unless the seat is still there", async () => {
  const states = {
    replaced: "failed",
    seat_expired: "failed",
    deleted: "failed",
    wrong_arena: "resuming",
    unresponsive: "resuming",
    too_many_messages: "resuming",
  };
  for (const [reason, state] of Object.entries(states)) {
    using link = await playing();
    await link.close(reason);
    assert.equal(link.state(), state);
  }
});

Deno.test("a page that wakes tries at once, however long it slept", async () => {
  using link = await playing();
  link.connection.wake();
  assert.equal(link.sockets.length, 1);
  link.connection.suspend();
  assert.deepEqual([link.sockets[0].closed, link.waiting()], ["no code", false]);
  link.nowMs += 3_600_000;
  link.connection.wake();
  // This one is stuck, as on a radio that is still waking.
  link.connection.wake();
  assert.deepEqual(link.sockets.map(({ closed }) => !!closed), [true, true, false]);
  await link.close("seat_expired");
  assert.deepEqual(link.status(), failed("seat_expired"));
});

Deno.test("a stopping arena is left for another, however many tries that takes", async () => {
  using link = await playing();
  link.close("shutting_down");
  assert.deepEqual([link.state(), link.asked.length], ["moving", 1]);
  for (link.apiError of ["no_arena", "network", "arenas_full"]) await link.expire();
  link.apiError = undefined;
  for (const refusal of ["shutting_down", "full", ""]) {
    await link.expire();
    link.close(refusal);
    assert.equal(link.state(), "moving");
  }
  await link.expire();
  link.admit();
  assert.deepEqual([link.state(), link.asked.length], ["open", 8]);
});

Deno.test("a move ends at a ban, or after some minutes with no arena", async () => {
  for (const [code, asksMax] of [["player_banned", 2], ["no_arena", 80]]) {
    using link = await playing();
    link.apiError = code;
    link.close("shutting_down");
    while (link.waiting()) await link.expire();
    assert.deepEqual(link.status(), failed(code, "api"));
    assert.ok(link.asked.length <= asksMax);
  }
});

Deno.test("an arena that the API knows to have stopped is left after one failed try", async () => {
  for (const refusal of ["", "wrong_arena", "seat_expired"]) {
    using link = await playing();
    link.arena = "stopped";
    await link.close();
    assert.deepEqual([link.state(), link.checks], ["resuming", 0]);
    await link.expire();
    await link.close(refusal);
    assert.equal(link.state(), "moving");
    await link.expire();
    link.admit();
    assert.deepEqual([link.state(), link.sockets.at(-1).url], ["open", TICKET]);
    assert.ok(link.nowMs <= RESUMING.spreadMs + MOVING.spreadMs);
  }
});

Deno.test("the API's word comes too late for a player who is back, or has left", async () => {
  for (const act of [(link) => link.admit(), (link) => link.connection.leave()]) {
    using link = await playing();
    const answer = Promise.withResolvers();
    link.arena = answer.promise;
    for (let i = 0; i < 2; i++) {
      link.close();
      await link.expire();
    }
    act(link);
    await answer.resolve("stopped");
    await answer.promise;
    assert.deepEqual([link.checks, link.state() === "moving"], [1, false]);
  }
});

/** Lets the tries at an arena that is down go on for a time, or until they stop. */
async function waitWhileDown(link, forMs) {
  const untilMs = link.nowMs + forMs;
  link.listening = false;
  while (link.nowMs < untilMs && link.state() === "restarting") await link.expire();
  link.listening = true;
}

const movedByRestart = { state: "moving", cause: "restarted" };

Deno.test("a restart is waited out, with about two tries a second and no socket until it listens", async () => {
  using link = await playing();
  link.close("restarting");
  await waitWhileDown(link, 50_000);
  assert.ok(link.probes > 85 && link.probes < 120, `${link.probes} tries`);
  assert.ok(link.checks <= 6, `${link.checks} calls of the API`);
  assert.deepEqual([link.state(), link.sockets.length], ["restarting", 1]);
  await link.expire();
  link.admit(4000);
  assert.deepEqual([link.state(), link.sockets[1].url, link.asked.length], ["open", RESUME, 1]);
});

Deno.test("refusals during a restart neither end the wait nor make it longer", async () => {
  for (const refusal of ["restarting", "wrong_arena", ""]) {
    using link = await playing();
    link.arena = "stopped";
    link.close("restarting");
    while (link.state() === "restarting") {
      await link.expire();
      await link.close(refusal);
    }
    assert.deepEqual(link.status(), movedByRestart);
    assert.ok(link.nowMs > RESTART_WINDOW_MS && link.nowMs < RESTART_WINDOW_MS + 1000);
  }
});

Deno.test("a restart that lost the games moves the player at once", async () => {
  using link = await playing();
  link.close("restarting");
  await link.expire();
  link.close("seat_expired");
  assert.deepEqual(link.status(), movedByRestart);
  await link.expire();
  assert.equal(link.sockets.at(-1).url, TICKET);
});

Deno.test("the wait for a restart ends early when the API has settled the arena's runs", async () => {
  using link = await playing();
  link.arena = "settled";
  link.close("restarting");
  await waitWhileDown(link, 20_000);
  assert.deepEqual(link.status(), movedByRestart);
});

Deno.test("a page that is reloaded during a restart waits only for what is left of it", async () => {
  using link = await setUp();
  link.nowMs = 51_000;
  link.connection.resume(RESUME, 1000);
  link.close();
  await waitWhileDown(link, 9000);
  assert.deepEqual(link.status(), { state: "restarting", sinceMs: 1000 });
  await waitWhileDown(link, 2000);
  assert.deepEqual(link.status(), movedByRestart);
});

Deno.test("a page that slept through a restart tries its seat once before it gives up", async () => {
  using link = await playing();
  link.close("restarting");
  link.nowMs += RESTART_WINDOW_MS + 10_000;
  link.connection.wake();
  link.admit();
  assert.deepEqual([link.state(), link.sockets[1].url], ["open", RESUME]);
});

Deno.test("an arena that answers late is not joined by a player who has left, or is back", async () => {
  const wake = (link) => (link.connection.wake(), link.admit());
  for (const [act, sockets] of [[(link) => link.connection.leave(), 1], [wake, 2]]) {
    using link = await playing();
    const answer = Promise.withResolvers();
    link.listening = answer.promise;
    link.close("restarting");
    const trying = link.expire();
    act(link);
    answer.resolve(true);
    await trying;
    assert.equal(link.sockets.length, sockets);
  }
});

Deno.test("an HTTP request that hangs during a restart is given up, and made again", async () => {
  using link = await playing();
  link.listening = new Promise(() => {});
  link.close("restarting");
  link.expire();
  assert.equal(await link.expire(), CONNECT_MS);
  link.listening = true;
  await link.expire();
  assert.equal(link.sockets.at(-1).url, RESUME);
});

Deno.test("a ticket that meets a restarting arena is followed by another", async () => {
  using link = await setUp();
  link.close("restarting");
  await link.expire();
  link.admit(3000);
  assert.deepEqual([link.state(), link.asked.length], ["open", 2]);
});

Deno.test("a paused arena's silence is no lost link, until the pause should have ended", async () => {
  using link = await playing();
  link.close();
  await link.expire();
  const untilMs = link.nowMs + 5000;
  link.admit(5000);
  assert.deepEqual([link.state(), link.admissions[1].pausedUntilMs], ["open", untilMs]);
  await link.expire();
  assert.equal(link.state(), "resuming");
  assert.equal(Math.round(link.nowMs - untilMs), QUIET_MS);
});

Deno.test("a new ticket that fails leaves the player in their seat", async () => {
  using link = await playing();
  link.apiError = "network";
  await link.connection.join();
  assert.deepEqual([link.state(), link.sockets[0].closed], ["open", undefined]);
  link.apiError = undefined;
  await link.connection.join();
  link.close("full");
  await link.expire();
  assert.equal(link.sockets.at(-1).url, RESUME);
});

Deno.test("a first try that fails is explained at once", async () => {
  using link = await setUp();
  link.close("full");
  assert.deepEqual([link.status(), link.waiting()], [failed("full"), false]);
});

Deno.test("another version of the protocol ends the connection", async () => {
  using link = await setUp();
  link.receive(Uint8Array.of(255));
  assert.deepEqual([link.status(), link.waiting()], [failed("protocol_mismatch"), false]);
});

Deno.test("a snapshot that cannot be read starts a new socket", async () => {
  using link = await setUp(() => {
    throw new MalformedMessage();
  });
  link.admit();
  assert.equal(link.state(), "resuming");
});

Deno.test("leaving closes with code 1000, and a ticket that comes after is not used", async () => {
  using link = await playing();
  const joining = link.connection.join();
  link.connection.leave();
  await joining;
  assert.deepEqual([link.sockets.map(({ closed }) => closed), link.waiting()], [[1000], false]);
});

Deno.test("a spectator, who has no seat, takes a new ticket after each lost link", async () => {
  using link = await setUp();
  link.admit(0, "");
  for (const reason of ["", "restarting", "shutting_down", "overloaded"]) {
    link.close(reason);
    assert.deepEqual(link.status(), { state: "resuming", reason: reason || "unreachable" });
    await link.expire();
    assert.equal(link.sockets.at(-1).url, TICKET);
    link.admit(0, "");
    assert.equal(link.state(), "open");
  }
  link.connection.suspend();
  link.connection.wake();
  assert.equal(link.asked.length, 6);
});

Deno.test("a first refusal that the host waits out is tried again, and afresh after giving up", async () => {
  using link = await setUp(undefined, ["overloaded", "spectators_full"]);
  link.close("overloaded");
  assert.deepEqual(link.status(), { state: "resuming", reason: "overloaded" });
  link.apiError = "spectators_full";
  while (link.state() !== "failed") await link.expire();
  assert.ok(link.nowMs > MOVING.giveUpMs);
  await link.connection.join();
  assert.deepEqual(link.status(), { state: "resuming", reason: "spectators_full" });
  link.apiError = undefined;
  await link.expire();
  link.admit(0, "");
  assert.equal(link.state(), "open");
});

Deno.test("a private room's refusal is told at once, to a member and to a spectator", async () => {
  for (const [resume, reason] of [["again", "room_removed"], ["", "room_closed"]]) {
    using link = await setUp();
    link.admit(0, resume);
    link.close(reason);
    assert.deepEqual(link.status(), { state: "failed", source: "link", reason });
    assert.ok(!link.waiting());
  }
});

Deno.test("a member whose arena has closed stops trying once the room has too", async () => {
  using link = await playing();
  link.close("shutting_down");
  link.apiError = "room_closed";
  await link.expire();
  assert.deepEqual(link.status(), { state: "failed", source: "api", reason: "room_closed" });
});
