import assert from "node:assert/strict";
import { identityClient, outcomeOf } from "./identity_client.ts";

export function nicknamesSuite(addTest) {
  const test = (name, body) =>
    addTest(name, (backend) => body({ ...backend, ...identityClient(backend) }));

  test("a name is free, then yours, and taken for all others", async (api) => {
    const { guest, me, check, rename, calls } = api;
    const [owner, other] = [await guest(), await guest()];
    const named = { nickname: "snakedance", status: "live" };
    calls.length = 0;
    assert.deepEqual(await check(" snakedance"), { result: "free", ...named });
    assert.deepEqual((await rename(owner, " snakedance")).body, named);
    assert.deepEqual(calls, ["check_nickname", "claim_nickname"]);
    assert.deepEqual(await check("snakedance", owner), { result: "yours", ...named });
    const { nickname, identity } = await me(owner);
    assert.equal(nickname, "snakedance");
    assert.deepEqual(identity, { account: false, named: true, heldName: null, nextRenameAt: null });

    for (const copy of ["Snake Dance", "snake_dance", "ｓnakedance", "snаke\u200bdаnce"]) {
      assert.equal(outcomeOf(await rename(other, copy)), "409 nickname_taken", copy);
    }
    const { result, suggestions } = await check("SNAKEDANCE", other);
    assert.deepEqual([result, suggestions.length], ["taken", 3]);
    assert.equal((await rename(other, suggestions[0])).body.status, "live");
  });

  test("taken names are never suggested", async ({ guest, rename, check }) => {
    for (const ending of ["", ..."234567"]) await rename(await guest(), `Olga${ending}`);
    for (const name of (await check("Olga")).suggestions) assert.match(name, /^Olga\d{2,4}$/);
  });

  test("50 parallel claims of one name give one owner", async ({ guest, rename, sql }) => {
    const players = await Promise.all(Array.from({ length: 50 }, guest));
    // All of these share one key, and some have a second.
    const spellings = ["Illia", "ILLIA", "illia", "I llia"];
    const answers = await Promise.all(
      players.map((player, index) => rename(player, spellings[index % 4])),
    );
    assert.deepEqual(
      answers.map(outcomeOf).sort(),
      ["200", ...Array(49).fill("409 nickname_taken")],
    );
    const winner = players[answers.findIndex(({ status }) => status === 200)];
    for (const table of ["nickname_keys", "nicknames"]) {
      assert.deepEqual([...await sql(`select distinct player from ${table}`)], [{
        player: winner.id,
      }]);
    }
  });

  test("an old name stays its owner's", async ({ guest, rename }) => {
    const [owner, other] = [await guest(), await guest()];
    await rename(owner, "Мар'яна");
    await rename(owner, "李明");
    assert.equal(outcomeOf(await rename(other, "МАРʼЯНА")), "409 nickname_taken");
    assert.equal(outcomeOf(await rename(owner, "Мар’яна")), "200");
  });

  test("a held name is reserved while the generated one is shown", async (api) => {
    const { guest, me, check, rename, sql } = api;
    const player = await guest();
    await rename(player, "Nikos");
    assert.equal((await check("νιγγερ")).status, "held");
    assert.deepEqual((await rename(player, "νιγγερ")).body, { nickname: "νιγγερ", status: "held" });
    const { nickname, identity } = await me(player);
    assert.deepEqual([nickname, identity.heldName], [player.nickname, "νιγγερ"]);
    assert.equal((await check("νιγγερ")).suggestions.length, 2);
    const [held] = await sql("select doubt, matched from nicknames where status = 'held'");
    assert.deepEqual(held, { doubt: "word", matched: "nigger" });

    await rename(player, "Nikos");
    await sql("update nicknames set status = 'live', approved = true");
    assert.equal((await rename(player, "νιγγερ")).body.status, "live");
  });

  test("renames are limited, even in parallel, and repeats are free", async (api) => {
    const { guest, me, check, rename, sql } = api;
    const player = await guest();
    const names = [..."ABCDEFGH"].map((letter) => `Snake ${letter}`);
    const answers = await Promise.all(names.map((name) => rename(player, name)));
    assert.deepEqual(answers.map(({ status }) => status).sort(), [
      ...Array(5).fill(200),
      ...Array(3).fill(429),
    ]);
    const refused = names[answers.findIndex(({ status }) => status === 429)];
    assert.equal((await check(refused)).result, "free");
    const { nickname } = await me(player);
    assert.equal(outcomeOf(await rename(player, nickname)), "200");

    await sql("update rate_limits set resets_at = now()");
    assert.equal(outcomeOf(await rename(player, refused)), "200");
    assert.equal((await me(player)).identity.nextRenameAt, null);
  });

  test("a bad name gets a 4xx that names the cause, and spends no allowance", async (api) => {
    const { guest, call, check, rename, calls, sql } = api;
    const player = await guest();
    calls.length = 0;
    for (
      const [nickname, expected] of [
        [7, "400 invalid_request"],
        [undefined, "400 invalid_request"],
        ["x".repeat(5000), "413 body_too_large"],
        ["x".repeat(17), "422 nickname_too_long"],
        ["", "422 nickname_too_short"],
        ["An\0na", "422 nickname_characters"],
        ["Anna\ud800", "422 nickname_characters"],
        ["sh1thead", "422 nickname_abusive"],
        ["Coil Admin", "422 nickname_impersonates"],
      ]
    ) assert.equal(outcomeOf(await rename(player, nickname)), expected);
    assert.equal(outcomeOf(await rename({}, "Anna")), "401 token_missing");
    assert.equal(outcomeOf(await call("GET /nicknames/check")), "400 invalid_request");
    const refused = { result: "refused", reason: "nickname_characters" };
    assert.deepEqual(await check("An\0na"), refused);
    assert.deepEqual((await call("GET /nicknames/check?nickname=ab%ED%A0%80")).body, refused);
    // Only the two with a listed word reach the database, whose allow list might excuse them.
    assert.deepEqual(calls, ["claim_nickname", "claim_nickname"]);
    assert.deepEqual(await sql("select action from rate_limits"), []);
  });
}
