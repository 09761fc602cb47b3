// Strikes and bans for cheating, and the suspects that lead to them.
import assert from "node:assert/strict";
import { decodeJwt } from "jose";
import { DAY_MS } from "../../../protocol/economy/quests.ts";
import { SuspectsResponse } from "../../../protocol/http/suspects.ts";
import { arenaStatus, fold, prune, runRecord, storeRuns } from "../backend.ts";
import { identityClient, outcomeOf } from "../identity_client.ts";
import { playWeek, winsOf } from "../prizes_suite.ts";
import { crowdBoards, record, statusesOf, STRIKE } from "../recordings/client.ts";
import { BAN, named, openConsole } from "./client.ts";

export const CHEAT_BAN = { action: "ban", reason: "cheating", hours: 24, rejectName: false };
export const UNBAN = { action: "unban" };

/** The scores on the all-time board, the week's and the day's, such as "900 100 | 900 | 900". */
export async function boardsOf({ board }) {
  const pages = await Promise.all(["all", "week", "day"].map((each) => board(`&period=${each}`)));
  for (const { runs, total } of pages) assert.equal(total, runs.length);
  return pages.map(({ runs }) => runs.map(({ score }) => score).join(" ") || "-").join(" | ");
}
export const EMPTY = "- | - | -";

/** A run that began a minute ago. Each call of the result reports a record of it. */
export function liveRun({ report }, player) {
  const arena = arenaStatus(), beganMs = Date.now() - 60_000;
  let sequence = 0;
  return (changes) => {
    const times = { run: 1, durationMs: Date.now() - beganMs };
    const records = [runRecord(player.id, ++sequence, { ...times, ...changes })];
    return report(arena, { boot: arena.boot, records });
  };
}

/** Gives a player a seat, as one who is about to play has. */
export async function seat(backend, player) {
  await backend.report(arenaStatus());
  return decodeJwt(new URL((await backend.play(player)).body.url).searchParams.get("ticket"));
}

const runOf = async (desk, nickname, wanted) =>
  (await desk.row(nickname)).player.boardRuns.find(({ score }) => score === wanted).id;
const suspectsOf = (desk) => desk.ask("GET /moderation/suspects", SuspectsResponse);
const scoresOf = async (desk) => (await suspectsOf(desk)).suspects.map(({ score }) => score);

function fedRun(score, any, changes = {}) {
  const shares = { newGuests: any, repeatVictims: 0, sameAddress: 0, any };
  return { score, kills: 20, shares, ...changes };
}

/** Makes a player's ban end now, as it would in time. */
function lapse({ sql }, { id }) {
  return sql(
    `with ended as (update bans set until = now() where player = $1)
    update players set banned_until = now() where id = $1`,
    [id],
  );
}

export function cheatsSuite(test) {
  test("a ban for cheating takes every run, and lifting it restores all but the struck", async (backend) => {
    const desk = await openConsole(backend), cheat = await named(backend, "Cheat");
    const address = await record(backend, cheat, { score: 700 });
    await storeRuns(backend, cheat, [900, 800, 100].map((score) => ({ score })));
    await storeRuns(backend, await backend.guest(), [{ score: 5 }]);
    const strike = async (score) =>
      desk.decide("Cheat", { ...STRIKE, run: await runOf(desk, "Cheat", score) });
    const before = await strike(900), ban = await desk.decide("Cheat", CHEAT_BAN);
    assert.deepEqual([ban.entry.detail.runs, ban.entry.detail.score], [3, 800]);
    assert.deepEqual([await boardsOf(backend), await statusesOf(address)], ["5 | 5 | 5", [404]]);

    assert.equal((await strike(800)).outcome, "done");
    const unban = await desk.decide("Cheat", UNBAN);
    assert.equal(unban.entry.detail.restoredRuns, 2);
    assert.equal(await boardsOf(backend), "700 100 5 | 700 5 | 700 5");
    assert.deepEqual(await statusesOf(address), [200]);

    await desk.undo(unban);
    await desk.undo(before);
    assert.equal(await boardsOf(backend), "5 | 5 | 5");
    await desk.undo(ban);
    assert.equal(await boardsOf(backend), "900 700 100 5 | 900 5 | 900 5");
  });

  for (const [name, decision] of Object.entries({ ban: CHEAT_BAN, strike: STRIKE })) {
    test(`a ${name} in mid-run covers the live run, whatever has been heard of it`, async (backend) => {
      const desk = await openConsole(backend), cheat = await named(backend, "Cheat");
      await seat(backend, cheat);
      const [unheard, heard, counted, silent] = [1, 2, 3, 4].map(() => liveRun(backend, cheat));
      await counted({ score: 30, final: false });
      await backend.sql("update open_runs set heard_at = now() - interval '1 minute'");
      await prune(backend);
      await heard({ score: 20, final: false });
      const decided = await desk.decide("Cheat", decision);

      await unheard({ score: 100 });
      await heard({ score: 200 });
      await counted({ score: 300 });
      await silent({ score: 400, final: false });
      await backend.sql("update open_runs set heard_at = now() - interval '1 minute'");
      await prune(backend);
      await storeRuns(backend, cheat, [{ score: 50, endedAtMs: Date.now() - 8 * DAY_MS }]);
      assert.equal(await boardsOf(backend), EMPTY);
      await desk.undo(decided);
      assert.equal(await boardsOf(backend), "400 300 200 100 50 | 400 | 400");
    });
  }

  test("a strike of all runs takes a first run that has had no checkpoint, and no later one", async (backend) => {
    const desk = await openConsole(backend), player = await named(backend, "Ann");
    await seat(backend, player);
    assert.equal((await desk.decide("Ann", STRIKE)).outcome, "done");
    // Both come in one batch, where the struck one is the day's best.
    const endedAtMs = backend.clock.nowMs = Date.now() + 5;
    await storeRuns(backend, player, [{ score: 900 }, { score: 10, durationMs: 0, endedAtMs }]);
    assert.equal(await boardsOf(backend), "10 | 10 | 10");
  });

  test("runs stay off when a ban for cheating is replaced or runs out", async (backend) => {
    const desk = await openConsole(backend), cheat = await named(backend, "Cheat");
    const other = { ...BAN, rejectName: false };
    await storeRuns(backend, cheat, [{ score: 900 }]);
    await desk.decide("Cheat", CHEAT_BAN);
    await desk.decide("Cheat", other);
    assert.equal(await boardsOf(backend), EMPTY);
    await desk.decide("Cheat", UNBAN);
    assert.equal(await boardsOf(backend), "900 | 900 | 900");

    await desk.decide("Cheat", CHEAT_BAN);
    await lapse(backend, cheat);
    const endedAtMs = backend.clock.nowMs = Date.now() + 5;
    await storeRuns(backend, cheat, [{ score: 10, durationMs: 0, endedAtMs }]);
    await desk.decide("Cheat", other);
    assert.equal(await boardsOf(backend), "10 | 10 | 10");
    await desk.decide("Cheat", UNBAN);
    assert.equal(await boardsOf(backend), "10 | 10 | 10");
  });

  for (const banned of ["Guest", "Owner"]) {
    test(`a fold brings both players' runs under the ban of the ${banned}`, async (backend) => {
      const desk = await openConsole(backend);
      const guest = await named(backend, "Guest"), owner = await named(backend, "Owner");
      await storeRuns(backend, guest, [{ score: 200 }]);
      await storeRuns(backend, owner, [{ score: 100 }]);
      const live = liveRun(backend, guest);
      await desk.decide(banned, CHEAT_BAN);
      await fold(backend, guest, owner);
      await live({ score: 300 });
      assert.equal(await boardsOf(backend), EMPTY);
      await desk.decide("Owner", UNBAN);
      assert.equal(await boardsOf(backend), "300 200 100 | 300 | 300");
    });
  }

  test("a guest's strike follows its own runs into an account, and spares the account's", async (backend) => {
    const desk = await openConsole(backend);
    const guest = await named(backend, "Guest"), owner = await named(backend, "Owner");
    await storeRuns(backend, guest, [{ score: 200 }]);
    const strike = await desk.decide("Guest", STRIKE);
    await fold(backend, guest, owner);
    await liveRun(backend, guest)({ score: 300 });
    await liveRun(backend, owner)({ score: 100 });
    assert.equal(await boardsOf(backend), "100 | 100 | 100");
    await desk.undo(strike);
    assert.equal(await boardsOf(backend), "300 200 100 | 300 | 300");
  });

  test("a cheat wins no prize after the ban has run out, nor once the week is judged", async (backend) => {
    const desk = await openConsole(backend), players = await playWeek(backend, [900, 100]);
    await identityClient(backend).rename(players[0], "Cheat");
    const ban = await desk.decide("Cheat", CHEAT_BAN);
    await lapse(backend, players[0]);
    await prune(backend);
    await desk.undo(ban);
    await prune(backend);
    assert.deepEqual(await winsOf(backend, players), ["", "gold_laurel"]);
    assert.equal(await boardsOf(backend), "900 100 | - | -");
  });

  test("a ticket says who is a brand-new guest, and tags an address without giving it", async (backend) => {
    const { attach, signUp } = identityClient(backend), account = await signUp();
    const [fresh, played, old] = [
      await backend.guest(),
      await backend.guest(),
      await backend.guest(),
    ];
    await attach(account);
    await storeRuns(backend, played, [{ durationMs: 600_000 }]);
    await backend.sql("update players set created_at = now() - interval '25 hours' where id = $1", [
      old.id,
    ]);
    await backend.sql("delete from arenas");
    await backend.report(arenaStatus());
    const peers = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "192.0.2.7"], tickets = [];
    for (const [i, player] of [fresh, played, old, account].entries()) {
      backend.network.peer = peers[i];
      const { url } = (await backend.play(player)).body;
      tickets.push(decodeJwt(new URL(url).searchParams.get("ticket")));
    }
    const tags = tickets.map(({ addressTag }) => addressTag);
    assert.deepEqual(tickets.map(({ newGuest }) => newGuest), [true, false, false, false]);
    assert.deepEqual(tags.map((tag) => tags.indexOf(tag)), [0, 0, 2, 3]);
    assert.doesNotMatch(JSON.stringify(tickets), /2001:|192\.0\./);
  });

  test("suspects come best and most suspect first, and nothing is struck by itself", async (backend) => {
    const desk = await openConsole(backend), ann = await named(backend, "Ann");
    const address = await record(backend, ann, fedRun(900, 50));
    await storeRuns(backend, await backend.guest(), [
      fedRun(800, 100),
      fedRun(700, 49),
      fedRun(600, 90, { kills: 2 }),
      { score: 500 },
      fedRun(400, 60),
    ]);
    const { suspects, total } = await suspectsOf(desk), { row, ...second } = suspects[1];
    assert.deepEqual([suspects.map(({ score }) => score), total], [[800, 900, 400], 3]);
    assert.deepEqual(
      [
        row.nickname,
        second.place.period,
        second.place.rank,
        second.recording,
        second.shares.newGuests,
      ],
      ["Ann", "all", 1, address, 50],
    );
    assert.equal(await boardsOf(backend), "900 800 700 600 500 400 | 900 800 | 900 800");
    assert.equal(outcomeOf(await backend.call("GET /moderation/suspects", ann)).slice(0, 3), "403");
  });

  test("a suspect leaves for everyone when cleared, struck or banned, until that is undone", async (backend) => {
    const desk = await openConsole(backend), other = await openConsole(backend);
    await storeRuns(backend, await backend.guest(), [fedRun(900, 80)]);
    for (const decision of [{ action: "clear" }, STRIKE, CHEAT_BAN]) {
      const [{ row, run }] = (await suspectsOf(desk)).suspects;
      const [result] = await desk.decideAll([{ ...row, run }], decision);
      await prune(backend);
      assert.deepEqual([result.entry.action, await scoresOf(other)], [decision.action, []]);
      await desk.undo(result);
      assert.deepEqual(await scoresOf(other), [900]);
    }
  });

  test("a struck suspect can be watched at the moderators' address, and only while struck", async (backend) => {
    const desk = await openConsole(backend), cheat = await named(backend, "Cheat");
    const address = await record(backend, cheat, fedRun(900, 80));
    const struck = () => desk.ask("GET /moderation/suspects?view=struck", SuspectsResponse);
    const ban = await desk.decide("Cheat", CHEAT_BAN);
    await prune(backend);
    const { suspects: [{ place, recording }], total } = await struck();
    assert.deepEqual([place, total, await statusesOf(address, recording)], [null, 1, [404, 200]]);
    const refused = await backend.call("GET /moderation/suspects?view=struck", cheat);
    assert.equal(refused.status, 403);
    await desk.undo(ban);
    assert.deepEqual([(await struck()).total, await statusesOf(address, recording)], [0, [
      200,
      404,
    ]]);
  });

  test("a run's last record says whether it is suspect, and only top runs are kept", async (backend) => {
    const desk = await openConsole(backend), player = await backend.guest();
    const [mended, crashed] = [liveRun(backend, player), liveRun(backend, player)];
    await mended(fedRun(200, 90, { final: false }));
    await crashed(fedRun(300, 90, { final: false }));
    await mended({ score: 900 });
    await prune(backend);
    assert.deepEqual(await scoresOf(desk), []);
    await backend.sql("update open_runs set heard_at = now() - interval '1 minute'");
    await prune(backend);
    assert.deepEqual(await scoresOf(desk), [300]);
    await crowdBoards(backend, 120, 1000);
    await prune(backend);
    assert.deepEqual(await backend.sql("select from suspect_runs"), []);
  });
}
