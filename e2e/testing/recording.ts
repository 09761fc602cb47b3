import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { arenaStatus, runRecord } from "../../api/testing/backend.ts";
import { simulateRecording } from "../../arena/recording/testing/simulate.ts";
import { recordingIdOf } from "../../protocol/http/recording_address.ts";
import { loadSecrets } from "../../tools/start/secrets.ts";
import { backstage } from "./backstage.ts";

/**
 * Simulates a run among new guests, and hands it over with its recording as an arena would.
 * `options` are those of `simulateRecording`, and any `shares`. Resolves to the run, with the `path`
 * of its page.
 */
export async function stageRecording(coil, nickname: string, { shares, ...options } = {}) {
  const { call, guest, named } = backstage(coil), star = await named(nickname);
  const others = await Promise.all(Array.from({ length: 5 }, () => guest()));
  const { bytes, cast, ...run } = simulateRecording({
    players: [star, ...others].map(({ id }) => id),
    ...options,
  });
  const arena = arenaStatus({ admitting: false, draining: true }), { boot } = arena;
  const token = loadSecrets(coil.dataDir).COIL_REPORT_SECRET;
  const record = runRecord(star.id, 1, { ...run, shares });
  await call("POST /arena/reports", { token, body: { arena, batch: { boot, records: [record] } } });
  const body = { boot, run: record.run, cast, bytes: Buffer.from(bytes).toString("base64") };
  assert.deepEqual((await call("POST /arena/recordings", { token, body })).body, { kept: true });
  const { runs } =
    (await call(`GET /leaderboard/search?mode=${run.mode}&period=all&nickname=${nickname}`)).body;
  return { ...run, bytes, path: `/runs/${recordingIdOf(runs[0].recording)}` };
}
