import assert from "node:assert/strict";
import { mergeRows, perHour, playGrow } from "./coins.ts";
import { hunting, respawning } from "./grow/roster.ts";
import { isMet } from "./part.ts";

Deno.test("in Grow, only respawning earns under 100 coins an hour, and hunting far more", () => {
  const [idle, skilled] = playGrow("quiet", [1, 2, 3], [respawning, hunting]).map(perHour);
  assert.ok(idle < 100 && skilled > 500, `${idle} and ${skilled}`);
});

Deno.test("in Merge, 20 guests feed a player to at most 1.5 times a skilled one's day", () => {
  const rows = mergeRows([1, 2, 3, 4, 5, 6]);
  assert.ok(rows.some(({ name }) => name.includes("fed_to_skilled")));
  assert.deepEqual(rows.filter((row) => isMet(row) === false), []);
});
