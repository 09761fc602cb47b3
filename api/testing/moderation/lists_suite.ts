import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ListsResponse, PreviewResponse } from "../../../protocol/http/lists.ts";
import { identityClient, outcomeOf } from "../identity_client.ts";
import { named, openConsole } from "./client.ts";

async function verdicts(backend, names) {
  const checks = await Promise.all(names.map((name) => identityClient(backend).check(name)));
  return checks.map(({ status, reason }) => status ?? reason);
}

const preview = (desk, query) =>
  desk.ask(`GET /moderation/lists/preview?${new URLSearchParams(query)}`, PreviewResponse);
const namesOf = ({ names }) => names.map(({ nickname }) => nickname);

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
    const caught = async (match) => namesOf(await preview(desk, { term: "TURNIP", match }));
    assert.deepEqual(await caught("word"), ["BigTurn1p"]);
    assert.deepEqual(await caught("anywhere"), ["Turnips", "BigTurn1p"]);
  });

  test("a preview leaves out the names that the allow list excuses", async (backend) => {
    const desk = await openConsole(backend);
    for (const name of ["Raptor Rex", "Scrap Heap", "Rap God", "Raptor Trap"]) {
      await named(backend, name);
    }
    for (const term of ["raptor", "scrap"]) await desk.list("allow", term);
    const answer = await preview(desk, { term: "rap", match: "anywhere" });
    assert.deepEqual([namesOf(answer), answer.spared], [["Raptor Trap", "Rap God"], 2]);
  });

  test("a preview has more than 50 names, and its pages leave none out", async (backend) => {
    const desk = await openConsole(backend);
    const names = Array.from({ length: 55 }, (_, index) => `Turnip ${200 + index}`);
    for (const name of names) await named(backend, name);
    assert.deepEqual(namesOf(await preview(desk, { term: "turnip" })), names.toReversed());
    const first = await preview(desk, { term: "turnip", limit: 30 });
    const last = await preview(desk, { term: "turnip", limit: 25, cursor: first.next });
    assert.deepEqual([...namesOf(first), ...namesOf(last), last.next], [
      ...names.toReversed(),
      null,
    ]);
  });

  test("a preview reads a stored name by today's rules", async (backend) => {
    const desk = await openConsole(backend);
    await named(backend, "BigTurnip");
    await backend.sql("update nicknames set readings = ' bigturnip '");
    assert.deepEqual(namesOf(await preview(desk, { term: "turnip" })), ["BigTurnip"]);
  });

  test("a preview catches just the names that the entry then stops", async (backend) => {
    const desk = await openConsole(backend), { check } = identityClient(backend);
    const parts = ["Rad", "Radish", "Dish", "Trad", "R4d", "Fish", "ish", "Grade"];
    const name = fc.tuple(
      ...[parts, ["", " ", "_"], parts, ["", "7"]].map((some) => fc.constantFrom(...some)),
    )
      .map((pieces) => pieces.join(""));
    const names = [];
    for (const one of await fc.sample(name, { seed: 17, numRuns: 16 })) {
      if ((await check(one)).result === "free") names.unshift((await named(backend, one)).nickname);
    }
    const entry = (list, ...terms) =>
      fc.record({
        list: fc.constant(list),
        term: fc.constantFrom(...terms),
        match: fc.constantFrom("word", "anywhere", "anywhere"),
      });
    const allow = entry("allow", "rad", "dish", "radish", "trad", "fish", "grade");
    const block = entry("block", "rad", "ish", "dish");
    const totals = { caught: 0, spared: 0 };
    const agree = async (allowed, draft) => {
      await backend.sql("delete from list_entries");
      const add = ({ list, term, match }) => desk.list(list, term, match, 2 ** 40);
      for (const one of allowed) await add(one);
      const foreseen = await preview(desk, draft);
      await add(draft);
      // A claim is judged before it is found to be taken.
      const stopped = [];
      for (const one of names) if ((await check(one)).result === "refused") stopped.push(one);
      await backend.sql("delete from rate_limits");
      assert.deepEqual(namesOf(foreseen), stopped);
      totals.caught += foreseen.total;
      totals.spared += foreseen.spared;
    };
    await fc.assert(
      fc.asyncProperty(fc.array(allow, { maxLength: 4 }), block, agree),
      { seed: 17, numRuns: 40, endOnFailure: true },
    );
    assert.ok(totals.caught > 20 && totals.spared > 5, JSON.stringify(totals));
  });

  test("a change that is sent again is made once", async (backend) => {
    const desk = await openConsole(backend), added = await desk.list("block", "turnip");
    assert.deepEqual(await desk.list("block", "turnip"), added);
    const route = `DELETE /moderation/lists/${added.entries[0].id}`;
    await Promise.all([desk.ask(route, ListsResponse), desk.ask(route, ListsResponse)]);
    const { entries } = await desk.log({ limit: 3 });
    assert.deepEqual(entries.map(({ action }) => action), ["list_remove", "list_add", "role_add"]);
  });

  test("two moderators at once keep each other's terms, and one wins a shared one", async (backend) => {
    const [ada, bob] = [await openConsole(backend), await openConsole(backend)];
    const answers = await Promise.all([
      ada.list("block", "turnip"),
      bob.list("hold", "turnip"),
      ada.list("block", "radish"),
      bob.list("allow", "carrot"),
    ]);
    assert.equal(answers.filter(({ conflict }) => conflict).length, 1);
    const { entries } = await ada.ask("GET /moderation/lists", ListsResponse);
    assert.deepEqual(entries.map(({ term }) => term).sort(), ["carrot", "radish", "turnip"]);
  });
}
