import assert from "node:assert/strict";
import { DataExport } from "../../../protocol/http/identity.ts";
import { MeResponse } from "../../../protocol/http/profile.ts";
import { arenaStatus, fold, prune, runRecord, storeRuns } from "../backend.ts";
import { openFeed } from "../changes_suite.ts";
import { identityClient, outcomeOf } from "../identity_client.ts";
import { APPROVE, BAN, named, openConsole, outcomes, REJECT, reportName } from "./client.ts";

const STRIKE = { action: "strike", reason: "cheating" };

export function decisionsSuite(test) {
  test("approving shows a held name, until it is undone", async (backend) => {
    const desk = await openConsole(backend), player = await named(backend, "Vip\u0435r");
    const approved = await desk.decide(player.nickname, APPROVE);
    assert.equal((await backend.me(player)).nickname, player.nickname);
    assert.equal((await identityClient(backend).check(player.nickname, player)).status, "live");
    assert.equal((await desk.decide(player.nickname, APPROVE)).outcome, "unchanged");
    assert.deepEqual(await desk.names({ view: "approved" }), [player.nickname]);
    assert.equal((await desk.undo(approved))[0].row.cause, "held");
    assert.equal((await backend.me(player)).nickname, player.generatedName);
  });

  test("a rejected name leaves the boards and arenas, and undo brings it back", async (backend) => {
    const desk = await openConsole(backend), player = await named(backend, "Noodle");
    await storeRuns(backend, player, [{}]);
    const read = await openFeed(backend);
    const shown = async () => [
      (await backend.board()).runs[0].nickname,
      (await read()).changes[0].nickname,
      MeResponse.parse(await backend.me(player)).rejection,
    ];
    const rejected = await desk.decide("Noodle", REJECT), { generatedName } = player;
    const rejection = { nickname: "Noodle", reason: "offensive" };
    assert.deepEqual(await shown(), [generatedName, generatedName, rejection]);
    for (const again of ["Noodle", "noo_dle"]) {
      const answer = await identityClient(backend).rename(player, again);
      assert.equal(outcomeOf(answer), "422 nickname_rejected");
    }
    await desk.undo(rejected);
    assert.deepEqual(await shown(), ["Noodle", "Noodle", null]);
  });

  test("respelling a name before it is rejected does not save it", async (backend) => {
    const desk = await openConsole(backend), player = await named(backend, "Noodle");
    const rename = (name) => identityClient(backend).rename(player, name);
    await rename("NOO_DLE");
    const respelled = await desk.row("NOO_DLE"), rejected = await desk.decide("Noodle", REJECT);
    const { nickname, rejection } = await backend.me(player);
    assert.deepEqual([nickname, rejection?.nickname], [player.generatedName, "NOO_DLE"]);
    assert.deepEqual(rejected.entry.detail, { respelling: "NOO_DLE" });
    assert.deepEqual(outcomes(await desk.decideAll([respelled], APPROVE)), ["conflict"]);
    await desk.undo(rejected);
    assert.equal((await backend.me(player)).nickname, "NOO_DLE");

    await desk.decide("Noodle", REJECT);
    assert.equal((await rename("Other")).body.status, "live", "It was one rejection, not two");
    await desk.decide("Noodle", { ...REJECT, reason: "spam" });
    assert.equal((await backend.me(player)).nickname, "Other");
  });

  test("a rejection lifts the wait to rename, and after two, names are held", async (backend) => {
    const desk = await openConsole(backend), player = await backend.guest();
    const rename = (name) => identityClient(backend).rename(player, name);
    for (const name of ["One", "Two", "Three", "Four", "Five"]) await rename(name);
    assert.equal((await rename("Six")).status, 429);
    await desk.decide("Five", REJECT);
    assert.equal((await rename("Six")).body.status, "live");
    assert.equal((await backend.me(player)).rejection, null);
    await desk.decide("Six", REJECT);
    for (const name of ["Seven", "One"]) {
      assert.equal((await rename(name)).body.status, "held");
      assert.equal((await desk.row(name)).doubt, "history");
    }
  });

  test("a banned player gets no ticket until the ban is lifted or over", async (backend) => {
    const desk = await openConsole(backend), player = await named(backend, "Noodle");
    const read = await openFeed(backend);
    const state =
      async () => [(await read()).changes[0].banned, outcomeOf(await backend.play(player))];
    const [out, free] = [[true, "403 player_banned"], [false, "200"]];

    const banned = await desk.decide("Noodle", { ...BAN, hours: 2, rejectName: false });
    assert.deepEqual(await state(), out);
    const { ban, nickname } = await backend.me(player);
    assert.equal(Date.parse(ban.until) - Date.parse(banned.entry.at), 2 * 3_600_000);
    assert.deepEqual([nickname, await desk.names({ view: "banned" })], ["Noodle", ["Noodle"]]);
    assert.equal((await reportName(backend, player, "ab")).status, 403);
    assert.equal((await identityClient(backend).rename(player, "Other")).status, 403);

    const lifted = await desk.decide("Noodle", { action: "unban" });
    assert.deepEqual(await state(), free);
    assert.deepEqual(outcomes(await desk.undo(banned)), ["conflict"]);
    await desk.undo(lifted);
    assert.deepEqual((await backend.me(player)).ban, ban);
    await backend.sql("update players set banned_until = now()");
    assert.deepEqual(await state(), free);
  });

  test("a ban carries over a fold, and its undo leaves the account's own", async (backend) => {
    const desk = await openConsole(backend);
    const [guest, account] = [await named(backend, "Guest"), await named(backend, "Member")];
    await desk.decide("Member", { ...BAN, reason: "other", hours: 1 });
    const banned = await desk.decide("Guest", BAN);
    await fold(backend, guest, account);
    assert.deepEqual((await backend.me(account)).ban, { reason: "spam", until: null });
    const [{ row }] = await desk.undo(banned);
    assert.deepEqual([row.status, row.current, row.player.ban.reason], ["live", false, "other"]);
  });

  test("a struck run leaves every board to the player's next best", async (backend) => {
    const desk = await openConsole(backend), player = await named(backend, "Noodle");
    await storeRuns(backend, player, [{ score: 900 }, { score: 50 }]);
    const scores = () =>
      Promise.all(["all", "day", "week"].map(async (period) => {
        const { runs, total } = await backend.board(`&period=${period}`);
        assert.equal(total, runs.length);
        return runs.map(({ score }) => score);
      }));
    const [{ id: run }] = (await desk.row("Noodle")).player.boardRuns;
    const struck = await desk.decide("Noodle", { ...STRIKE, run });
    assert.deepEqual(await scores(), [[50], [50], [50]]);
    assert.deepEqual(struck.row.player.boardRuns.map((it) => it.struck), [true, false]);
    assert.equal((await desk.decide("Noodle", { ...STRIKE, run })).outcome, "unchanged");
    assert.equal((await desk.decide("Noodle", { ...STRIKE, run: run + 9 })).outcome, "gone");
    await desk.undo(struck);
    assert.deepEqual(await scores(), [[900, 50], [900], [900]]);
  });

  test("each run on a board can be reached, and all can be struck at once", async (backend) => {
    const desk = await openConsole(backend), player = await named(backend, "Noodle");
    const old = Array.from({ length: 12 }, (_, i) => ({ score: 900 - i }));
    await storeRuns(backend, player, old);
    await backend.sql("delete from board_runs where slot = 0");
    await backend.sql("delete from recent_runs");
    await backend.sql("update board_runs set ended_at = ended_at - interval '30 days'");
    await storeRuns(backend, player, [{ score: 70 }, { score: 60 }, { mode: "merge", score: 8 }]);
    const standing = ({ player }) => player.boardRuns.filter(({ struck }) => !struck);
    let row = await desk.row("Noodle");
    assert.deepEqual(standing(row).map(({ score }) => score), [900, 899, 898, 897, 896, 70, 8]);
    for (let i = 0; i < 10; i++) {
      [{ row }] = await desk.decideAll([{ ...row, run: standing(row)[0].id }], STRIKE);
    }
    assert.deepEqual(standing(row).map(({ score }) => score), [890, 889, 70, 60, 8]);

    // This one is on no board, and would move up on the day's.
    await backend.sql("delete from board_runs where score = 60");
    const boards = () => backend.sql("select board, id from board_runs order by board, id");
    const before = await boards();
    const struck = await desk.decide("Noodle", { ...STRIKE, run: null });
    assert.deepEqual([struck.entry.detail, await boards()], [{ runs: 5, score: 890 }, []]);
    assert.equal((await desk.decide("Noodle", { ...STRIKE, run: null })).outcome, "unchanged");
    await desk.undo(struck);
    assert.deepEqual(await boards(), before);
  });

  test("a player who never chose a name can be found, struck and banned", async (backend) => {
    const desk = await openConsole(backend), honest = await named(backend, "Noodle");
    const cheat = await backend.guest(), { nickname } = cheat;
    await storeRuns(backend, cheat, [{ score: 900 }]);
    await storeRuns(backend, honest, [{ score: 50 }]);
    await desk.decide("Noodle", APPROVE);
    const first = await desk.queue({ view: "leaders", limit: 1 }), [row] = first.rows;
    assert.deepEqual([row.nickname, row.generated, row.rank], [nickname, true, 1]);
    assert.deepEqual(await desk.names({ view: "leaders", cursor: first.next }), ["Noodle"]);
    assert.deepEqual(await desk.names({ view: "leaders", search: nickname }), [nickname]);
    assert.deepEqual(await desk.row(nickname), row);
    assert.equal((await desk.decide(nickname, REJECT)).outcome, "unchanged");

    const struck = await desk.decide(nickname, { ...STRIKE, run: row.player.boardRuns[0].id });
    const banned = await desk.decide(nickname, BAN);
    assert.deepEqual([banned.entry.nickname, banned.row.status], [nickname, "live"]);
    assert.equal(outcomeOf(await backend.play(cheat)), "403 player_banned");
    assert.deepEqual(await desk.names({ view: "banned" }), [nickname]);
    assert.equal((await backend.board()).total, 1);

    await fold(backend, cheat, honest);
    assert.deepEqual(outcomes(await desk.undo(struck, banned)), ["done", "done"]);
    assert.deepEqual([(await backend.board()).total, (await backend.me(honest)).ban], [2, null]);
  });

  test("a late result does not bring a struck run back", async (backend) => {
    const desk = await openConsole(backend), player = await named(backend, "Noodle");
    const arena = arenaStatus();
    const send = (sequence, final) =>
      backend.report(arena, {
        boot: arena.boot,
        records: [runRecord(player.id, sequence, { run: 1, final, score: 200 * sequence })],
      });
    await send(1, false);
    await backend.sql("update open_runs set heard_at = now() - interval '1 minute'");
    await prune(backend);
    const [{ id: run }] = (await desk.row("Noodle")).player.boardRuns;
    await desk.decide("Noodle", { ...STRIKE, run });
    await send(2, true);
    assert.deepEqual((await backend.board()).runs, []);
  });

  test("of two racing moderators, one decides each row and the other is told", async (backend) => {
    const desks = [await openConsole(backend), await openConsole(backend)];
    for (const name of ["One", "Two", "Three", "Four"]) await named(backend, name);
    const { rows } = await desks[0].queue();
    const [approvals, rejections] = await Promise.all([
      desks[0].decideAll(rows, APPROVE),
      desks[1].decideAll(rows.toReversed(), REJECT).then((results) => results.reverse()),
    ]);
    const winner = approvals[0].outcome === "done" ? 0 : 1;
    const [won, lost] = winner === 0 ? [approvals, rejections] : [rejections, approvals];
    assert.deepEqual(outcomes(won), Array(4).fill("done"));
    assert.deepEqual(
      lost,
      won.map((result) => ({ ...result, outcome: "conflict", conflict: "decision" })),
    );
    assert.equal(lost[0].entry.moderator, desks[winner].email);

    const undos = await Promise.all(desks.map((desk) => desk.undo(won[0])));
    assert.deepEqual(outcomes(undos.flat()).sort(), ["conflict", "done"]);
  });

  test("one request can decide on two names of a player, and undo a chain", async (backend) => {
    const desk = await openConsole(backend), player = await named(backend, "One");
    await identityClient(backend).rename(player, "Two");
    const { rows } = await desk.queue({ view: "all" });
    const results = await desk.decideAll([...rows, { id: 2 ** 40, version: 0 }], REJECT);
    assert.deepEqual(outcomes(results), ["done", "done", "gone"]);
    const [approved] = await desk.decideAll([results[0].row], APPROVE);
    assert.deepEqual(outcomes(await desk.undo(results[0], approved)), ["done", "done"]);
    assert.deepEqual(await desk.names(), ["Two"]);
  });

  test("export has the player's moderation, and deletion takes it away", async (backend) => {
    const desk = await openConsole(backend), player = await named(backend, "Noodle");
    await named(backend, "Other");
    await reportName(backend, player, "Other");
    await storeRuns(backend, player, [{}]);
    const [{ id: run }] = (await desk.row("Noodle")).player.boardRuns;
    await desk.decide("Noodle", { ...STRIKE, run });
    const banned = await desk.decide("Noodle", { ...BAN, note: "Internal" });

    const { body } = await backend.call("GET /me/export", { token: player.token });
    const { decisions, reportsMade, struckRuns, ban } = DataExport.parse(body).moderation;
    assert.deepEqual(
      [
        decisions.map(({ action }) => action),
        reportsMade[0].nickname,
        struckRuns[0].id,
        ban.reason,
      ],
      [["strike", "ban"], "Other", run, "spam"],
    );
    assert.doesNotMatch(JSON.stringify(body), new RegExp(`Internal|${desk.email}`));

    await backend.call("DELETE /me", { token: player.token });
    for (const table of ["bans", "name_reports", "struck_runs"]) {
      assert.deepEqual(await backend.sql(`select * from ${table}`), []);
    }
    assert.doesNotMatch(JSON.stringify(await desk.log({ player: player.id })), /Noodle/);
    assert.deepEqual(outcomes(await desk.undo(banned)), ["gone"]);
  });
}
