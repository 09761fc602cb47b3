// A few quiet rounds catch a rule that has broken. The benchmark plays enough to hold the targets.
import assert from "node:assert/strict";
import { contestRows, joiningRows } from "./open_round.ts";

const figuresOf = (rows) => Object.fromEntries(rows.map(({ name, value }) => [name, value]));

Deno.test("a round of Merge stays open to the leader's rivals and to a late joiner, and skill shows", () => {
  const figures = figuresOf(joiningRows("quiet", [1, 2])), told = JSON.stringify(figures);
  assert.ok(figures["half_time_leader_wins_pct"] <= 45, told);
  assert.ok(figures["joining_last_to_first"] >= 0.5, told);
  assert.ok(figures["good_beats_easy_pct"] >= 85, told);
});

Deno.test("timing a boost beats holding it, never using it, hiding and hugging the wall", () => {
  const figures = figuresOf(contestRows("quiet", [1, 2, 3, 4])), told = JSON.stringify(figures);
  for (const name of ["always", "never"]) {
    assert.ok(figures[`${name}_boost.wins_pct`] < figures["timed_boost.wins_pct"], told);
  }
  for (const name of ["hiding", "hugging"]) {
    assert.ok(figures[`${name}.top_three_pct`] < figures["timed_boost.top_three_pct"], told);
  }
});
