import assert from "node:assert/strict";
import { SearchResponse } from "../../protocol/http/leaderboard.ts";
import { fold, prune, storeRuns } from "./backend.ts";
import { identityClient } from "./identity_client.ts";
import { named, openConsole, REJECT } from "./moderation/client.ts";

export async function search({ call }, nickname, period = "all") {
  const query = new URLSearchParams({ mode: "grow", period, nickname });
  return SearchResponse.parse((await call(`GET /leaderboard/search?${query}`)).body).runs;
}

export const namesFound = async (backend, text, period?) =>
  (await search(backend, text, period)).map(({ nickname }) => nickname);

/** Puts a player of each name on the boards, in this order, whether or not the name is allowed. */
export async function enter(backend, names) {
  for (const [index, name] of names.entries()) {
    const player = await backend.guest();
    await backend.sql("update players set nickname = $2 where id = $1", [player.id, name]);
    await storeRuns(backend, player, [{ score: 1 }, { score: 90 - index }]);
  }
}

async function assertNamesExact({ sql }) {
  assert.deepEqual(
    await sql("select player, board, name from board_names order by 1, 2"),
    await sql(`select distinct player, board, private.search_form(nickname) as name
      from board_runs join players p on p.id = player order by 1, 2`),
  );
}

export function searchSuite(test, serverUrl?) {
  test("search finds names by their start, and has no wildcards", async (backend) => {
    await enter(backend, ["Ab", "a_b", "a%b", "a\\b"]);
    const ranks = async (text) => (await search(backend, text)).map(({ rank }) => rank).join();
    assert.deepEqual(
      await Promise.all(["A", " ab", "a_", "a%", "a\\", "%", "_", "b", "' or ''='"].map(ranks)),
      ["1,2,3,4", "1", "2", "3", "4", "", "", "", ""],
    );
    assert.equal(await ranks("\u0301"), "");
  });

  test("search ignores accents, case and width, in the name and in the query", async (backend) => {
    const alike = [
      ["José", "jose", "JOSE\u0301", "ｊｏｓｅ"],
      ["Muñoz", "MUNOZ"],
      ["Nguyễn", "nguyen"],
      ["Łódź", "lodz"],
      ["Søren", "SOREN"],
      ["Straße", "STRASSE", "STRAẞE"],
      ["Æsa", "aesa"],
      ["Işık", "ISIK", "İşik"],
      ["Οδυσσέας", "ΟΔΥΣΣΕΑΣ"],
      ["Ґеник Їжак", "ґЕНИК їЖАК", "Ґе\u0301ник І\u0308жак"],
      ["Пётр", "петр"],
      ["Արամ", "արամ"],
      ["مُحَمَّد", "محمد"],
      ["ｶﾞﾑ", "ガム"],
      ["小蛇·李", "⼩蛇・李"],
      // Phones and desktop keyboards type different apostrophes.
      ["Мар’яна", "МАР'ЯНА"],
    ];
    await enter(backend, alike.flat());
    for (const names of alike) {
      for (const name of names) assert.deepEqual(await namesFound(backend, name), names);
    }
  });

  test("search keeps apart the letters that only look like accented ones", async (backend) => {
    const names = [..."ЙИЇІҐГЄЕЎУ蛇它妈媽ガカ한하"].map((letter) => `${letter}1`);
    await enter(backend, [...names, "कुल", "कल"]);
    for (const name of names) {
      assert.deepEqual(await namesFound(backend, name[0].toLowerCase()), [name]);
    }
    assert.deepEqual(await namesFound(backend, "कल"), ["कल"]);
  });

  test("search folds the case of every letter, even under the C locale", async ({ sql }) => {
    const capitals = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code))
      .filter((one) => /\p{L}/u.test(one) && one !== one.toLowerCase());
    assert.ok(capitals.length > 1000);
    const unfolded = await sql(
      `select capital from unnest(string_to_array($1, ' '), string_to_array($2, ' '))
        as letters (capital, small)
      where private.search_form(capital collate "C") <> private.search_form(small collate "C")`,
      [capitals.join(" "), capitals.map((one) => one.toLowerCase()).join(" ")],
    );
    assert.deepEqual(unfolded, []);
  });

  test("search gives the first 20 names of the board, each with its best run", async (backend) => {
    const names = Array.from({ length: 22 }, (_, index) => `Ann${99 - index}`);
    await enter(backend, [...names, "Ann"]);
    await named(backend, "Ann0");
    for (const period of ["all", "day", "week"]) {
      assert.deepEqual(await namesFound(backend, "ann", period), [...names.slice(3), "Ann"]);
      const [{ rank, score }] = await search(backend, "ann99", period);
      assert.deepEqual([rank, score], [1, 90]);
    }
  });

  test("search follows renames, decisions, folds, pruning and deletion", async (backend) => {
    const desk = await openConsole(backend);
    const [ann, bob] = [await named(backend, "Zed Ann"), await named(backend, "Zed Bob")];
    const assertFound = async (...names) => {
      assert.deepEqual(await namesFound(backend, "zed "), names);
      await assertNamesExact(backend);
    };
    await storeRuns(backend, ann, [{ score: 9 }, { score: 1, endedAtMs: Date.UTC(2024, 0) }]);
    await identityClient(backend).rename(ann, "Zed Zoë");
    await assertFound("Zed Zoë");
    for (const decision of [REJECT, { action: "strike", reason: "cheating", run: null }]) {
      const result = await desk.decide("Zed Zoë", decision);
      await assertFound();
      await desk.undo(result);
      await assertFound("Zed Zoë");
    }
    await fold(backend, ann, bob);
    await assertFound("Zed Bob");
    await backend.sql("update boards set places = 1");
    await prune(backend);
    await assertFound("Zed Bob");
    await backend.call("DELETE /me", bob);
    await assertFound();
  });

  test("the moderators' search ignores accents, case and width too", async (backend) => {
    const desk = await openConsole(backend), { nickname } = await backend.guest();
    for (const name of ["José", "Jose Luis", "Їжак"]) await named(backend, name);
    for (const search of ["jose", "JOSÉ", "ｊｏｓｅ"]) {
      assert.deepEqual(await desk.names({ view: "all", search }), ["José", "Jose Luis"]);
    }
    assert.deepEqual(await desk.names({ view: "all", search: "їЖ" }), ["Їжак"]);
    assert.deepEqual(await desk.names({ view: "all", search: nickname.toUpperCase() }), [nickname]);
  });

  if (!serverUrl) return;
  test("search stays exact when renames, reports and pruning overlap", async (backend) => {
    const players = await Promise.all(Array.from({ length: 12 }, backend.guest));
    const { rename } = identityClient(backend);
    await backend.sql("update boards set places = 5");
    for (let round = 1; round <= 5; round++) {
      const runs = [{ score: round }, { score: round, endedAtMs: Date.UTC(2024, round) }];
      await Promise.all(players.flatMap((player, index) => [
        storeRuns(backend, player, runs),
        rename(player, `Zed ${round}x${index}`).then(({ status }) => assert.equal(status, 200)),
        backend.sql("update chores set due_at = now()").then(() => backend.sql("select prune()")),
      ]));
      await assertNamesExact(backend);
    }
  });
}
