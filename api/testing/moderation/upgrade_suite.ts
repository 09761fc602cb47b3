import assert from "node:assert/strict";
import { storeRuns } from "../backend.ts";
import { openReleased } from "../upgrade_rows_suite.ts";
import { APPROVE, named, openConsole, outcomes, reportName } from "./client.ts";

export function upgradeSuite(test, serverUrl?) {
  test("an upgrade weighs the reports that were made, and old decisions can be undone", async () => {
    await using backend = await openReleased(serverUrl);
    const desk = await openConsole(backend);
    const [idle, player] = [await named(backend, "Mobbed"), await named(backend, "Noodle")];
    const other = await named(backend, "Settled");
    await storeRuns(backend, player, [{}]);
    for (const by of [idle, other]) await reportName(backend, by, "Noodle");
    for (const name of ["Mobbed", "Settled"]) await reportName(backend, player, name);
    const [{ answer }] = await backend.sql(
      `select decide($1, jsonb_build_object('action', 'approve', 'rows', jsonb_build_array(
        jsonb_build_object('id', id, 'version', 0)
      ))) as answer from nicknames where name = 'Settled'`,
      [desk.id],
    );
    await backend.upgrade();

    assert.deepEqual(outcomes(await desk.undo(...answer.results)), ["done"]);
    const { rows } = await desk.queue({ deal: false });
    assert.deepEqual(
      rows.map((row) => [row.nickname, row.reporters, row.playingReporters]),
      [["Mobbed", 1, 1], ["Settled", 1, 1], ["Noodle", 2, 0]],
    );
    const approved = await desk.decideAll(rows, APPROVE);
    assert.deepEqual(approved.map(({ entry }) => entry.detail.reports), [1, 1, 2]);
  });
}
