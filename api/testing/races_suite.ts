// On PostgreSQL, where sessions overlap.
import assert from "node:assert/strict";
import { arenaStatus, fold, prune, runRecord, storeRuns } from "./backend.ts";
import { openFeed } from "./changes_suite.ts";
import { until } from "../../tools/testing/until.ts";
import { fixTerms, paying, setHuntingDay } from "./days.ts";
import { identityClient } from "./identity_client.ts";
import { BAN, openConsole } from "./moderation/client.ts";
import { playWeek, winsOf } from "./prizes_suite.ts";
import { guestWith, ledgerOf, verdict } from "./shop_suite.ts";

const atOnce = (count, task) => Promise.all(Array.from({ length: count }, (_, at) => task(at)));
const tally = (answers) =>
  Object.fromEntries(
    [...Map.groupBy(answers, verdict)].map(([outcome, { length }]) => [outcome, length]),
  );

const lock = (session, { id }) => session`select from players where id = ${id} for no key update`;

async function blockedBy({ sql }, session) {
  const [{ pid }] = await session`select pg_backend_pid() as pid`;
  const waiting = `select from pg_stat_activity where ${pid} = any (pg_blocking_pids(pid))`;
  await until(async () => (await sql(waiting)).length > 0);
}

export function racesSuite(test) {
  test("parallel purchases of one item pay once", async (backend) => {
    const player = await guestWith(backend, 300);
    const answers = await atOnce(20, () => backend.buy(player, "bee"));
    assert.deepEqual(tally(answers), { "200 ok": 1, "409 item_owned": 19 });
    assert.deepEqual(await ledgerOf(backend, player), [["bee", -150], ["play", 300]]);
  });

  test("parallel purchases of several items never overdraw", async (backend) => {
    const player = await guestWith(backend, 400);
    const items = ["candy", "beads", "snorkel", "clownfish"];
    const answers = await Promise.all(items.map((item) => backend.buy(player, item)));
    assert.deepEqual(tally(answers), { "200 ok": 1, "402 coins_short": 3 });
    assert.equal((await ledgerOf(backend, player)).length, 2);
  });

  test("runs from many arenas at once pay a quest, a streak and the limit once", async (backend) => {
    const player = await backend.guest();
    const today = await setHuntingDay(backend, { streak_rewards: [5], play_coins_max: 150 });
    await atOnce(20, () => storeRuns(backend, player, [{ ...today, ...paying(10, 1) }]));
    assert.deepEqual(await ledgerOf(backend, player), [["streak", 5], ["quests", 210], [
      "play",
      150,
    ]]);
  });

  test("many arenas can begin a day at once, each for its own players", async (backend) => {
    const players = await atOnce(12, backend.guest);
    await Promise.all(players.map((player) => storeRuns(backend, player, [paying(1)])));
    for (const player of players) assert.equal((await backend.me(player)).today.streak.days, 1);
  });

  test("a week's board waits for a winner who is locked, and passes at once judge it once", async (backend) => {
    const players = await playWeek(backend, [200, 100]);
    await backend.stack.owner.begin(async (purchase) => {
      await lock(purchase, players[1]);
      await prune(backend);
      assert.deepEqual(await winsOf(backend, players), ["", ""]);
    });
    await atOnce(6, () => prune(backend));
    assert.deepEqual(await winsOf(backend, players), ["gold_laurel", "silver_laurel"]);
  });

  test("repeated reports count once amid other arenas, folds and pruning", async (backend) => {
    const [account, ...guests] = await atOnce(9, backend.guest);
    await fixTerms(backend, Date.now());
    const reports = atOnce(6, () => {
      const arena = arenaStatus();
      const records = guests.toSorted(() => Math.random() - 0.5)
        .map(({ id }, at) => runRecord(id, at + 1, paying(10)));
      return atOnce(3, () => backend.report(arena, { boot: arena.boot, records }));
    });
    await Promise.all([...guests.map((guest) => fold(backend, guest, account)), prune(backend)]);
    assert.deepEqual(tally((await reports).flat()), { "200 ok": 18 });
    assert.deepEqual(await ledgerOf(backend, account), [["play", 480]]);
    assert.deepEqual([(await backend.board()).total, (await backend.board("&period=day")).total], [
      48,
      1,
    ]);
  });

  /** Makes `act` wait for a guest's fold, and then checks that it locks the account first. */
  async function actDuringFold(backend, act) {
    const [account, guest] = (await atOnce(2, backend.guest)).sort((a, b) => a.id < b.id ? -1 : 1);
    const [folding, buying] = await atOnce(2, () => backend.stack.owner.reserve());
    try {
      await folding`begin`;
      await folding`update players set folded_into = ${account.id} where id = ${guest.id}`;
      await buying`begin`;
      await lock(buying, account);
      const acted = act(guest);
      await blockedBy(backend, folding);
      await folding`commit`;
      await blockedBy(backend, buying);
      await lock(buying, guest);
      await buying`commit`;
      await acted;
    } finally {
      for (const session of [folding, buying]) await session`rollback`.then(session.release);
    }
    return account;
  }

  test("a batch that waited for a fold holds nobody while it waits for the account", async (backend) => {
    await fixTerms(backend, Date.now());
    const account = await actDuringFold(
      backend,
      (guest) => storeRuns(backend, guest, [paying(10)]),
    );
    assert.deepEqual(await ledgerOf(backend, account), [["play", 10]]);
  });

  test("a ban that waited for a fold does the same, though one of its names is gone", async (backend) => {
    const desk = await openConsole(backend);
    await actDuringFold(backend, async ({ id }) => {
      const [name] = await backend.sql("select generated_name_id from players where id = $1", [id]);
      const rows = [1e9, name.generated_name_id].map((id) => ({ id, version: 0 }));
      const results = await desk.decideAll(rows, { ...BAN, rejectName: false });
      assert.deepEqual(results.map(({ outcome }) => outcome), ["gone", "done"]);
    });
  });

  test("deleting an account does not deadlock with a batch of its folded guest", async (backend) => {
    const [guest, owner] = (await atOnce(2, backend.guest)).sort((a, b) => a.id < b.id ? -1 : 1);
    const { signUp, attach } = identityClient(backend), account = await signUp();
    for (const player of [owner, guest]) await attach(account, player);
    let deleted;
    await backend.stack.owner.begin(async (batch) => {
      await lock(batch, guest);
      deleted = backend.call("DELETE /me", account);
      await blockedBy(backend, batch);
      await lock(batch, owner);
    });
    assert.equal((await deleted).status, 200);
  });

  test("a change that commits late is not passed over", async (backend) => {
    const [slow, quick] = await atOnce(2, backend.guest);
    const read = await openFeed(backend);
    const { changes, cursor } = await backend.stack.owner.begin(async (sql) => {
      await sql`update players set nickname = 'Slow' where id = ${slow.id}`;
      await backend.sql("update players set nickname = 'Quick' where id = $1", [quick.id]);
      return read();
    });
    const names = (changes) => changes.map(({ nickname }) => nickname);
    assert.deepEqual([names(changes), names((await read(cursor)).changes)], [["Quick"], ["Slow"]]);
  });
}
