import assert from "node:assert/strict";
import { TICKET_LIFE_MS } from "../../protocol/http/tickets.ts";
import { USED_TICKETS_MAX, UsedTickets } from "./used_tickets.ts";

const NOW_MS = Date.UTC(2027, 0, 1), HOUR_MS = 3_600_000;
const issued = (atMs, issue) => ({
  id: crypto.randomUUID(),
  issue,
  expiresAtMs: atMs + TICKET_LIFE_MS,
});

Deno.test("a clock that jumps forward and back does not make a used ticket good again", () => {
  for (const numbered of [0, 1]) {
    const tickets = new UsedTickets(), first = issued(NOW_MS, numbered);
    assert.equal(tickets.use(first, NOW_MS), undefined);
    assert.equal(tickets.use(first, NOW_MS), "ticket_used");
    assert.equal(tickets.use(issued(NOW_MS + HOUR_MS, 2 * numbered), NOW_MS + HOUR_MS), undefined);
    assert.equal(tickets.size, 1);
    assert.equal(tickets.use(first, NOW_MS), "ticket_expired");
  }
});

Deno.test("new tickets work after both clocks go back, and after the API's numbers do", () => {
  const tickets = new UsedTickets();
  tickets.use(issued(NOW_MS, 50), NOW_MS);
  tickets.use(issued(NOW_MS + HOUR_MS, 51), NOW_MS + HOUR_MS);
  assert.equal(tickets.use(issued(NOW_MS - HOUR_MS, 52), NOW_MS - HOUR_MS), undefined);
  assert.equal(tickets.use(issued(NOW_MS + HOUR_MS, 1), NOW_MS + HOUR_MS), undefined);
});

Deno.test("with a clock so far back that nothing expires, memory is bounded and reuse refused", () => {
  const tickets = new UsedTickets(), first = issued(NOW_MS, 1);
  tickets.use(first, 0);
  for (let i = 0; i < USED_TICKETS_MAX + 5; i++) {
    assert.equal(tickets.use(issued(NOW_MS, 2 + i), 0), undefined);
  }
  assert.deepEqual([tickets.size, tickets.use(first, 0)], [USED_TICKETS_MAX, "ticket_expired"]);
});
