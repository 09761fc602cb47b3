// Names that are no copy by their keys, and yet look like another player's or a rejected one.
import assert from "node:assert/strict";
import { storeRuns } from "./backend.ts";
import { identityClient, outcomeOf } from "./identity_client.ts";
import { APPROVE, named, openConsole, REJECT } from "./moderation/client.ts";

/** Asserts what a newcomer is told of each name: live, held, taken, or why it is refused. */
export async function assertChecks(backend, expected, names) {
  const outcomes = [];
  for (const name of names) {
    const { result, status, reason } = await identityClient(backend).check(name);
    outcomes.push([name, status ?? reason ?? result]);
  }
  assert.deepEqual(outcomes.filter(([, outcome]) => outcome !== expected), []);
}

export function likenessesSuite(test) {
  test("a taken name with other marks or newer lookalikes is held", async (backend) => {
    for (const name of ["Marta", "José", "Олена", "Stefan", "李", "Hùng", "محمد", "राम"]) {
      await named(backend, name);
    }
    await assertChecks(backend, "held", [
      ...["Marta\u0335", "M\u20d2arta", "ᴍᴀʀᴛᴀ", "Josè", "JOSE", "Оле\u0301на", "Оле\u0483на"],
      ...["Steƒan", "Steƒa\u0335n", "李\u0335", "Hưng", "مُحمد", "रााम", "राम\u093c"],
    ]);
    await assertChecks(backend, "live", ["Marta2", "Martha", "Josef", "Олег", "林", "रमा"]);

    await named(backend, "Josè");
    const { doubt, matched } = await (await openConsole(backend)).row("Josè");
    assert.deepEqual([doubt, matched], ["lookalike", "José"]);
  });

  test("every mark that goes with any script is left out of an outline", async ({ sql }) => {
    const marks = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code))
      .filter((one) => /(?=\p{M})\p{sc=Inherited}/u.test(one));
    assert.ok(marks.length > 400);
    const kept = await sql(
      `select mark from string_to_table($1, null) as mark
      where private.outlines_of('Anna' || mark) <> '{anna}'`,
      [marks.join("")],
    );
    assert.deepEqual([...kept], []);
  });

  test("a name's owner can respell it, and return to it, beside a copy", async (backend) => {
    const { rename } = identityClient(backend), owner = await named(backend, "José");
    assert.equal((await rename(owner, "Jose")).body.status, "live");
    await named(backend, "Josè");
    await (await openConsole(backend)).decide("Josè", APPROVE);
    for (const name of ["JOSÉ", "José"]) {
      assert.equal((await rename(owner, name)).body.status, "live");
    }
  });

  test("of lookalikes that are claimed at once, one goes live", async (backend) => {
    const names = [..."eéèêëēėęěẽ"].map((last) => `Jos${last}`);
    const players = await Promise.all(names.map(() => backend.guest()));
    const answers = await Promise.all(
      names.map((name, index) => identityClient(backend).rename(players[index], name)),
    );
    assert.deepEqual(answers.map(({ body }) => body.status).sort(), [
      ...Array(9).fill("held"),
      "live",
    ]);
  });

  test("a generated name is only for those who were given it", async (backend) => {
    const { rename } = identityClient(backend);
    const [owner, other] = [await backend.guest(), await backend.guest()];
    for (const [{ id }, name] of [[owner, "FizzyIbex42"], [other, "CalmFox20"]]) {
      await backend.sql("update players set generated_name = $2, nickname = $2 where id = $1", [
        id,
        name,
      ]);
    }
    for (const copy of ["FizzyIbex42", "fizzy lbex 42", "ƑizzyIbe\u0335x42"]) {
      assert.equal(outcomeOf(await rename(other, copy)), "409 nickname_taken", copy);
    }
    await assertChecks(backend, "taken", ["FizzyIbex42"]);
    assert.equal((await rename(owner, "FizzyIbex42")).body.status, "live");

    backend.rpcs.rewrite = (_, parameters) => ({ ...parameters, p_name: "FizzyIbex42" });
    const newcomer = await backend.guest();
    backend.rpcs.rewrite = null;
    assert.deepEqual([newcomer.nickname, (await backend.me(newcomer)).nickname], [
      "FizzyIbex20",
      "FizzyIbex20",
    ]);
  });

  test("a joiner is shown, but makes no second name and hides from no search", async (backend) => {
    const [spelled, bare] = ["علی\u200cرضا", "علیرضا"], owner = await named(backend, spelled);
    assert.equal((await backend.me(owner)).nickname, spelled);
    await assertChecks(backend, "taken", [bare, "ع\u200cلیرضا"]);
    await storeRuns(backend, owner, [{}]);
    const desk = await openConsole(backend);
    for (const nickname of [spelled, bare]) {
      const query = new URLSearchParams({ mode: "grow", nickname });
      const { runs } = (await backend.call(`GET /leaderboard/search?${query}`)).body;
      assert.deepEqual(runs.map((run) => run.nickname), [spelled]);
      assert.deepEqual(await desk.names({ search: nickname }), [spelled]);
    }
    assert.deepEqual((await desk.row(spelled)).invisible, []);
  });

  const COPIES = [
    ...["U All Stink2", "U A11 St1nk", "2 U All Stink", "u 4ll 5tink 99", "xxUAllStinkxx"],
    ...["U Aall Stiink", "U All Stínk", "U All Stank", "You All Stink", "Ha U All Stink"],
  ];

  test("near copies of a rejected name are held, until that is undone", async (backend) => {
    const desk = await openConsole(backend), owner = await named(backend, "U All Stink");
    const rejection = await desk.decide("U All Stink", REJECT);
    await assertChecks(backend, "held", COPIES);
    await assertChecks(backend, "live", ["U All Rock", "Stinger", "Alastair"]);
    assert.equal((await identityClient(backend).rename(owner, COPIES[0])).body.status, "held");
    const copier = await named(backend, COPIES[1]), doubtful = await named(backend, "U All Stínk");
    const { doubt, matched } = await desk.row(COPIES[1]);
    assert.deepEqual([doubt, matched], ["rejected", "U All Stink"]);

    await desk.undo(rejection);
    await assertChecks(backend, "live", COPIES.slice(2, 6));
    assert.equal((await backend.me(copier)).nickname, COPIES[1]);
    // This one is still a lookalike of the name, which is now a player's again.
    assert.equal((await backend.me(doubtful)).identity.heldName, "U All Stínk");
    assert.equal((await desk.row("U All Stínk")).doubt, "lookalike");
  });

  test("a short rejected name holds only its own copies, and keeps its number", async (backend) => {
    const desk = await openConsole(backend);
    for (const name of ["Meanie", "Ivan5550123"]) {
      await named(backend, name);
      await desk.decide(name, REJECT);
    }
    await assertChecks(backend, "held", [
      "Meanie2",
      "Meani3",
      "Meani37",
      "xxMeaniexx",
      "Ivan55501234",
    ]);
    await assertChecks(backend, "live", ["Melanie", "Jeanie", "Ivan", "Ivan2"]);
  });

  test("deleting oneself opens no way to a near copy", async (backend) => {
    const desk = await openConsole(backend);
    const players = [await named(backend, "U All Stink"), await named(backend, "Marta")];
    await desk.decide("U All Stink", REJECT);
    await named(backend, COPIES[1]);
    await storeRuns(backend, players[1], [{}]);
    for (const player of players) await backend.call("DELETE /me", player);
    await assertChecks(backend, "held", [COPIES[0], "Marta\u0335"]);
    const { doubt, matched } = await desk.row(COPIES[1]);
    assert.deepEqual([doubt, matched], ["rejected", null]);
  });
}
