import assert from "node:assert/strict";
import { ListsResponse, PreviewResponse } from "../../../protocol/http/lists.ts";
import { identityClient, outcomeOf } from "../identity_client.ts";
import { named, openConsole } from "./client.ts";

async function verdicts(backend, names) {
  const checks = await Promise.all(names.map((name) => identityClient(backend).check(name)));
  return checks.map(({ status, reason }) => status ?? reason);
}

export function listsSuite(test) {
  test("a listed term refuses or holds later names, however they spell it", async (backend) => {
    const desk = await openConsole(backend), earlier = await named(backend, "Turnip 7");
    const { entries: [{ id }] } = await desk.list("block", "Tur nip");
    await desk.list("hold", "radish", "anywhere");
    assert.deepEqual(
      await verdicts(backend, ["BigTurnip", "turn1p", "t u r n i p", "Turnips", "Horseradishes"]),
      ["nickname_abusive", "nickname_abusive", "nickname_abusive", "live", "held"],
    );
    const { rename } = identityClient(backend);
    assert.equal((await rename(earlier, "Turnip 7")).body.status, "live");
    assert.equal(outcomeOf(await rename(earlier, "Turnip 8")), "422 nickname_abusive");
    await rename(earlier, "Radishes");
    const { doubt, matched } = await desk.row("Radishes");
    assert.deepEqual([doubt, matched], ["list", "radish"]);

    await desk.ask(`DELETE /moderation/lists/${id}`, ListsResponse);
    assert.deepEqual(await verdicts(backend, ["BigTurnip"]), ["live"]);
    const [{ action, detail }] = (await desk.log({ limit: 1 })).entries;
    assert.deepEqual([action, detail.term], ["list_remove", "turnip"]);
  });

  test("an entry is replaced or removed only by one who has seen it", async (backend) => {
    const [ada, bob] = [await openConsole(backend), await openConsole(backend)];
    const { entries } = await ada.list("hold", "turnip"), [{ id }] = entries;
    assert.deepEqual(await bob.list("block", "Turnip", "word", id - 1), { entries, conflict: id });
    const replaced = await bob.list("block", "Turnip", "word", id);
    assert.deepEqual(replaced.entries.map(({ list }) => list), ["block"]);
    assert.deepEqual(await ada.ask(`DELETE /moderation/lists/${id}`, ListsResponse), replaced);
  });

  test("an allowed term excuses only what is inside it", async (backend) => {
    const desk = await openConsole(backend);
    const names = ["Admin Cat", "Admin Cat 2", "Admin Cat Admin", "Admin Dog"];
    const refused = "nickname_impersonates";
    assert.deepEqual(await verdicts(backend, names), Array(4).fill(refused));
    await desk.list("allow", "admin cat");
    assert.deepEqual(await verdicts(backend, names), ["live", "live", refused, refused]);
    assert.equal((await named(backend, "Admin Cat 2")).status, "live");
  });

  test("a preview finds the names that an entry would catch", async (backend) => {
    const desk = await openConsole(backend);
    for (const name of ["BigTurn1p", "Turnips", "Radish"]) await named(backend, name);
    const preview = async (match) =>
      (await desk.ask(`GET /moderation/lists/preview?term=TURNIP&match=${match}`, PreviewResponse))
        .names.map(({ nickname }) => nickname);
    assert.deepEqual(await preview("word"), ["BigTurn1p"]);
    assert.deepEqual(await preview("anywhere"), ["Turnips", "BigTurn1p"]);
  });
}
