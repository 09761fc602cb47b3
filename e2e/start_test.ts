import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { apiClient } from "../api/testing/client.ts";
import { until } from "../tools/testing/until.ts";
import { identityClient } from "../api/testing/identity_client.ts";
import { tempDir } from "../arena/report/testing/temp_dir.ts";
import { arenaPids, launch, spawnStart } from "../tools/start/testing/launch.ts";

/** With nobody else in the arena, a run lasts until the test ends it. */
const env = { COIL_BOTS: "0" };

/** Joins an arena and resolves, still connected, once the snake has had a second to grow. */
async function startRun(api, player) {
  const socket = new WebSocket((await api.play(player)).body.url);
  let messages = 0;
  socket.onmessage = () => messages++;
  await until(() => messages > 15);
  return socket;
}

function assertGone(pid) {
  assert.throws(() => Deno.kill(pid, 0), Deno.errors.NotFound);
}

Deno.test("a taken port is reported before anything is created", async () => {
  using dir = tempDir();
  using other = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const dataDir = join(dir.path, "data");
  const { code, output } = await spawnStart(["--port", `${other.addr.port}`, "--data", dataDir])
    .ended;
  assert.match(output, new RegExp(`^Port ${other.addr.port} is already in use.*--port`));
  assert.deepEqual([code, existsSync(dataDir)], [1, false]);
});

Deno.test("one data folder, through every way of stopping", async (t) => {
  using dir = tempDir();
  const dataDir = join(dir.path, "my data, kept");
  let player;

  await t.step("Ctrl-C saves a live run and leaves no child", async () => {
    await using coil = await launch({ dataDir, env });
    const api = apiClient(coil.url);
    player = await api.guest();
    await startRun(api, player);
    assert.match(await (await fetch(coil.url)).text(), /<script/);

    // A terminal signals the whole group.
    Deno.kill(-coil.pid, "SIGINT");
    assert.equal((await coil.ended).code, 0);
    assertGone(arenaPids(coil)[0]);
    const outbox = [...Deno.readDirSync(join(dataDir, "outbox", "1"))].map(({ name }) => name);
    assert.deepEqual(outbox.filter((name) => name !== "recordings").sort(), [
      "home",
      "lock",
      "port",
    ]);
  });

  await t.step("the run and its guest survive, and a second start is refused", async () => {
    await using coil = await launch({ dataDir, env });
    const { runs } = await apiClient(coil.url).board("", player.token);
    assert.deepEqual(runs.map((run) => [run.nickname, run.mine]), [[player.nickname, true]]);

    const second = await spawnStart(["--port", "0", "--data", dataDir]).ended;
    assert.equal(second.code, 1);
    assert.match(second.output, /is in use by another Coil/);
  });

  await t.step("a dead arena is replaced, and kill -9 leaves no orphan", async () => {
    await using coil = await launch({ dataDir, env });
    const api = apiClient(coil.url);
    Deno.kill(arenaPids(coil)[0], "SIGKILL");
    await until(() => arenaPids(coil).length === 2);
    await until(async () => (await api.play(player)).status === 200);
    await startRun(api, player);

    Deno.kill(coil.pid, "SIGKILL");
    assert.match((await coil.ended).output, /runs_left_in_outbox[^]*"stopped"/);
  });

  await t.step("the next start delivers that run, and --host serves by any name", async () => {
    await using coil = await launch({ dataDir, env, args: ["--host", "0.0.0.0"] });
    const api = apiClient(coil.url.replace("127.0.0.1", "localhost"));
    assert.equal((await api.me(player)).stats.grow.runs, 2);
    await until(() => coil.output().includes("Ctrl-C"));
    const [, forPhones] = coil.output().match(/On your network: (\S+)/) ?? [];
    assert.equal(coil.output().includes("█"), forPhones !== undefined);
    assert.match((await startRun(api, player)).url, /^ws:\/\/localhost:/);
  });

  await t.step("an arena that cannot start stops the command, with its reason", async () => {
    const { code, output } = await spawnStart(["--port", "0", "--data", dataDir], {
      COIL_BOTS: "lots",
    }).ended;
    assert.equal(code, 1);
    assert.match(output, /COIL_BOTS[^]*Arena 1 could not start/);
  });
});

Deno.test("--demo has every kind of name and a moderator, and keeps nothing", async () => {
  using dir = tempDir();
  const dataDir = join(dir.path, "data");
  await using coil = await launch({ dataDir, env, args: ["--demo"] });
  const [, throwaway, email, password] = coil.output()
    .match(/data in (.+)[^]*Email: (.+)\nPassword: (.+)/);
  const api = { ...apiClient(coil.url), origin: coil.url };
  const { token } = await identityClient(api).logIn(email, password);
  const queue = () => api.call("GET /moderation/queue", { token });
  const causes = new Set((await queue()).body.rows.map(({ cause }) => cause));
  assert.deepEqual([...causes], ["held", "reported", "board", "new"]);

  const { stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["task", "moderator", "remove", email, "--data", throwaway],
  }).output();
  assert.match(new TextDecoder().decode(stdout), /is no longer a moderator/);
  assert.equal((await queue()).status, 403);

  await coil.stop();
  assert.deepEqual([existsSync(dataDir), existsSync(throwaway)], [false, false]);
});
