import assert from "node:assert/strict";
import { simulateRecording } from "../../../arena/recording/testing/simulate.ts";
import { TICK_MS } from "../../../protocol/motion/motion.ts";
import { readHeader } from "../../../protocol/recording/read.ts";
import { until } from "../../../tools/testing/until.ts";
import { Session } from "../../game/session/session.ts";
import { odometer } from "../../game/session/testing/match.ts";
import { GROW_HANDLING } from "../../modes/grow/gear.ts";
import { MergeSession } from "../../modes/merge/session.ts";
import { Playback } from "./playback.ts";
import { faultOf, Tape } from "./tape.ts";

const ID = "0123456789abcdef0123", FRAME_MS = 1000 / 60;
const MODES = {
  grow: { createSession: (send, options) => new Session(GROW_HANDLING, send, options) },
  merge: { createSession: (send, options) => new MergeSession(send, options) },
};
const RUNS = {
  grow: simulateRecording({ mode: "grow", seconds: 90 }),
  merge: simulateRecording({ mode: "merge", seconds: 60 }),
};

/** Answers as the API does. `ranges` lists those that were asked for. */
function serve(run, { bytes = run.bytes, cast = run.cast.map((_, n) => `Name ${n}`) } = {}) {
  const server = {
    down: false,
    ranges: [],
    async send(path, { headers }) {
      await Promise.resolve();
      if (path.includes("/run")) return Response.json({ ...run, bytes: undefined, cast });
      const [start, last] = headers.Range.match(/\d+/g).map(Number);
      server.ranges.push([start, last + 1]);
      if (server.down) throw new TypeError("Failed to fetch");
      return start < bytes.length
        ? new Response(bytes.slice(start, last + 1), { status: 206 })
        : new Response(null, { status: 416 });
    },
  };
  return server;
}

async function open(run, server = serve(run)) {
  const playback = new Playback(await Tape.open(ID, server.send), MODES[run.mode]);
  playback.seek(0);
  await settled(playback);
  return playback;
}

const settled = (playback) => until(() => playback.state.value !== "loading", "a part", 1);

/** Plays frames until `at`, the end or a fault, and calls `look` after each. */
async function playTo(playback, at = Infinity, look = () => {}) {
  while (playback.state.value === "ready" && playback.at.value < at - 1e-6) {
    const leftMs = (at - playback.at.value) * TICK_MS / playback.speed.value;
    playback.advance(Math.min(FRAME_MS, leftMs));
    if (playback.state.value === "loading") await settled(playback);
    look();
  }
}

/** What is on show, to the millimetre. */
function picture({ session: { cast, score } }) {
  const heads = cast.actors.map((
    { snake, x, y },
  ) => [snake.profile.id, Math.round(x), Math.round(y)]);
  return { score: score.value, heads: heads.sort((a, b) => a[0] - b[0]) };
}

for (const run of Object.values(RUNS)) {
  Deno.test(`a run of ${run.mode} plays to its stored score, with no life of its own`, async () => {
    const playback = await open(run), { session } = playback;
    playback.speed.value = 4;
    await playTo(playback, Infinity, () => assert.equal(session.cast.steered, undefined));
    assert.equal(playback.state.value, "ended");
    assert.equal(session.score.value, run.score);
    assert.equal(session.life.value.state, "waiting");
  });

  Deno.test(`a seek either way in ${run.mode} shows what playing up to there does`, async () => {
    const played = await open(run), sought = await open(run), pictures = new Map();
    for (const at of [41.5, 700.25, 1333.5]) {
      await playTo(played, at);
      pictures.set(at, picture(played));
    }
    for (const at of [1333.5, 41.5, 700.25]) {
      sought.seek(at);
      await settled(sought);
      assert.deepEqual(picture(sought), pictures.get(at));
    }
  });
}

Deno.test("the followed snake glides from part to part, and a pause holds it still", async () => {
  const playback = await open(RUNS.grow), { own } = playback.session.cast, moved = odometer(own);
  const steps = [];
  await playTo(playback, playback.tape.header.parts[3].at + 30, () => steps.push(moved()));
  assert.equal(playback.session.cast.own, own);
  assert.ok(Math.max(...steps) < 250, `${Math.max(...steps)} mm in a frame`);
  const { nowMs } = playback.session;
  playback.toggle();
  playback.advance(1000);
  assert.deepEqual([moved(), playback.session.nowMs], [0, nowMs]);
});

Deno.test("a seek asks for its own part first, and a drag not for all that it crosses", async () => {
  const server = serve(RUNS.grow), playback = await open(RUNS.grow, server);
  const { parts } = playback.tape.header, last = parts.at(-2);
  playback.held = true;
  server.ranges.length = 0;
  for (let at = 0; at < last.at + 10; at += 5) playback.seek(at);
  await settled(playback);
  assert.deepEqual(server.ranges.at(-1), [last.start, last.end]);
  assert.ok(server.ranges.length <= 3, `${server.ranges.length} requests`);
});

Deno.test("people have the names of the lookup, and one who is gone a neutral word", async () => {
  const run = RUNS.grow,
    name = async (cast) => (await open(run, serve(run, { cast }))).session.followed.value.nickname;
  assert.equal(await name(run.cast.map(() => "Anna")), "Anna");
  assert.equal(await name(run.cast.map(() => null)), "Player");
});

Deno.test("a lost connection stops play where the parts end, and a retry goes on", async () => {
  const server = serve(RUNS.grow), playback = await open(RUNS.grow, server);
  server.down = true;
  await playTo(playback);
  assert.equal(playback.state.value.code, "network");
  assert.ok(server.ranges.length < 10, `${server.ranges.length} requests`);
  server.down = false;
  playback.seek(playback.at.value);
  await settled(playback);
  await playTo(playback);
  assert.equal(playback.session.score.value, RUNS.grow.score);
});

Deno.test("bad bytes are named for what is wrong with them", async () => {
  const run = RUNS.grow, { bytes } = run, { start } = readHeader(bytes).parts.at(-2);
  const faultIn = async (bytes) => {
    const playback = await open(run, serve(run, { bytes })).catch(faultOf);
    if (!(playback instanceof Playback)) return playback.code;
    await playTo(playback);
    return playback.state.value.code;
  };
  for (const length of [0, 20, start, start + 5]) {
    assert.equal(await faultIn(bytes.slice(0, length)), "cut", `${length} bytes`);
  }
  for (const at of [0, 20, start + 5]) {
    assert.equal(await faultIn(bytes.with(at, bytes[at] ^ 1)), "damaged", `byte ${at}`);
  }
  assert.equal(await faultIn(bytes.with(4, 200)), "newer");
  assert.equal((await Tape.open("../me", serve(run).send).catch(faultOf)).code, "not_found");
});
