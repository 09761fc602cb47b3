import assert from "node:assert/strict";
import { DECISION_ROWS_MAX } from "../../../protocol/http/moderation.ts";
import { approved, nameRow, openDesk } from "../testing/desk.ts";
import { PAGE_ROWS, ROWS_AHEAD_MIN, SELECTED_MAX } from "./queue.ts";

Deno.test("the next row is current before the API answers, and the last gives way to the one above", async () => {
  const { queue, approve, shown, current } = await openDesk(3);
  queue.move(1);
  approve();
  assert.deepEqual([shown(), current()], [[1, 3], 3]);
  approve();
  assert.deepEqual([shown(), current()], [[1], 1]);
  approve();
  assert.deepEqual([shown(), current()], [[], undefined]);
});

Deno.test("the next page is fetched ahead, once, and repeats no row", async () => {
  const { approve, calls, answer, shown } = await openDesk(ROWS_AHEAD_MIN + 1, { next: "c" });
  assert.equal(calls.length, 0);
  approve();
  approve();
  const pages = calls.filter(({ route }) => route.startsWith("GET"));
  assert.deepEqual(pages.map(({ input }) => input.cursor), ["c"]);
  await answer({ rows: [nameRow(ROWS_AHEAD_MIN + 1), nameRow(99)], next: null });
  assert.deepEqual(shown().slice(-3), [ROWS_AHEAD_MIN, ROWS_AHEAD_MIN + 1, 99]);
  assert.ok(PAGE_ROWS > ROWS_AHEAD_MIN);
});

Deno.test("a page that fails keeps the rows, and is asked for again only on request", async () => {
  const { queue, calls, fail, shown } = await openDesk(2, { next: "c" });
  await fail("network");
  queue.move(1);
  assert.deepEqual([shown(), calls.length], [[1, 2], 0]);
  queue.pager.more();
  assert.equal(calls[0].input.cursor, "c");
});

Deno.test("the answer to an older search is dropped", async () => {
  const { queue, calls, answer, shown } = await openDesk(1);
  queue.open({ search: "a" });
  queue.open({ search: "ab" });
  calls.reverse();
  await answer({ rows: [nameRow(7)], next: null });
  await answer({ rows: [nameRow(8)], next: null });
  assert.deepEqual(shown(), [7]);
});

Deno.test("a selection is decided in one call, and then cleared", async () => {
  const { queue, approve, calls, shown, fail } = await openDesk(5);
  queue.extend(2);
  queue.toggle(queue.rows.value[1]);
  approve();
  assert.deepEqual(calls[0].input.rows.map(({ id }) => id), [1, 3]);
  assert.deepEqual(shown(), [2, 4, 5]);
  await fail("network");
  assert.deepEqual(queue.selected.value, []);
});

Deno.test("a selection is never larger than one decision", async () => {
  const { queue } = await openDesk(SELECTED_MAX + 5);
  queue.toggleAll();
  assert.equal(queue.targets.value.length, DECISION_ROWS_MAX);
});

Deno.test("among all names a decided row stays, with its new version", async () => {
  const { queue, approve, answer, shown, current } = await openDesk(2, { view: "all" });
  approve();
  assert.deepEqual([shown(), current()], [[1, 2], 2]);
  await answer({ results: [approved(1)] });
  assert.equal(queue.rows.value[0].version, 1);
});

Deno.test("a strike leaves the name waiting and current", async () => {
  const { queue, decisions, shown, current } = await openDesk(2);
  decisions.decide({ action: "strike", reason: "cheating" }, [{ ...queue.current.value, run: 9 }]);
  assert.deepEqual([shown(), current()], [[1, 2], 1]);
});

Deno.test("names held or reported during a backlog join its end, and displace nothing", async () => {
  const { queue, approve, answer, shown, current } = await openDesk(4);
  for (const id of [1, 2]) {
    approve();
    await answer({ results: [approved(id)] });
  }
  queue.topUp();
  const reported = (id, version) => nameRow(id, { cause: "reported", version });
  // Name 1 was reported after its approval, and name 2 was read before its own.
  const rows = [nameRow(9, { cause: "held" }), reported(1, 1), reported(2, 0), reported(3, 0)];
  await answer({ rows: [...rows, nameRow(8)], next: null });
  assert.deepEqual([shown(), current()], [[3, 4, 9, 1], 3]);
});
