import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import postgres from "postgres";
import { runRecord } from "../api/testing/backend.ts";
import { apiClient } from "../api/testing/client.ts";
import { until } from "../tools/testing/until.ts";
import { identityClient } from "../api/testing/identity_client.ts";
import { tempDir } from "../arena/report/testing/temp_dir.ts";
import { startCluster } from "../tools/postgres/cluster.ts";
import { arenaPids, launch, spawnStart } from "../tools/start/testing/launch.ts";

/** Asks /play until it answers, and resolves once the arena has let the player in. */
function sit(api, player, body = {}) {
  return until(async () => {
    const { url, arena } = (await api.play(player, { mode: "grow", ...body })).body;
    if (!url) return null;
    const socket = new WebSocket(url),
      seat = { arena, port: new URL(url).port, socket, closed: null };
    return await new Promise((resolve) => {
      socket.onmessage = () => resolve(seat);
      socket.onclose = ({ reason }) => (seat.closed = reason || "cut", resolve(null));
    });
  });
}

Deno.test("three arenas", async (t) => {
  using dir = tempDir();
  const env = {
    COIL_BOTS: "0",
    COIL_SEATS_MAX: "3",
    COIL_REGION: "cdg,fra,syd",
    SB_REGION: "eu-west-3",
  };
  await using coil = await launch({ dataDir: dir.path, env, args: ["--arenas", "3"] });
  const api = apiClient(coil.url);
  const [ann, bob, ...others] = await Promise.all(Array.from({ length: 7 }, api.guest));
  const party = "k3v9x2m7q1", seats = [];
  let far;

  await t.step(
    "the nearest fills first, then its neighbour; a request may name a region",
    async () => {
      for (const player of others.slice(0, 4)) seats.push(await sit(api, player));
      far = await sit(api, ann, { region: "ap-southeast-2", party });
      const ports = [...seats, far].map(({ port }) => port);
      assert.deepEqual(ports.map((port) => ports.indexOf(port)), [0, 0, 0, 3, 4]);
    },
  );

  await t.step("a friend's link leads to the far arena, and evicts the older seat", async () => {
    const older = await sit(api, bob), newer = await sit(api, bob, { party });
    assert.deepEqual([older.port, newer.port], [seats[3].port, far.port]);
    assert.equal(await until(() => older.closed), "replaced");
    assert.deepEqual([newer, far, ...seats].filter(({ closed }) => closed), []);
  });

  await t.step("a killed arena is replaced, and the friends meet again in it", async () => {
    Deno.kill(arenaPids(coil, 3)[0], "SIGKILL");
    await until(() => far.closed && arenaPids(coil, 3).length === 2);
    // The successor has the same port, so only the API's name for it is new.
    const known = [seats[0].arena, seats[3].arena, far.arena];
    const successor = await until(async () => {
      const { arena } = (await api.play(await api.guest(), { mode: "grow", region: "syd" })).body;
      return !known.includes(arena) && arena;
    });
    const again = [await sit(api, ann, { region: "syd", party }), await sit(api, bob, { party })];
    assert.deepEqual(again.map(({ arena }) => arena), [successor, successor]);
    assert.deepEqual(seats.filter(({ closed }) => closed), []);
  });

  await t.step(
    "Ctrl-C stops them all, and a start with one arena empties every outbox",
    async () => {
      Deno.kill(-coil.pid, "SIGINT");
      assert.equal((await coil.ended).code, 0);
      const absent = others[4];
      const left = join(dir.path, "outbox", "3", `000000000001_${crypto.randomUUID()}.jsonl`);
      await Deno.writeTextFile(left, JSON.stringify(runRecord(absent.id, 1)) + "\n");

      await using smaller = await launch({ dataDir: dir.path, env });
      await until(() => !existsSync(left));
      for (const player of [absent, ...others.slice(0, 4)]) {
        assert.equal((await apiClient(smaller.url).me(player)).stats.grow.runs, 1);
      }
    },
  );
});

Deno.test("--database keeps players, accounts and runs on a PostgreSQL server", {
  ignore: !Deno.env.has("COIL_TEST_DATABASE_URL"),
}, async () => {
  using dir = tempDir();
  await using cluster = await startCluster({ fsync: "off" });
  const options = { dataDir: dir.path, env: { COIL_BOTS: "0" }, args: ["--database", cluster.url] };
  let account;
  {
    await using coil = await launch(options);
    const api = { ...apiClient(coil.url), origin: coil.url };
    const { signUp, attach } = identityClient(api);
    await attach(account = await signUp(), await api.guest());
    const { socket } = await sit(api, account);
    let messages = 0;
    socket.onmessage = () => messages++;
    await until(() => messages > 15);
  }
  await using coil = await launch(options);
  assert.equal((await apiClient(coil.url).me(account)).stats.grow.runs, 1);
  const sql = postgres(cluster.url);
  assert.equal((await sql`select from recent_runs`.finally(sql.end)).length, 1);
  assert.equal(existsSync(join(dir.path, "database")), false);

  const wrong = Object.assign(new URL(cluster.url), { password: "hunter2" }).href;
  const { code, output } = await spawnStart(
    ["--port", "0", "--data", join(dir.path, "other"), "--database", wrong],
  ).ended;
  assert.match(output, /Cannot use the database 127.0.0.1:\d+\/postgres: password auth/);
  assert.deepEqual([code, output.includes("hunter2")], [1, false]);
});
