import assert from "node:assert/strict";
import { ApiError } from "../../api/transport.ts";
import { Lists } from "./store.ts";

const entry = (id, term, list = "block") => ({ id, term, list, match: "word", note: null });
const TURNIP = entry(1, "turnip"), RADISH = entry(2, "radish");

/** Lets every promise that can settle do so. */
const drain = () => new Promise((resolve) => setTimeout(resolve));

/** Lists that show two terms. Their later calls wait in `calls` until answered. */
async function openLists() {
  const calls = [];
  const lists = new Lists((route, input) =>
    new Promise((resolve, reject) => calls.push({ route, input, resolve, reject }))
  );
  const answer = (...entries) => (calls.pop().resolve({ entries }), drain());
  const fail = (code) => (calls.pop().reject(new ApiError(code)), drain());
  lists.refresh();
  await answer(RADISH, TURNIP);
  const shown = () => lists.rows.value.map(({ term, removed }) => removed ? `-${term}` : term);
  return { lists, calls, answer, fail, shown, trouble: () => lists.trouble.value?.kind };
}

Deno.test("a removed term keeps its place, and putting it back replaces nothing", async () => {
  const { lists, calls, answer, shown } = await openLists();
  lists.remove(TURNIP);
  lists.remove(RADISH);
  assert.equal(calls.length, 1);
  await answer(RADISH);
  assert.deepEqual(shown(), ["radish", "-turnip"]);
  lists.restore(TURNIP);
  assert.equal(calls[0].input.seen, 0);
  await answer(entry(3, "turnip"), RADISH);
  assert.deepEqual(shown(), ["radish", "turnip"]);
});

Deno.test("a change with no answer is in doubt until the lists show it", async () => {
  const { lists, answer, fail, shown, trouble } = await openLists();
  lists.add({ term: "Big Cárrot", list: "block", match: "word" });
  await fail("network");
  await fail("network");
  assert.deepEqual([trouble(), lists.readFailure.value], ["unanswered", "network"]);
  lists.refresh();
  await answer(entry(3, "leek"), RADISH, TURNIP);
  assert.deepEqual([trouble(), lists.readFailure.value], ["unseen", undefined]);
  lists.refresh();
  await answer(entry(4, "bigcarrot"), entry(3, "leek"), RADISH, TURNIP);
  assert.deepEqual([trouble(), shown()[0]], [undefined, "bigcarrot"]);
});

Deno.test("only a refusal says that nothing changed", async () => {
  const { lists, fail, trouble } = await openLists();
  lists.add({ term: "leek", list: "block", match: "word" });
  await fail("list_full");
  assert.equal(trouble(), "failed");
  lists.remove(TURNIP);
  await fail("database_unavailable");
  assert.equal(trouble(), "unanswered");
});

Deno.test("a slow read does not bring back a term that was removed meanwhile", async () => {
  const { lists, answer, shown } = await openLists();
  lists.refresh();
  lists.remove(TURNIP);
  await answer(RADISH);
  await answer(RADISH, TURNIP);
  assert.deepEqual(shown(), ["radish", "-turnip"]);
});

Deno.test("an entry that a read in the background brings does not count as seen", async () => {
  const { lists, calls, answer } = await openLists();
  lists.refresh();
  await answer(entry(3, "leek", "allow"), RADISH, TURNIP);
  lists.add({ term: "leek", list: "block", match: "word" });
  assert.equal(calls[0].input.seen, 2);
});
