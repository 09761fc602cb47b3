// Private rooms over the start command, with real sockets and no browser.
import assert from "node:assert/strict";
import { apiClient } from "../api/testing/client.ts";
import { roomClient } from "../api/testing/room_client.ts";
import { tempDir } from "../arena/report/testing/temp_dir.ts";
import { dial } from "../arena/testing/socket.ts";
import { ROUND_SECONDS_MIN } from "../protocol/private_room.ts";
import { encodeOrder } from "../protocol/wire/orders.ts";
import { arenaPids, launch } from "../tools/start/testing/launch.ts";
import { until } from "../tools/testing/until.ts";

const STEER_MS = 100, RETRY_MS = 250;
const env = { COIL_BOTS: "0", COIL_REGION: "cdg,syd", SB_REGION: "eu-west-3" };

function clientOf({ url }) {
  const api = apiClient(url);
  return { ...api, ...roomClient(api) };
}

/** Asks for tickets until the arena takes one. A player then steers straight on. */
function connect(ask, { merge, steers = true } = {}) {
  const attempt = async () => {
    const { url, arena } = (await ask()).body;
    if (!url) return null;
    const client = Object.assign(dial(url, { merge }), { arena });
    await Promise.race([client.until(({ snapshots }) => snapshots), client.closed]);
    if (client.snapshots === 0) return null;
    if (steers) {
      const steering = setInterval(() => client.steer({ heading: 0 }), STEER_MS);
      client.closed.then(() => clearInterval(steering));
    }
    return client;
  };
  return until(attempt, "an arena to take a ticket", RETRY_MS);
}

const seated = ({ mirror }) => mirror.room?.members.filter(({ id }) => id !== undefined).length;

Deno.test("a private room, over two arenas", async (t) => {
  using dir = tempDir();
  const options = { dataDir: dir.path, env, args: ["--arenas", "2"] };
  await using cleanUp = new AsyncDisposableStack();
  let coil = cleanUp.use(await launch(options)), api = clientOf(coil);
  const [host, guest, stranger] = await Promise.all([1, 2, 3].map(api.guest));
  const mode = "merge";
  const enter = (player) => connect(() => api.enter(player, code, { mode }), { merge: true });
  let code, hosting, visiting;

  await t.step(
    "a guest leaves a near arena for the room's far one, and a screen watches",
    async () => {
      const near = await connect(() => api.play(guest));
      code = await api.open(host, {
        mode,
        bots: false,
        roundSeconds: ROUND_SECONDS_MIN,
        region: "syd",
      });
      hosting = await enter(host);
      visiting = await enter(guest);
      assert.equal(visiting.arena, hosting.arena);
      assert.notEqual(visiting.arena, near.arena);
      assert.equal((await near.closed)[1], "replaced");

      const screen = await connect(() => api.watch({ mode, room: code }), {
        merge: true,
        steers: false,
      });
      await screen.until((client) => seated(client) === 2);
      assert.partialDeepStrictEqual(screen.mirror.room, {
        code,
        hostId: hosting.welcome.id,
        makerId: hosting.welcome.id,
        waiting: true,
      });
      await until(async () => (await api.read(code)).body.players === 2);
    },
  );

  await t.step("the host starts a round and locks the door", async () => {
    hosting.ws.send(encodeOrder({ kind: "start" }));
    for (const client of [hosting, visiting]) {
      await client.until(({ heard }) => heard("run_over").length);
    }
    hosting.ws.send(encodeOrder({ kind: "lock" }));
    await until(async () => await api.stateOf(code) === "locked");
    assert.equal((await api.enter(stranger, code, { mode })).body.error.code, "room_locked");
  });

  await t.step("after a restart it is still locked, and its members get back in", async () => {
    assert.equal((await coil.stop("SIGTERM")).code, 0);
    coil = cleanUp.use(await launch(options));
    api = clientOf(coil);
    const before = hosting.arena;
    [hosting, visiting] = [await enter(host), await enter(guest)];
    await visiting.until((client) => seated(client) === 2);
    assert.equal(hosting.arena, before);
    assert.partialDeepStrictEqual(visiting.mirror.room, { code, locked: true, waiting: false });
    assert.equal((await api.enter(stranger, code, { mode })).body.error.code, "room_locked");
  });

  await t.step("after a crash, the same code opens it afresh", async () => {
    const before = hosting.arena;
    Deno.kill(arenaPids(coil, 2)[0], "SIGKILL");
    await hosting.closed;
    hosting = await enter(host);
    await hosting.until((client) => seated(client) === 1);
    assert.notEqual(hosting.arena, before);
    assert.partialDeepStrictEqual(hosting.mirror.room, { code, locked: false, waiting: true });
    assert.equal((await enter(stranger)).arena, hosting.arena);
  });

  await t.step("a Grow room starts at once, and no private run counts for anything", async () => {
    const room = await api.open(host, { bots: false });
    const diver = await connect(() => api.enter(host, room));
    await until(() => diver.heard("run_over").length);
    // An arena delivers its runs in order, so the private one would be stored before this one.
    const witness = await api.guest(), wish = { mode: "grow", arena: diver.arena };
    const other = await connect(() => api.play(witness, wish));
    assert.equal(other.arena, diver.arena);
    await other.until(({ mirror, snapshots }) => mirror.own && snapshots > 15);
    await connect(() => api.enter(witness, room));
    await until(async () => (await api.me(witness)).stats.grow.runs > 0);

    const { stats, coins, today } = await api.me(host);
    assert.deepEqual([stats.grow.runs, stats.merge.runs, coins], [0, 0, 0]);
    assert.deepEqual(today.quests.filter(({ progress }) => progress !== 0), []);
    assert.equal(today.streak.days, 0);
    assert.equal((await api.me(guest)).stats.merge.runs, 0);
    assert.deepEqual((await api.call("GET /leaderboard?mode=merge")).body.runs, []);
    assert.equal(
      (await api.board()).runs.some(({ nickname }) => nickname === host.nickname),
      false,
    );
  });
});
