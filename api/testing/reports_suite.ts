import assert from "node:assert/strict";
import { BATCH_RECORDS_MAX } from "../../protocol/http/reports.ts";
import { arenaStatus, runRecord } from "./backend.ts";

/** A guest, and a way to report its runs by sequence. Each scores its sequence. */
async function scene({ guest, report, board }) {
  const player = await guest();
  const arena = arenaStatus();
  const sendRecords = (records, boot = arena.boot) => report(arena, { boot, records });
  return {
    player,
    sendRecords,
    send: (sequences, boot?) =>
      sendRecords(
        sequences.map((score) => runRecord(player.id, score, { score, run: score })),
        boot,
      ),
    scores: async () => (await board()).runs.map((run) => run.score),
  };
}

export function reportsSuite(test) {
  for (
    const [how, batches] of Object.entries({
      "twice": [[1, 2, 3, 4], [1, 2, 3, 4]],
      "overlapping": [[1, 2], [2, 3], [1, 2, 3, 4]],
      "out of order": [[4], [1, 2], [4], [3], [2, 1]],
      "twice in one batch": [[1, 2, 2, 3, 4, 1]],
    })
  ) {
    test(`records sent ${how} count once`, async (backend) => {
      const { player, send, scores } = await scene(backend);
      for (const batch of batches) {
        const { body } = await send(batch);
        assert.deepEqual([body.acknowledged, body.rejected], [Math.max(...batch), []]);
      }
      assert.deepEqual(await scores(), [4, 3, 2, 1]);
      assert.equal((await backend.me(player)).stats.grow.runs, 4);
    });
  }

  test("each boot has sequences of its own", async (backend) => {
    const { send, scores } = await scene(backend);
    await Promise.all([send([1]), send([1]), send([1], crypto.randomUUID())]);
    assert.deepEqual(await scores(), [1, 1]);
  });

  test("a bad record is rejected alone, and a deleted player's is skipped", async (backend) => {
    const { player, sendRecords, scores } = await scene(backend);
    const { body } = await sendRecords([
      runRecord(player.id, 1, { score: 2 ** 31 }),
      runRecord("\0\ud800", 2),
      runRecord(crypto.randomUUID(), 3),
      runRecord(player.id, 4, { score: 7 }),
      { sequence: 5 },
    ]);
    assert.equal(body.acknowledged, 5);
    assert.deepEqual(body.rejected.map((each) => each.sequence), [1, 2, 5]);
    assert.match(body.rejected[0].reason, /^score: /);
    assert.deepEqual(await scores(), [7]);
  });

  test("a full batch of the largest valid values is stored", async (backend) => {
    const { player, sendRecords } = await scene(backend);
    const [int32, int53] = [2 ** 31 - 1, Number.MAX_SAFE_INTEGER];
    const largest = { score: int32, kills: int32, durationMs: int32, endedAtMs: int53 };
    const { body } = await sendRecords(
      Array.from({ length: BATCH_RECORDS_MAX }, (_, n) => runRecord(player.id, int53 - n, largest)),
    );
    assert.deepEqual([body.acknowledged, body.rejected], [int53, []]);
    const { stats, recentRuns } = await backend.me(player);
    assert.equal(stats.grow.kills, int32 * BATCH_RECORDS_MAX);
    assert.ok(Date.parse(recentRuns[0].endedAt) <= Date.now());
  });
}
