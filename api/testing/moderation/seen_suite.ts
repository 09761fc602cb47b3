// A decision acts on what its moderator saw, and its answer can be asked for again.
import assert from "node:assert/strict";
import { DecisionResponse } from "../../../protocol/http/moderation.ts";
import { prune, storeRuns } from "../backend.ts";
import { outcomeOf } from "../identity_client.ts";
import { APPROVE, BAN, named, openConsole, outcomes, REJECT, reportName } from "./client.ts";

const UNBAN = { action: "unban" };

export function seenSuite(test) {
  test("an approval conflicts with reports that its row did not show", async (backend) => {
    const desk = await openConsole(backend);
    await named(backend, "Noodle");
    const loaded = await desk.row("Noodle");
    for (let i = 0; i < 3; i++) await reportName(backend, await backend.guest(), "Noodle");
    const [{ outcome, conflict, entry, row }] = await desk.decideAll([loaded], APPROVE);
    assert.deepEqual([outcome, conflict, entry, row.reporters], ["conflict", "reports", null, 3]);
    const [approved] = await desk.decideAll([row], APPROVE);
    assert.deepEqual([approved.entry.detail, approved.row.reporters], [{ reports: 3 }, 0]);
  });

  test("a rejection closes only the reports that its row showed", async (backend) => {
    const desk = await openConsole(backend);
    await named(backend, "Noodle");
    await reportName(backend, await backend.guest(), "Noodle");
    const loaded = await desk.row("Noodle");
    await reportName(backend, await backend.guest(), "Noodle");
    const [{ entry, row }] = await desk.decideAll([loaded], REJECT);
    assert.deepEqual([entry.detail, row.reporters, row.cause], [{ reports: 1 }, 1, null]);
  });

  test("a decision may name the entries that it knows of, and conflicts with any other", async (backend) => {
    const desk = await openConsole(backend);
    await named(backend, "Noodle");
    await reportName(backend, await backend.guest(), "Noodle");
    const { rows } = await desk.queue();
    const [approved] = await desk.decideAll(rows, APPROVE), [undone] = await desk.undo(approved);
    const again = async (...results) =>
      outcomes(
        await desk.decideAll(rows, { ...APPROVE, seen: results.map(({ entry }) => entry.id) }),
      );
    assert.deepEqual([await again(approved), await again(approved, undone)], [["conflict"], [
      "done",
    ]]);
  });

  test("a decision or an undo that is sent again gets its first answer", async (backend) => {
    const desk = await openConsole(backend);
    for (const name of ["One", "Two"]) await named(backend, name);
    const rows = [...(await desk.queue()).rows, { id: 2 ** 40, version: 0 }];
    const decision = { ...BAN, key: crypto.randomUUID() };
    const first = await desk.decideAll(rows, decision);
    assert.deepEqual(outcomes(first), ["done", "done", "gone"]);
    assert.deepEqual(await desk.decideAll(rows, decision), first);

    const undo = {
      entries: first.slice(0, 2).map(({ entry }) => entry.id),
      key: crypto.randomUUID(),
    };
    const undone = await desk.ask("POST /moderation/undo", DecisionResponse, undo);
    assert.deepEqual(outcomes(undone.results), ["done", "done"]);
    assert.deepEqual(await desk.ask("POST /moderation/undo", DecisionResponse, undo), undone);

    const [{ entry, row }] = await desk.decideAll(rows, decision);
    assert.deepEqual(
      [entry.id, entry.undoneBy, row.player.ban, row.player.history.length],
      [first[0].entry.id, undone.results[0].entry.id, null, 2],
      "A copy that comes after the undo does not ban again",
    );
  });

  test("a key serves one request of one moderator, for a week", async (backend) => {
    const [desk, other] = [await openConsole(backend), await openConsole(backend)];
    await named(backend, "Noodle");
    const { id, version } = await desk.row("Noodle");
    const key = crypto.randomUUID(), rows = [{ id, version }];
    const approve = async (by) => outcomes(await by.decideAll(rows, { ...APPROVE, key }));
    assert.deepEqual([await approve(desk), await approve(other)], [["done"], ["conflict"]]);
    const { status, body } = await backend.call("POST /moderation/decisions", {
      token: desk.token,
      body: { ...REJECT, rows, key },
    });
    assert.match(`${status} ${body.error.message}`, /^400 key/);

    for (const [age, outcome] of [["6 days", "done"], ["8 days", "conflict"]]) {
      await backend.sql(`update moderation_answers set at = now() - interval '${age}'`);
      await prune(backend);
      assert.deepEqual(await approve(desk), [outcome]);
    }
  });

  test("a ban shortens a longer one only if it says so, and the log has both", async (backend) => {
    const desk = await openConsole(backend), player = await named(backend, "Noodle");
    const forGood = await desk.decide("Noodle", { ...BAN, rejectName: false });
    assert.deepEqual(forGood.entry.detail, { until: null, rejectedName: false });
    const { conflict, entry, row } = await desk.decide("Noodle", { ...BAN, hours: 24 });
    assert.deepEqual([conflict, entry, row], ["longer_ban", forGood.entry, forGood.row]);

    const day = await desk.decide("Noodle", { ...BAN, hours: 24, shorten: true });
    const { until } = (await backend.me(player)).ban;
    assert.deepEqual(day.entry.detail, { until, replacedUntil: null, rejectedName: true });
    const week = await desk.decide("Noodle", { ...BAN, hours: 168 });
    assert.equal(week.entry.detail.replacedUntil, until);
    await desk.undo(week, day);
    assert.equal((await backend.me(player)).ban.until, null);
  });

  test("a ban for cheating logs the runs that it took, and an unban those it gave back", async (backend) => {
    const desk = await openConsole(backend), player = await named(backend, "Noodle");
    await storeRuns(backend, player, [{ score: 900 }, { score: 70 }, { score: 50 }]);
    const scores = async () => (await backend.board()).runs.map(({ score }) => score);
    const [, { id: run }] = (await desk.row("Noodle")).player.boardRuns;
    const banned = await desk.decide("Noodle", { ...BAN, reason: "cheating", rejectName: false });
    assert.deepEqual(banned.entry.detail, {
      until: null,
      rejectedName: false,
      runs: 3,
      score: 900,
    });
    assert.deepEqual(await scores(), []);

    await desk.decide("Noodle", { action: "strike", reason: "cheating", run });
    const lifted = await desk.decide("Noodle", UNBAN);
    assert.deepEqual([lifted.entry.detail, await scores()], [{ restoredRuns: 2 }, [900, 50]]);
    await desk.undo(lifted);
    assert.deepEqual(await scores(), []);
    await desk.undo(banned);
    assert.deepEqual(await scores(), [900, 50]);
  });

  test("a moderator's token stops working on every route when they log out", async (backend) => {
    const desk = await openConsole(backend), { token } = desk;
    await named(backend, "Noodle");
    const { rows } = await desk.queue();
    const body = {
      ...APPROVE,
      rows,
      entries: [1],
      key: crypto.randomUUID(),
      desk: crypto.randomUUID(),
    };
    await desk.ask("POST /moderation/decisions", DecisionResponse, body);
    await desk.auth.signOut({ scope: "local" });
    for (
      const route of ["GET me", "GET queue", "GET log", "POST sync", "POST decisions", "POST undo"]
    ) {
      const answer = await backend.call(route.replace(" ", " /moderation/"), {
        token,
        body: route.startsWith("POST") ? body : undefined,
      });
      assert.equal(outcomeOf(answer), "401 token_invalid", route);
    }
  });
}
