import assert from "node:assert/strict";
import { LEASE_SECONDS, PAGE_LEASE_SECONDS } from "../../../protocol/http/desks.ts";
import { DecisionResponse } from "../../../protocol/http/moderation.ts";
import { identityClient } from "../identity_client.ts";
import {
  APPROVE,
  BAN,
  fillQueue,
  named,
  openConsole,
  openTab,
  reportName,
  setRole,
} from "./client.ts";

const names = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => `Name${from + at}`);
const age = ({ sql }, seconds) =>
  sql(`update desks set renewed_at = renewed_at - interval '${seconds} seconds'`);

async function twoModerators(backend, count) {
  await fillQueue(backend, count);
  return [await openConsole(backend), await openConsole(backend)];
}

export function leasesSuite(test) {
  test("two consoles are dealt different names, the most urgent first", async (backend) => {
    const [ann, bob] = await twoModerators(backend, 10);
    await reportName(backend, await backend.guest(), "Name9");
    const [first, second] = [openTab(ann, { size: 3 }), openTab(bob, { size: 3 })];
    await first.sync();
    const { heldByOthers, waiting } = await second.sync();
    assert.deepEqual([first.names(), second.names()], [["Name9", ...names(1, 2)], names(3, 5)]);
    assert.deepEqual([heldByOthers, waiting], [3, { held: 0, reported: 1, board: 0, new: 9 }]);

    await ann.decideAll(first.rows.slice(0, 1), APPROVE);
    await first.sync();
    assert.deepEqual(first.names(), ["Name1", "Name2", "Name6"]);
    await reportName(backend, await backend.guest(), "Name10");
    await second.sync();
    assert.deepEqual(second.names(), [...names(3, 5), "Name10"], "Even to a full hand");
  });

  test("a console that holds everything hands over half, but no busy row", async (backend) => {
    const [ann, bob] = await twoModerators(backend, 10);
    const [first, second] = [openTab(ann), openTab(bob)];
    await first.sync();
    assert.deepEqual([(await second.sync()).heldByOthers, second.names()], [10, []]);
    first.rows[9].busy = true;
    await first.sync();
    assert.deepEqual(first.names(), [...names(1, 4), "Name10"]);
    await second.sync();
    assert.deepEqual(second.names(), [], "Until the first shows that it has heard");
    await first.sync();
    await second.sync();
    assert.deepEqual([first.rows.length, second.names()], [5, names(5, 9)]);
  });

  test("a console that ignores what it must hand over loses it anyway", async (backend) => {
    const [ann, bob] = await twoModerators(backend, 4);
    const [first, second] = [openTab(ann), openTab(bob)];
    const { dealt: rows } = await first.sync();
    await second.sync();
    for (let round = 0; round < 2; round++) await first.sync({ rows });
    await second.sync();
    assert.deepEqual(second.names(), names(3, 4));
  });

  test("two tabs of one moderator get different names out of one share", async (backend) => {
    const [ann, bob] = await twoModerators(backend, 12);
    const tabs = [openTab(ann), openTab(ann), openTab(bob)];
    for (let round = 0; round < 4; round++) for (const tab of tabs) await tab.sync();
    assert.deepEqual(tabs.map(({ rows }) => rows.length), [3, 3, 6]);
    assert.equal(new Set(tabs.flatMap((tab) => tab.names())).size, 12);
  });

  test("a lease ends when it lapses, is given up, or its holder loses the role", async (backend) => {
    const [ann, bob] = await twoModerators(backend, 2);
    const [first, second] = [openTab(ann), openTab(bob)];
    await first.sync();
    await age(backend, LEASE_SECONDS);
    assert.equal((await bob.row("Name1")).dealtTo, null);
    await second.sync();
    assert.equal((await first.sync()).released.length, 2);
    assert.deepEqual([first.names(), second.names()], [[], names(1, 2)]);

    await second.sync({ deal: undefined });
    await first.sync();
    assert.deepEqual(first.names(), names(1, 2));
    await setRole(backend, ann.email, false);
    assert.deepEqual((await second.sync()).released, []);
  });

  test("a name that is taken back stays with the desk that undid it", async (backend) => {
    const [ann, bob] = await twoModerators(backend, 1);
    const [first, second] = [openTab(ann), openTab(bob)];
    await first.sync();
    const [{ entry }] = await ann.decideAll(first.rows, APPROVE);
    await first.sync();
    const undo = { entries: [entry.id], desk: first.desk };
    await ann.ask("POST /moderation/undo", DecisionResponse, undo);
    await second.sync();
    await first.sync();
    assert.deepEqual([first.names(), second.names()], [["Name1"], []]);
  });

  test("a desk is dealt only its view and its script", async (backend) => {
    const [ann, bob] = await twoModerators(backend, 2);
    await named(backend, "Змійка");
    await reportName(backend, await backend.guest(), "Name2");
    const tabs = [openTab(ann, { script: "Cyrillic" }), openTab(bob, { view: "reported" })];
    for (const tab of tabs) await tab.sync();
    assert.deepEqual(tabs.map((tab) => tab.names()), [["Змійка"], ["Name2"]]);
  });

  test("pages of the queue are leased too, and a search sees past that", async (backend) => {
    const [ann, bob] = await twoModerators(backend, 6);
    const { rows, next } = await ann.queue({ limit: 2 });
    assert.deepEqual(await ann.names({ limit: 2, cursor: next }), names(3, 4));
    assert.deepEqual(await bob.names(), names(5, 6));
    assert.deepEqual(await bob.names({ deal: false }), names(1, 6));
    const [found] = (await bob.queue({ search: "name1" })).rows;
    assert.deepEqual([found.nickname, found.dealtTo], ["Name1", ann.email]);

    await age(backend, PAGE_LEASE_SECONDS / 2);
    await ann.decideAll([rows[0]], APPROVE);
    await age(backend, PAGE_LEASE_SECONDS / 2);
    assert.deepEqual(await bob.names(), names(5, 6), "A decision renewed the lease");
    await age(backend, PAGE_LEASE_SECONDS / 2);
    assert.deepEqual(await bob.names(), names(2, 6));

    const tab = openTab(bob);
    await tab.sync();
    assert.deepEqual([tab.names(), await bob.names()], [names(2, 6), names(2, 6)]);
  });

  test("a program that held everything gets half when it next asks", async (backend) => {
    const [ann, bob] = await twoModerators(backend, 6);
    assert.deepEqual([await ann.names(), await bob.names()], [names(1, 6), []]);
    assert.deepEqual([await ann.names(), await bob.names()], [names(1, 3), names(4, 6)]);
  });

  test("a sync tells of decisions, reports, bans, renames and deletions", async (backend) => {
    const [ann, bob] = [await openConsole(backend), await openConsole(backend)];
    const players = {}, { rename } = identityClient(backend);
    for (const name of ["Decided", "Reported", "Renamed", "Deleted", "Quiet", "Former"]) {
      players[name] = await named(backend, name);
    }
    await rename(players.Former, "Banned");
    const tab = openTab(ann);
    await tab.sync();
    assert.deepEqual((await tab.sync()).changed, []);
    const deleted = await ann.row("Deleted");

    await bob.decide("Decided", APPROVE);
    await reportName(backend, players.Quiet, "Reported");
    await rename(players.Renamed, "Afresh");
    await backend.call("DELETE /me", { token: players.Deleted.token });
    await ann.decide("Former", BAN);
    backend.calls.length = 0;
    const { changed, gone, released } = await tab.sync();
    assert.deepEqual(
      changed.map((row) => [row.nickname, row.cause, row.reporters, row.player.ban !== null]),
      [
        ["Decided", null, 0, false],
        ["Reported", "reported", 1, false],
        ["Renamed", null, 0, false],
        ["Banned", "new", 0, true],
      ],
    );
    assert.deepEqual([gone, released, backend.calls], [[deleted.id], [], ["sync_desk"]]);
  });
}
