import assert from "node:assert/strict";
import { approved, nameRow, openDesk, restored } from "./testing/desk.ts";

Deno.test("a failed decision puts its row back, says so, and leaves the current row alone", async () => {
  const { decisions, approve, fail, shown, current } = await openDesk(3);
  approve();
  await fail("network");
  assert.deepEqual([shown(), current()], [[1, 2, 3], 2]);
  const [{ kind, code, subjects }] = decisions.warnings.value;
  assert.deepEqual([kind, code, subjects[0].id], ["failed", "network", 1]);
  assert.equal(decisions.canUndo.value, false);
});

Deno.test("a conflict names the other decision, and is not ours to undo", async () => {
  const { decisions, approve, answer, calls, shown } = await openDesk(2);
  approve();
  const entry = { id: 50, moderator: "other@example.com", action: "reject" };
  const row = nameRow(1, { version: 1, status: "rejected", cause: null });
  await answer({ results: [{ id: 1, outcome: "conflict", entry, row }] });
  assert.deepEqual(shown(), [2]);
  assert.equal(decisions.warnings.value[0].entry, entry);
  await decisions.undoLast();
  assert.deepEqual(calls, []);
});

Deno.test("a name that no longer exists leaves the queue", async () => {
  const { decisions, approve, answer, shown } = await openDesk(2);
  approve();
  await answer({ results: [{ id: 1, outcome: "gone", entry: null, row: null }] });
  assert.deepEqual([shown(), decisions.warnings.value[0].kind], [[2], "gone"]);
});

Deno.test("undo waits for its decision, and returns the row to its place", async () => {
  const { queue, decisions, approve, answer, calls, shown, current } = await openDesk(3);
  queue.move(1);
  approve();
  decisions.undoLast();
  assert.equal(calls.length, 1);
  await answer({ results: [approved(2)] });
  assert.deepEqual(calls[0].input, { entries: [102] });
  await answer({ results: [restored(2)] });
  assert.deepEqual([shown(), current()], [[1, 2, 3], 2]);
  approve();
  assert.equal(calls[0].input.rows[0].version, 2);
});

Deno.test("undoing a decision that then fails does not undo the one before", async () => {
  const { decisions, approve, answer, fail, calls } = await openDesk(3);
  approve();
  await answer({ results: [approved(1)] });
  approve();
  decisions.undoLast();
  await fail("network");
  assert.deepEqual([calls, decisions.canUndo.value], [[], true]);
});

Deno.test("an undo that fails can be tried again", async () => {
  const { decisions, approve, answer, fail, calls, drain } = await openDesk(2);
  approve();
  await answer({ results: [approved(1)] });
  decisions.undoLast();
  await drain();
  await fail("network");
  decisions.undoLast();
  await drain();
  assert.deepEqual(calls.map(({ input }) => input), [{ entries: [101] }]);
});

Deno.test("undo passes over what was undone from the log", async () => {
  const { decisions, approve, answer, calls, drain } = await openDesk(3);
  for (const id of [1, 2]) {
    approve();
    await answer({ results: [approved(id)] });
  }
  decisions.undo([approved(2).entry]);
  await answer({ results: [restored(2)] });
  decisions.undoLast();
  await drain();
  assert.deepEqual(calls[0].input, { entries: [101] });
});

Deno.test("a row is not decided again while its answer is awaited", async () => {
  const { approve, calls } = await openDesk(1, { view: "all" });
  approve();
  approve();
  assert.equal(calls.length, 1);
});
