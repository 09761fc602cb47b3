import assert from "node:assert/strict";
import { TICKET_LIFE_MS } from "../../protocol/http/tickets.ts";
import { RecentEvictions } from "./evictions.ts";

Deno.test("an eviction is told until the first time after the old ticket has expired", () => {
  let told = 0;
  const evictions = new RecentEvictions(() => told++);
  evictions.add({ player: "p", issue: 2 }, 0);
  const counts = [0, 1, 2].map((lateMs) => (evictions.repeat(TICKET_LIFE_MS + lateMs), told));
  assert.deepEqual(counts, [2, 3, 3]);
});
