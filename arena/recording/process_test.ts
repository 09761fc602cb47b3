// Real arena processes, one after another in the same folder, and the real API.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { openBackend, SECRETS } from "../../api/testing/backend.ts";
import { MODE_NAMES } from "../../protocol/modes/list.ts";
import { launch, until } from "../testing/process.ts";
import { dial } from "../testing/socket.ts";
import { replay } from "./testing/replay.ts";

/** A player who circles, so that the wall ends no run on a slow machine. */
async function play(url, mode) {
  const client = await dial(url, mode === "merge" ? { merge: true } : {}).spawned();
  client.ws.on("message", () => {
    client.steer({ heading: (client.mirror.own?.trail.pose.heading ?? 0) + 16 & 255 });
  });
  return await client.until(({ snapshots }) => snapshots > 10);
}

async function end({ child, exitCode, output }, signal) {
  child.kill(signal);
  assert.equal(await exitCode, 0, output());
}

Deno.test("a top run's recording outlasts a restart and an outage, and reaches its board", async () => {
  const backend = await openBackend();
  await using _backend = { [Symbol.asyncDispose]: () => backend.close() };
  const { COIL_REPORT_SECRET } = SECRETS, COIL_API_URL = backend.apiUrl;
  await using first = await launch({
    COIL_API_URL,
    COIL_REPORT_SECRET,
    COIL_ROUND_SECONDS: "3600",
  });
  const files = () => readdirSync(join(first.settings.COIL_OUTBOX_DIR, "recordings")).length;
  const before = [];
  for (const mode of MODE_NAMES) {
    before.push(await play(await first.admit({ player: (await backend.guest()).id, mode }), mode));
  }
  assert.equal((await first.metrics()).recorders, MODE_NAMES.length);
  await end(first, "SIGTERM");

  backend.network.intercept = () => new Response("Down", { status: 503 });
  const second = await first.startNext();
  const after = await Promise.all(
    MODE_NAMES.map((mode, i) => play(first.resuming(before[i]), mode)),
  );
  for (const { ws } of after) ws.close(1000);
  await until(async () => (await second.metrics()).shelf_recordings === MODE_NAMES.length);
  await end(second, "SIGINT");
  assert.equal(files(), MODE_NAMES.length);

  backend.network.intercept = null;
  const third = await first.startNext();
  for (const [i, mode] of MODE_NAMES.entries()) {
    const run = await until(
      async () => {
        const [run] = (await backend.call(`GET /leaderboard?mode=${mode}`)).body.runs;
        return run?.recording && run;
      },
      "a recording",
      200,
    );
    const { header, mirror } = replay(await (await fetch(run.recording)).bytes());
    assert.deepEqual([mirror.score, header.cuts], [run.score, []]);
    assert.ok(header.parts[0].tick < before[i].mirror.tick && mirror.tick >= after[i].mirror.tick);
  }
  await until(() => files() === 0);
  assert.equal((await third.metrics())['recordings_total{fate="uploaded"}'], MODE_NAMES.length);
});
