import assert from "node:assert/strict";
import { MeResponse } from "../../protocol/http/profile.ts";
import { untouchedDay } from "../../protocol/economy/day.ts";
import { MODE_NAMES } from "../../protocol/modes/list.ts";
import { arenaStatus, runRecord, storeRuns } from "./backend.ts";
import { limitsSuite } from "./limits_suite.ts";

export function playersSuite(test) {
  limitsSuite(test);

  test("a new guest has a name, a skin and nothing else", async ({ guest, me }) => {
    const player = await guest();
    const unplayed = { bestScore: 0, runs: 0, kills: 0, playedMs: 0 };
    assert.deepEqual(await me(player), {
      nickname: player.nickname,
      skin: player.skin,
      coins: 0,
      identity: { account: false, named: false, heldName: null, nextRenameAt: null },
      rejection: null,
      ban: null,
      stats: Object.fromEntries(MODE_NAMES.map((mode) => [mode, unplayed])),
      recentRuns: [],
      today: untouchedDay(Date.now()),
      prizes: [],
    });
  });

  test("a mode that is new to the database has stats, and boards from its first run", async (backend) => {
    const player = await backend.guest();
    for (const mode of MODE_NAMES) {
      await backend.sql("delete from boards where mode::text = $1", [mode]);
      assert.equal((await backend.me(player)).stats[mode].runs, 0);
      await storeRuns(backend, player, [{ mode, score: 70 }]);
      const { runs } = (await backend.call(`GET /leaderboard?mode=${mode}`)).body;
      assert.deepEqual(runs.map(({ score }) => score), [70]);
      assert.equal((await backend.me(player)).stats[mode].bestScore, 70);
    }
  });

  test("/me totals every run but keeps only the last 20", async ({ guest, me, report, sql }) => {
    const player = await guest();
    const arena = arenaStatus();
    const records = Array.from(
      { length: 30 },
      (_, index) => runRecord(player.id, index + 1, { score: 500 - index }),
    );
    await report(arena, { boot: arena.boot, records: records.slice(0, 15) });
    await report(arena, { boot: arena.boot, records: records.slice(15) });

    const { stats, recentRuns } = MeResponse.parse(await me(player));
    assert.deepEqual(stats.grow, { bestScore: 500, runs: 30, kills: 30, playedMs: 150_000 });
    assert.deepEqual(
      recentRuns.map((run) => run.score),
      records.slice(10).map((record) => record.score).reverse(),
    );
    assert.deepEqual(await sql("select count(*) from recent_runs"), [{ count: 20 }]);
  });

  test("an address is an IPv4 host or an IPv6 /64, and loopback is exempt", async (backend) => {
    const statusesFrom = async (...peers) => {
      const statuses = [];
      for (backend.network.peer of peers) {
        statuses.push((await backend.call("POST /guests")).status);
      }
      return statuses.join(" ");
    };
    assert.equal(
      await statusesFrom("2001:db8::1", "2001:db8::2", "2001:db8::f:3", "2001:db8::4"),
      "200 200 200 429",
    );
    assert.equal(await statusesFrom("2001:db8:0:1::1", "fe80::1%eth0"), "200 200");
    const mapped = "::ffff:192.0.2.1";
    assert.equal(
      await statusesFrom("192.0.2.1", mapped, mapped, "192.0.2.1", "::ffff:192.0.2.2"),
      "200 200 200 429 200",
    );
    for (const peer of ["127.0.0.1", "::1", "::ffff:127.0.0.1"]) {
      assert.equal(await statusesFrom(peer, peer, peer, peer), "200 200 200 200");
    }
  });
}
