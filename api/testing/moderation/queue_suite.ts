import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { ModeratorResponse } from "../../../protocol/http/moderation.ts";
import { fold, storeRuns } from "../backend.ts";
import { identityClient, outcomeOf } from "../identity_client.ts";
import { APPROVE, named, openConsole, reportName } from "./client.ts";

const MIXED = "Vip\u0435r";

async function readAll(desk, query) {
  let page = await desk.queue(query);
  const rows = page.rows;
  while (page.next) rows.push(...(page = await desk.queue({ ...query, cursor: page.next })).rows);
  return rows;
}

export function queueSuite(test) {
  test("the queue is compressed for a caller who takes gzip, and for no other", async (backend) => {
    const { token } = await openConsole(backend);
    await named(backend, MIXED);
    const ask = async (encoding) => {
      const headers = { "Authorization": `Bearer ${token}`, "Accept-Encoding": encoding };
      const asking = get(`${backend.apiUrl}/moderation/queue`, { headers, agent: false });
      return buffer((await once(asking, "response"))[0]);
    };
    const plain = JSON.parse(await ask("identity"));
    assert.equal(plain.rows[0].nickname, MIXED);
    assert.deepEqual(JSON.parse(gunzipSync(await ask("gzip"))), plain);
  });

  test("the queue is in order of harm, on pages of any size", async (backend) => {
    const desk = await openConsole(backend), players = {};
    const order = [MIXED, "Twice", "Once", "First", "Second", "Змійка", "Later"];
    for (const name of ["Змійка", "Later", "Second", "First", "Once", "Twice", MIXED]) {
      players[name] = await named(backend, name);
    }
    await storeRuns(backend, players.Second, [{ score: 5 }]);
    await storeRuns(backend, players.First, [{ score: 9 }]);
    for (const [by, name] of [["First", "Once"], ["First", "Twice"], ["Later", "Twice"]]) {
      await reportName(backend, players[by], name);
    }

    const { rows } = await desk.queue();
    assert.deepEqual(
      rows.map(({ cause }) => cause),
      ["held", "reported", "reported", "board", "board", "new", "new"],
    );
    for (const limit of [1, 2, 7]) {
      for (const deal of [true, false]) {
        const seen = await readAll(desk, { limit, deal });
        assert.deepEqual(seen.map(({ nickname }) => nickname), order);
      }
    }
    assert.deepEqual(
      (await desk.ask("GET /moderation/me", ModeratorResponse)).waiting,
      { held: 1, reported: 2, board: 2, new: 2 },
    );
    assert.deepEqual(await desk.names({ view: "board" }), ["First", "Second"]);
    assert.deepEqual(await desk.names({ search: "CE" }), ["Twice", "Once"]);
    assert.deepEqual(await desk.names({ search: "zmi" }), ["Змійка"]);
    assert.deepEqual(await desk.names({ script: "Cyrillic" }), ["Змійка"]);
    assert.deepEqual(await desk.names({ search: "%" }), []);

    await backend.sql("update nicknames set chosen_at = now() - interval '7 days 1 minute'");
    assert.deepEqual(await desk.names(), order.slice(0, 5));
    assert.equal((await desk.row("Later")).cause, null);
  });

  test("a search gives the exact name, then those that start so, on pages of any size", async (backend) => {
    const desk = await openConsole(backend);
    for (const name of ["Tomax", "Maxine", "Max", "Big Max", "Max Power", "Other"]) {
      await storeRuns(backend, await named(backend, name), [{}]);
    }
    const oldestFirst = ["Max", "Maxine", "Max Power", "Tomax", "Big Max"];
    const newestFirst = ["Max", "Max Power", "Maxine", "Big Max", "Tomax"];
    for (const [view, order] of [["all", newestFirst], ["leaders", oldestFirst]]) {
      for (const limit of [1, 2, 9]) {
        const rows = await readAll(desk, { view, search: "MAX", limit });
        assert.deepEqual(rows.map(({ nickname }) => nickname), order);
      }
    }
    const rows = await readAll(desk, { search: "max", limit: 1 });
    assert.deepEqual(rows.map(({ nickname }) => nickname).slice(0, 3), oldestFirst.slice(0, 3));
    assert.equal(rows.length, 5);
  });

  test("one report by a player outranks 300 by guests who never played", async (backend) => {
    const desk = await openConsole(backend), player = await backend.guest();
    for (const name of ["Mobbed", "Noodle"]) await named(backend, name);
    await backend.sql(`
      with mob as (
        insert into players (generated_name, nickname, skin)
        select 'Guest', 'Guest', 0 from generate_series(1, 300) returning id
      )
      insert into name_reports (name_id, reporter)
      select n.id, mob.id from mob, nicknames n where name = 'Mobbed'`);
    const counts = async () =>
      (await desk.queue()).rows.map((row) => [row.nickname, row.reporters, row.playingReporters]);
    await reportName(backend, player, "Noodle");
    assert.deepEqual(await counts(), [["Mobbed", 300, 0], ["Noodle", 1, 0]]);

    await storeRuns(backend, player, [{}]);
    assert.equal((await reportName(backend, player, "Noodle")).body.outcome, "repeated");
    const weighed = [["Noodle", 1, 1], ["Mobbed", 300, 0]];
    assert.deepEqual(await counts(), weighed);
    const approved = await desk.decide("Noodle", APPROVE);
    assert.equal(approved.row.playingReporters, 0);
    await desk.undo(approved);
    assert.deepEqual(await counts(), weighed);
  });

  test("a row explains its name and its player", async (backend) => {
    const desk = await openConsole(backend), player = await named(backend, "Earlier");
    await named(backend, "Vipper77");
    await identityClient(backend).rename(player, "Vi\u200bp\u0435r");
    const row = await desk.row(MIXED);
    assert.deepEqual(
      [row.doubt, row.matched, row.scripts, row.transliteration, row.invisible],
      ["script", MIXED, ["Latin", "Cyrillic"], "Viper", ["U+200B"]],
    );
    assert.deepEqual(row.characters.filter(({ odd }) => odd).map((it) => it.codePoint), ["U+0435"]);
    assert.deepEqual(row.similar.map(({ nickname }) => nickname), ["Vipper77"]);
    assert.deepEqual(row.player.names.map(({ nickname }) => nickname), ["Earlier"]);
    assert.deepEqual(await desk.names(), [MIXED, "Vipper77"]);
  });

  test("a report counts once for each person, and removes nothing", async (backend) => {
    const desk = await openConsole(backend), owner = await named(backend, "Noodle");
    const [ann, bob, cat] = [await backend.guest(), await backend.guest(), await backend.guest()];
    const outcomes = [];
    for (const by of [ann, ann, bob, owner]) {
      outcomes.push((await reportName(backend, by, "Noodle")).body.outcome);
    }
    assert.deepEqual(outcomes, ["reported", "repeated", "reported", "ignored"]);
    assert.equal((await reportName(backend, ann, bob.nickname)).body.outcome, "ignored");
    assert.equal((await backend.me(owner)).nickname, "Noodle");

    const approved = await desk.decide("Noodle", APPROVE);
    assert.deepEqual(await desk.names(), []);
    await reportName(backend, cat, "Noodle");
    assert.deepEqual(await desk.names({ view: "reported" }), ["Noodle"]);
    assert.equal((await desk.undo(approved))[0].row.reporters, 3);
    await fold(backend, ann, bob);
    await backend.call("DELETE /me", { token: cat.token });
    assert.equal((await desk.row("Noodle")).reporters, 1);
  });

  test("reports are limited", async (backend) => {
    const player = await backend.guest(), outcomes = [];
    while (outcomes.length < 11) outcomes.push(outcomeOf(await reportName(backend, player, "ab")));
    assert.deepEqual(outcomes.slice(9), ["200", "429 rate_limited"]);
  });
}
