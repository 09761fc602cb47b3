import assert from "node:assert/strict";
import { renameWait, verdictOf } from "./verdict.ts";

Deno.test("verdictOf() says that a name is held, whoever has it, and why one is refused", () => {
  const kindOf = (result, status) => verdictOf({ result, status }).kind;
  assert.deepEqual([kindOf("free", "live"), kindOf("yours", "live")], ["free", "yours"]);
  assert.deepEqual([kindOf("free", "held"), kindOf("yours", "held")], ["held", "held"]);
  assert.match(verdictOf({ result: "refused", reason: "nickname_too_long" }).detail, /16/);
});

Deno.test("renameWait() rounds up, and ends when the limit does", () => {
  const at = "2027-01-02T00:00:00.000Z", before = (ms) => renameWait(at, Date.parse(at) - ms);
  assert.match(before(1), /in 1 second\./);
  assert.match(before(59 * 60_000), /in 59 minutes\./);
  assert.match(before(91 * 60_000), /in 2 hours\./);
  assert.deepEqual([before(0), renameWait(null, 0)], [undefined, undefined]);
});
