// One real process after another in the same folder.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { RESTART_WINDOW_MS } from "../protocol/wire/restart.ts";
import { readSave, SAVE_FILE, writeSave } from "./rooms/save_file.ts";
import { launch, spawn, until } from "./testing/process.ts";
import { dial } from "./testing/socket.ts";

const RESTARTING = [4013, "restarting"], SEAT_EXPIRED = [4005, "seat_expired"];

const saveOf = ({ settings }) => join(settings.COIL_OUTBOX_DIR, SAVE_FILE);
const recordsOf = ({ api }) => [...api.records.values()];
const isMoving = ({ snapshots }) => snapshots > 3;

async function terminate({ child, exitCode, output }) {
  child.kill("SIGTERM");
  assert.equal(await exitCode, 0, output());
}

/** A player who circles, so that the wall ends no run on a slow machine. */
async function play(url, options?) {
  const client = await dial(url, options).spawned();
  client.ws.on("message", () => {
    client.steer({ heading: (client.mirror.own?.trail.pose.heading ?? 0) + 16 & 255 });
  });
  return client;
}

Deno.test("players of both modes go on through two restarts, and each run counts once", async () => {
  await using first = await launch({ COIL_ROUND_SECONDS: "3600" });
  const urls = [await first.admit(), await first.admit({ mode: "merge" })];
  const options = [{}, { merge: true }];
  const before = await Promise.all(urls.map((url, i) => play(url, options[i])));
  for (const client of before) await client.until(isMoving);
  await terminate(first);
  for (const { closed } of before) assert.deepEqual(await closed, RESTARTING);
  const stood = recordsOf(first);
  assert.deepEqual(stood.map(({ final }) => final), [false, false]);
  const { draining, players } = first.api.reports.at(-1);
  assert.deepEqual([draining, players], [true, 2]);

  // The second is stopped while it is still paused, and the third has other settings.
  await terminate(await first.startNext());
  const third = await first.startNext({ COIL_SEATS_MAX: "50" });
  assert.deepEqual([third.boot, third.url, existsSync(saveOf(third))], [
    first.boot,
    first.url,
    false,
  ]);
  const after = await Promise.all(before.map((it, i) => play(first.resuming(it), options[i])));
  for (const [i, client] of after.entries()) {
    assert.ok(client.welcome.pausedMs > 0);
    assert.equal(client.welcome.id, before[i].welcome.id);
    // The last snapshot may have been a few ticks before the stop.
    assert.ok(client.mirror.tick - before[i].mirror.tick <= 3);
    assert.equal(
      client.mirror.score,
      stood.find(({ mode }) => mode === ["grow", "merge"][i]).score,
    );
  }
  assert.equal(after[1].mode.round.endsAtTick, before[1].mode.round.endsAtTick);
  assert.deepEqual(await dial(urls[0]).closed, [4003, "ticket_used"]);

  for (const client of after) await client.until(isMoving);
  third.child.kill("SIGINT");
  await third.exitCode;
  assert.equal(first.api.runs.length, 2);
  for (const { run, durationMs } of stood) {
    assert.ok(first.api.runs.find((final) => final.run === run).durationMs > durationMs);
  }
});

Deno.test("a run that ended just before a restart is said to be saved just after", async () => {
  await using first = await launch();
  const dead = await dial(await first.admit()).spawned();
  first.api.down = true;
  dead.steer({ heading: dead.mirror.own.trail.pose.heading });
  await dead.until((client) => client.heard("run_over").length > 0);
  await terminate(first);
  assert.ok(first.logged("runs_left_in_outbox"));
  first.api.down = false;
  // This one delivers the record as it stops, or sooner, and neither may lose the news of it.
  await terminate(await first.startNext());
  await first.startNext();
  const back = await dial(first.resuming(dead)).until((client) => client.heard("run_stored")[0]);
  assert.deepEqual([back.heard("run_stored")[0].stored, first.api.runs.length], [true, 1]);
});

/** Writes the save again with other contents, or at another time. */
function rewrite({ settings: { COIL_OUTBOX_DIR: dir } }, nowMs, changes = {}) {
  const save = readSave(dir, Date.now());
  writeSave(dir, { ...save, arena: { ...save.arena, ...changes } }, nowMs);
}

for (
  const [fault, spoil] of Object.entries({
    damaged: (arena) => truncateSync(saveOf(arena), 100),
    stale: (arena) => rewrite(arena, Date.now() - 2 * RESTART_WINDOW_MS),
    "of version 999": (arena) => rewrite(arena, Date.now(), { version: 999 }),
  })
) {
  Deno.test(`a save that is ${fault} is refused, and its run is delivered as it stood`, async () => {
    await using first = await launch();
    const client = await play(await first.admit());
    await client.until(isMoving);
    first.api.down = true;
    await terminate(first);
    first.api.down = false;
    spoil(first);

    const next = await first.startNext();
    assert.match(next.logged("save_refused").reason, new RegExp(fault));
    assert.notEqual(next.boot, first.boot);
    assert.deepEqual(await dial(first.resuming(client)).closed, SEAT_EXPIRED);
    await until(() => recordsOf(first).length === 1);
    assert.ok(!existsSync(saveOf(first)));
    await dial(await next.admit()).spawned();
  });
}

Deno.test("a save outlasts a start that fails, but is not loaded again after a kill", async () => {
  await using first = await launch();
  const client = await play(await first.admit());
  await terminate(first);
  {
    using _taken = Deno.listen({ hostname: "127.0.0.1", port: first.port });
    assert.equal(await spawn({ ...first.settings, COIL_PORT: `${first.port}` }).exitCode, 1);
  }
  const second = await first.startNext();
  assert.equal(second.logged("loaded").seats, 1);
  second.child.kill("SIGKILL");
  await second.exitCode;
  const third = await first.startNext();
  assert.notEqual(third.boot, first.boot);
  assert.deepEqual(await dial(first.resuming(client)).closed, SEAT_EXPIRED);
});

Deno.test("if the save cannot be written, the runs end as they do at SIGINT", async () => {
  await using arena = await launch();
  const client = await play(await arena.admit());
  await client.until(isMoving);
  mkdirSync(`${saveOf(arena)}.new`);
  await terminate(arena);
  assert.match(arena.logged("save_failed").error, /Cannot write/);
  assert.deepEqual(await client.closed, [4012, "shutting_down"]);
  assert.equal(arena.api.runs.length, 1);
});

Deno.test("an arena takes another port if its last one is in use", async () => {
  await using first = await launch();
  await terminate(first);
  using _taken = Deno.listen({ hostname: "127.0.0.1", port: first.port });
  const next = await first.startNext();
  await dial(await next.admit()).spawned();
});
