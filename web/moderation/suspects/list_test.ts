import assert from "node:assert/strict";
import { SuspectList } from "./list.ts";

/** A list whose requests are answered by hand, in any order. */
function open() {
  const requests = [];
  const list = new SuspectList(() => {
    requests.push(Promise.withResolvers());
    return requests.at(-1).promise;
  });
  const ask = () => {
    const refreshed = list.refresh(), { resolve } = requests.at(-1);
    return (...runs) => {
      resolve({ suspects: runs.map((run) => ({ run, row: { id: run } })), total: runs.length });
      return refreshed;
    };
  };
  const act = (kind, id) => list.follow([{ kind, key: `${kind} ${id}`, targets: [{ id }] }]);
  return { list, ask, act, chosen: () => list.chosen.value?.run };
}

Deno.test("the chosen run stays as others come, and only one's own decision moves on", async () => {
  const { list, ask, act, chosen } = open();
  await ask()(1, 2, 3);
  list.move(1);
  await ask()(4, 1, 2, 3);
  assert.equal(chosen(), 2);
  act("decision", 2);
  await ask()(4, 1, 3);
  assert.equal(chosen(), 3);
  await ask()(4, 1);
  assert.equal(chosen(), undefined);
  list.move(1);
  assert.equal(chosen(), 4);
});

Deno.test("an answer from before a decision does not bring its run back", async () => {
  const { ask, chosen } = open(), [early, late] = [ask(), ask()];
  await late();
  await early(1);
  assert.equal(chosen(), undefined);
});

Deno.test("an undo returns to its run, and no other is chosen meanwhile", async () => {
  const { ask, act, chosen } = open();
  await ask()(1, 2, 3);
  act("decision", 1);
  await ask()(2, 3);
  act("decision", 2);
  await ask()(3);
  act("undo", 2);
  await ask()(3);
  assert.equal(chosen(), undefined);
  await ask()(2, 3);
  assert.equal(chosen(), 2);
  act("undo", 1);
  await ask()(1, 2, 3);
  assert.equal(chosen(), 1);
});
