import assert from "node:assert/strict";
import { coinsFor } from "../../protocol/economy/coins.ts";
import { DAY_MS } from "../../protocol/economy/quests.ts";
import { RESTART_WINDOW_MS } from "../../protocol/wire/restart.ts";
import { arenaStatus, fold, prune, runRecord } from "./backend.ts";
import { fixTerms, HUNTING, progressOf, setHuntingDay } from "./days.ts";
import { ledgerOf } from "./shop_suite.ts";

const worth = (score, kills) => coinsFor({ mode: "grow", score, kills, durationMs: 5000 });

/** One run in four records, of which the last is final. */
const STAGES = [[130, 1], [230, 1], [330, 2], [430, 3]];
const RESULT = {
  runs: [1, 3, 430],
  recent: [430],
  boards: [430, 430, 430],
  coins: worth(430, 3) + 40,
  quests: ["paid", 3, 3],
};

async function fallSilent(backend) {
  await backend.sql("update open_runs set heard_at = heard_at - interval '31 seconds'");
  await prune(backend);
}

const GREAT_RUN = { mode: "grow", score: 900, kills: 9, durationMs: 200_000 };

/** A run that is closed with so many kills, in the last second of the day whose noon is `noonMs`. */
export async function closeBeforeMidnight(backend, noonMs, kills) {
  const player = await backend.guest(), arena = arenaStatus(), midnightMs = noonMs + DAY_MS / 2;
  const send = async ({ clock, report }, sequence, endedAtMs, changes) => {
    clock.nowMs = endedAtMs;
    const records = [runRecord(player.id, sequence, { run: 7, endedAtMs, ...changes })];
    assert.deepEqual((await report(arena, { boot: arena.boot, records })).body.rejected, []);
  };
  await send(backend, 1, midnightMs - 1000, { final: false, score: 200, kills });
  await fallSilent(backend);
  return {
    player,
    midnightMs,
    async finishAfterMidnight(backend) {
      await send(backend, 2, midnightMs + 1000, { ...GREAT_RUN, final: false });
      await send(backend, 3, midnightMs + 2000, GREAT_RUN);
    },
  };
}

async function scene(backend) {
  const player = await backend.guest(), arena = arenaStatus();
  const today = await setHuntingDay(backend);
  const record = (sequence) => {
    const [score, kills] = STAGES[sequence - 1], final = sequence === STAGES.length;
    return runRecord(player.id, sequence, { ...today, run: 7, final, score, kills });
  };
  return {
    player,
    send: (...sequences) =>
      backend.report(arena, { boot: arena.boot, records: sequences.map(record) }),
    silence: () => fallSilent(backend),
    /** Reports another status from the same home. */
    announce: (changes) => backend.report({ ...arena, sentAtMs: Date.now(), ...changes }),
    async outcome({ token } = player, body = { mode: "grow", arena: arena.boot }) {
      const { arena, runs } = (await backend.call("POST /play/outcome", { token, body })).body;
      return [arena, ...runs.map(({ score }) => score)];
    },
    async counted(owner = player) {
      const { stats: { grow }, recentRuns, coins } = await backend.me(owner);
      const boards = await Promise.all(
        ["all", "day", "week"].map((it) => backend.board(`&period=${it}`)),
      );
      await ledgerOf(backend, owner);
      return {
        runs: [grow.runs, grow.kills, grow.bestScore],
        recent: recentRuns.map(({ score }) => score),
        boards: boards.flatMap(({ runs }) => runs.map(({ score }) => score)),
        coins,
        quests: await progressOf(backend, owner),
      };
    },
  };
}

export function checkpointsSuite(test) {
  test("a player who asks after a dead arena has their checkpoint counted, once", async (backend) => {
    const { announce, counted, outcome, player, send } = await scene(backend);
    await send(1);
    assert.deepEqual(await outcome(), ["running"]);
    await backend.sql("update arenas set reported_at = now() - interval '1 minute'");
    assert.deepEqual(await outcome(await backend.guest()), ["stopped"]);
    assert.deepEqual((await counted()).recent, []);
    assert.deepEqual(await Promise.all([outcome(), outcome()]), [["stopped", 130], [
      "stopped",
      130,
    ]]);
    await send(2, 3, 4);
    await announce({ draining: true });
    assert.deepEqual(await outcome(), ["stopped", 430]);
    assert.deepEqual(await counted(), RESULT);

    // Its successor may be in the middle of delivering its outbox.
    await announce({ boot: crypto.randomUUID() });
    await backend.sql("update report_marks set updated_at = now() + interval '2 seconds'");
    assert.deepEqual(await outcome(), ["stopped", 430]);
    await backend.sql("update report_marks set updated_at = now() - interval '2 seconds'");
    assert.deepEqual(await outcome(), ["settled", 430]);
    assert.deepEqual(await outcome(player, { mode: "merge" }), ["settled"]);
  });

  test("a run stays open for as long as its arena may restart, and then counts whole", async (backend) => {
    const { announce, counted, outcome, send } = await scene(backend);
    const stoppedAgo = (ms) =>
      backend.sql("update arenas set reported_at = now() - $1 * interval '1 ms'", [ms]);
    await send(1);
    await announce({ draining: true, players: 1 });
    await stoppedAgo(RESTART_WINDOW_MS * 0.75);
    assert.deepEqual(await outcome(), ["running"]);
    await stoppedAgo(RESTART_WINDOW_MS);
    assert.deepEqual(await outcome(), ["stopped", 130]);
    await send(1, 2, 3, 4);
    assert.deepEqual(await counted(), RESULT);
  });

  test("a new boot has the runs that the last one left counted at once", async (backend) => {
    const { announce, counted, send } = await scene(backend);
    await send(1, 2);
    await announce();
    assert.deepEqual((await counted()).recent, []);
    await announce({ boot: crypto.randomUUID() });
    assert.deepEqual((await counted()).recent, [230]);
  });

  for (
    const [how, steps] of Object.entries({
      "one by one": [[1], [2], [3], [4]],
      "in one batch": [[1, 2, 3, 4]],
      "after the result": [[4], [2], "silence", [1], [3], "silence"],
      "across a silence": [[1], "silence", [2], [3], "silence", [4], [4]],
      "out of order across a silence": [[3], "silence", [1, 2], [4]],
    })
  ) {
    test(`checkpoints sent ${how} make one run, paid once`, async (backend) => {
      const { send, silence, counted } = await scene(backend);
      for (const step of steps) await (step === "silence" ? silence() : send(...step));
      assert.deepEqual(await counted(), RESULT);
      assert.deepEqual(await backend.sql("select run from open_runs where not final"), []);
    });
  }

  test("a run is closed at its last checkpoint only when its arena falls silent", async (backend) => {
    const { send, silence, counted } = await scene(backend);
    await send(1, 2);
    await prune(backend);
    assert.equal((await counted()).coins, 0);
    await silence();
    await silence();
    assert.deepEqual(await counted(), {
      runs: [1, 1, 230],
      recent: [230],
      boards: [230, 230, 230],
      coins: worth(230, 1),
      quests: [1, 1, 1],
    });
  });

  for (const kills of [1, 2]) {
    test(`a run closed at ${kills} of 2 kills that goes past midnight pays each quest once`, async (backend) => {
      const { endedAtMs } = await setHuntingDay(backend);
      const run = await closeBeforeMidnight(backend, endedAtMs, kills), { player } = run;
      await fixTerms(backend, run.midnightMs, HUNTING);
      await run.finishAfterMidnight(backend);

      assert.deepEqual(await progressOf(backend, player), ["paid", "paid", 9]);
      assert.deepEqual((await backend.board("&period=day")).runs.map(({ score }) => score), [900]);
      const { stats, coins } = await backend.me(player), play = coinsFor(GREAT_RUN);
      assert.deepEqual([stats.grow.runs, coins], [1, play + 2 * 110]);
      const [{ paid: receipt }] = (await backend.outcome(player)).runs;
      assert.deepEqual([receipt.play, receipt.quests.length], [play, 4]);
      await ledgerOf(backend, player);
      backend.clock.nowMs = run.midnightMs - 1;
      assert.deepEqual(await progressOf(backend, player), ["paid", "paid", 9]);
    });
  }

  test("a closed run and its late result follow a folded guest", async (backend) => {
    const { player, send, silence, counted } = await scene(backend);
    const account = await backend.guest();
    await send(1);
    await silence();
    await fold(backend, player, account);
    await send(2, 3, 4);
    assert.deepEqual(await counted(account), RESULT);
  });
}
