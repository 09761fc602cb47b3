import assert from "node:assert/strict";
import { IDLE_INTERVAL_MS, Rest } from "./rest.ts";

const EMPTY = { players: 0, admitting: true };

Deno.test("an empty arena rests for the idle interval, once the API knows that it is empty", () => {
  const rest = new Rest();
  assert.equal(rest.allows(EMPTY, 0), false);
  rest.noteReport({ ...EMPTY, players: 1 }, 0);
  assert.equal(rest.allows(EMPTY, 1), false);
  rest.noteReport(EMPTY, 0);
  assert.equal(rest.allows(EMPTY, IDLE_INTERVAL_MS - 1), true);
  assert.equal(rest.allows(EMPTY, IDLE_INTERVAL_MS), false);
});
