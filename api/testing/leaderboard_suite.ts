import assert from "node:assert/strict";
import { DAY_MS } from "../../protocol/economy/quests.ts";
import { LeaderboardResponse, StandingResponse } from "../../protocol/http/leaderboard.ts";
import { prune, storeRuns } from "./backend.ts";
import { boardCostSuite } from "./board_cost_suite.ts";
import { searchSuite } from "./search_suite.ts";

/** Stores a run for each score. Its kills are its index, which tells equal scores apart. */
export function storeScores(backend, player, scores, mode = "grow") {
  return storeRuns(backend, player, scores.map((score, kills) => ({ mode, score, kills })));
}

export function leaderboardSuite(test, serverUrl?) {
  searchSuite(test, serverUrl);
  boardCostSuite(test);

  test("an empty board has no runs and no next page", async ({ board }) => {
    assert.deepEqual(await board(), { runs: [], next: null, total: 0 });
  });

  test("pages list each run once, and of equal scores the earlier first", async (backend) => {
    const player = await backend.guest();
    const scores = Array.from({ length: 24 }, (_, index) => index * 7 % 5);
    await storeScores(backend, player, scores);
    await storeScores(backend, player, [999], "merge");
    const expected = scores.map((score, index) => [score, index]).sort((a, b) => b[0] - a[0])
      .map((run, index) => [index + 1, ...run]);

    for (const limit of [5, 8, 24, 100]) {
      const pages = [];
      let cursor = "";
      do {
        const page = LeaderboardResponse.parse(await backend.board(`&limit=${limit}${cursor}`));
        pages.push(page.runs.map(({ rank, score, kills }) => [rank, score, kills]));
        cursor = page.next && `&cursor=${page.next}`;
      } while (cursor);
      assert.deepEqual(pages.flat(), expected);
      assert.equal(pages.length, Math.ceil(24 / limit));
    }
    for (let from = 1; from <= 26; from++) {
      const { runs, total } = await backend.board(`&limit=2&from=${from}`);
      const page = runs.map(({ rank, score, kills }) => [rank, score, kills]);
      assert.deepEqual([page, total], [expected.slice(from - 1, from + 1), 24]);
    }
  });

  test("ranks are exact where equal scores came far apart", async (backend) => {
    const [ann, bob] = [await backend.guest(), await backend.guest()];
    for (const player of [ann, bob, ann, bob]) {
      // Each batch lies across the end of a span of `board_ties`.
      await backend.sql("select setval('run_ids', private.span_of(nextval('run_ids')) + 131069)");
      await storeScores(backend, player, [5, 7, 5, 5, 5, 3]);
    }
    const assertRanks = async (total) => {
      const { runs } = await backend.board();
      assert.equal(runs.length, total);
      let cursor = "";
      for (const run of runs) {
        const page = await backend.board(`&limit=1${cursor}`);
        assert.deepEqual(page.runs, [run]);
        assert.deepEqual((await backend.board(`&limit=1&from=${run.rank}`)).runs, [run]);
        cursor = `&cursor=${page.next}`;
      }
    };
    await assertRanks(24);
    await backend.call("DELETE /me", ann);
    await assertRanks(12);
    await backend.call("DELETE /me", bob);
    assert.deepEqual(await backend.sql("select * from board_ties"), []);
  });

  test("a better run between two pages repeats nothing and moves the ranks", async (backend) => {
    const player = await backend.guest();
    await storeScores(backend, player, [30, 20, 10]);
    const { next } = await backend.board("&limit=2");
    await storeScores(backend, player, [40]);
    const { runs } = await backend.board(`&cursor=${next}`);
    assert.deepEqual(runs.map(({ rank, score }) => [rank, score]), [[4, 10]]);
  });

  test("a day's and a week's board hold each player's best, in UTC", async (backend) => {
    const [ann, bob] = [await backend.guest(), await backend.guest()];
    const mondayMs = Date.UTC(2024, 0, 8);
    const at = (days, score) => ({ score, endedAtMs: mondayMs + days * DAY_MS });
    await storeRuns(backend, ann, [at(-0.01, 90), at(0, 50), at(1, 20), at(1, 30)]);
    await storeRuns(backend, bob, [at(1, 10)]);
    await storeRuns(backend, bob, [at(1.5, 30)]);
    await storeRuns(backend, ann, [at(1.6, 30), at(1.6, 5)]);
    backend.clock.nowMs = mondayMs + 2 * DAY_MS - 1;
    const lines = async (period) =>
      (await backend.board(`&period=${period}`, ann.token)).runs.map((
        run,
      ) => [run.mine, run.score]);
    assert.deepEqual(await lines("day"), [[true, 30], [false, 30]]);
    assert.deepEqual(await lines("week"), [[true, 50], [false, 30]]);
    backend.clock.nowMs += 1;
    assert.deepEqual(await lines("day"), []);

    backend.clock.nowMs = null;
    await storeRuns(backend, bob, [{}]);
    await prune(backend);
    assert.deepEqual(
      await backend.sql(`select (select count(*) from board_runs) as runs,
        (select count(distinct board) from board_tallies) as boards`),
      [{ runs: 9 + 1 + 1, boards: 3 }],
    );
  });

  test("a standing is the caller's best run amid its neighbours", async (backend) => {
    const [ann, bob, absent] = await Promise.all([1, 2, 3].map(backend.guest));
    await storeScores(backend, ann, [90, 80, 70, 50, 50, 40]);
    await storeScores(backend, bob, [10, 50]);
    const standing = async (player) => {
      const { body } = await backend.call("GET /leaderboard/me?mode=grow&around=1", player);
      const { rank, runs } = StandingResponse.parse(body);
      return [rank, ...runs.map((run) => `${run.rank}${run.mine ? "*" : ""}`)];
    };
    assert.deepEqual(await standing(bob), [6, "5", "6*", "7"]);
    assert.deepEqual(await standing(ann), [1, "1*", "2*"]);
    assert.deepEqual(await standing(absent), [null]);
    await backend.sql("update boards set places = 5");
    assert.deepEqual(await standing(bob), [null]);
  });

  test("only a valid token marks runs as the caller's", async (backend) => {
    const [ann, bob] = [await backend.guest(), await backend.guest()];
    await storeScores(backend, ann, [20]);
    await storeScores(backend, bob, [10]);
    const marks = async (token?) =>
      (await backend.board("", token)).runs.map((run) => [run.nickname, run.mine]);
    assert.deepEqual(await marks(bob.token), [[ann.nickname, false], [bob.nickname, true]]);
    for (const token of [undefined, "forged"]) {
      assert.deepEqual(await marks(token), [[ann.nickname, false], [bob.nickname, false]]);
    }
  });
}
