// The real process as an operator sees it: signals, health, metrics and the log.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SOCKET_PATHS } from "./socket/sockets.ts";
import { launch, spawn, until } from "./testing/process.ts";
import { dial } from "./testing/socket.ts";

const SHUTTING_DOWN = [4012, "shutting_down"];

Deno.test("an arena shows its health and metrics, logs no secret, and at SIGINT ends every run", async () => {
  const lists = () => `${crypto.randomUUID()},${crypto.randomUUID()}`;
  await using arena = await launch({
    COIL_SEATS_MAX: "2",
    COIL_TICKET_SECRET: lists(),
    COIL_REPORT_SECRET: lists(),
  });
  const urls = [await arena.admit(), await arena.admit({ mode: "merge" })];
  const clients = await Promise.all([
    dial(urls[0]).spawned(),
    dial(urls[1], { merge: true }).spawned(),
  ]);
  assert.deepEqual(await dial(await arena.admit()).closed, [4010, "full"]);
  await dial(urls[0]).closed;
  assert.equal(await arena.health(), "ok\n");

  const metrics = await arena.metrics();
  const counts = { players: 2, rooms: 2, recording: 1, reports_failing: 0 };
  for (const reason of ["full", "ticket_used"]) counts[`refusals_total{reason="${reason}"}`] = 1;
  for (const [name, count] of Object.entries(counts)) assert.equal(metrics[name], count, name);
  for (
    const name of ["tick_seconds_count", "snapshots_total", "snapshot_bytes_total", "heap_bytes"]
  ) {
    assert.ok(metrics[name] > 0, name);
  }

  arena.child.kill("SIGINT");
  for (const client of clients) assert.deepEqual(await client.closed, SHUTTING_DOWN);
  assert.equal(await arena.exitCode, 0);
  assert.deepEqual(arena.api.runs.map(({ mode }) => mode).sort(), ["grow", "merge"]);
  assert.equal(arena.logged("saving"), undefined);

  assert.ok(arena.logged("stopped"));
  const { COIL_TICKET_SECRET, COIL_REPORT_SECRET } = arena.settings;
  const secrets = [
    ...`${COIL_TICKET_SECRET},${COIL_REPORT_SECRET}`.split(","),
    ...urls.flatMap((url) => url.split("ticket=")[1].split(".")),
    ...clients.map(({ welcome }) => welcome.resume),
  ];
  for (const secret of secrets) assert.ok(!arena.output().includes(secret));
});

for (const path of SOCKET_PATHS) {
  Deno.test(`on ${path}, an arena says so, can load no library, and keeps a seat through a restart`, async () => {
    await using arena = await launch({ COIL_SOCKETS: path }, [
      "-A",
      `--preload=${import.meta.resolve("./testing/load_library.ts")}`,
    ]);
    assert.equal(arena.logged("listening").sockets, path);
    arena.child.kill("SIGUSR2");
    await until(() => arena.logged("library"));
    assert.equal(arena.logged("library").error, "NotCapable");

    const player = await dial(await arena.admit()).spawned();
    const spectator = await dial(await arena.admitSpectator()).until(({ snapshots }) => snapshots);
    arena.child.kill("SIGTERM");
    for (const { closed } of [player, spectator]) {
      assert.deepEqual(await closed, [4013, "restarting"]);
    }
    assert.equal(await arena.exitCode, 0);
    const next = await arena.startNext({ COIL_SOCKETS: SOCKET_PATHS[0] });
    const back = await dial(next.resuming(player)).until(({ welcome }) => welcome);
    assert.equal(back.welcome.id, player.welcome.id);
  });
}

Deno.test("an empty arena exits at once on SIGTERM, and says that it admits nobody", async () => {
  await using arena = await launch();
  await until(() => arena.api.reports.length > 0);
  arena.child.kill("SIGTERM");
  assert.equal(await arena.exitCode, 0);
  assert.deepEqual([arena.api.reports[0].admitting, arena.api.reports.at(-1).admitting], [
    true,
    false,
  ]);
});

Deno.test("with the API down, a run that SIGINT ends stays on disk", async () => {
  await using arena = await launch();
  const player = crypto.randomUUID(), dir = arena.settings.COIL_OUTBOX_DIR;
  const client = await dial(await arena.admit({ player })).spawned();
  arena.api.down = true;
  arena.child.kill("SIGINT");
  assert.deepEqual([await client.closed, await arena.exitCode], [SHUTTING_DOWN, 0]);
  assert.deepEqual(client.heard("run_stored"), []);
  assert.ok(
    readdirSync(dir).some((name) => readFileSync(join(dir, name), "utf8").includes(player)),
  );
  assert.ok(arena.logged("reports_failing"));
  assert.ok(!arena.output().includes(arena.settings.COIL_REPORT_SECRET));
});

Deno.test("evictions free seats, whose runs overfill the outbox, and players hear of that", async () => {
  await using arena = await launch({ COIL_OUTBOX_BYTES_MAX: "700" });
  const players = Array.from({ length: 6 }, () => crypto.randomUUID());
  const [stayer, ...leavers] = await Promise.all(
    players.map(async (player) => dial(await arena.admit({ player, issue: 1 })).spawned()),
  );
  arena.api.evictions = players.slice(1).map((player) => ({ player, issue: 2 }));
  const { length } = arena.api.reports;
  await until(() => arena.api.reports.length > length);
  arena.api.down = true;
  for (const { closed } of leavers) assert.deepEqual(await closed, [4030, "replaced"]);
  await stayer.until(({ mirror }) => !mirror.recording);
  await until(async () => (await arena.metrics()).reports_failing === 1);
  const { outbox_bytes, recording, runs_refused_total } = await arena.metrics();
  assert.ok(outbox_bytes > 700 && recording === 0 && runs_refused_total === 0);
  arena.api.down = false;
  await stayer.until(({ mirror }) => mirror.recording);
  await until(() =>
    players.slice(1).every((id) => arena.api.runs.some(({ player }) => player === id))
  );
});

Deno.test("an uncaught error is logged as JSON, and live runs are saved before the exit", async () => {
  await using arena = await launch({}, [
    "-A",
    `--preload=${import.meta.resolve("./testing/crash.ts")}`,
  ]);
  const client = await dial(await arena.admit()).spawned();
  arena.child.kill("SIGUSR2");
  assert.deepEqual([await client.closed, await arena.exitCode], [SHUTTING_DOWN, 1]);
  assert.deepEqual([arena.logged("crashed").error, arena.api.runs.length], ["A bug", 1]);
  assert.match(arena.output(), /"error":"A bug that nobody awaits"/);
  if (Deno.build.os === "linux") assert.ok(arena.logged("listening").openFiles >= 256);
});

Deno.test("bad settings stop the start with a line of JSON that names each, and quotes none", async () => {
  const env = {
    COIL_API_URL: "nowhere",
    COIL_TICKET_SECRET: `${crypto.randomUUID()},hunter2`,
    COIL_BOTS: "-1",
    COIL_START_LENGTHS_M: "2,x",
  };
  const { exitCode, logged, output } = spawn(env);
  assert.equal(await exitCode, 1);
  for (const name of [...Object.keys(env), "COIL_REPORT_SECRET: is not set"]) {
    assert.ok(logged("failed").error.includes(name), output());
  }
  assert.doesNotMatch(output(), /hunter2/);
});
