import assert from "node:assert/strict";
import { quantile } from "../../figures.ts";
import { firstRuns, huntInBubble, singleTurns } from "./newcomers.ts";

Deno.test("an easy player with lag lasts 45 s and makes a kill, with bots or with none", () => {
  const learners = [1, 2, 3].flatMap((seed) => firstRuns("quiet", seed));
  for (const group of [learners, firstRuns("crowded", 1)]) {
    const ticks = group.flat().map((run) => run.ticks);
    assert.ok(quantile(ticks, 0.5) >= 45 * 30 && Math.min(...ticks) >= 10 * 30, `${ticks}`);
    assert.ok(group.filter((runs) => runs.some(({ kills }) => kills)).length >= 0.8 * group.length);
  }
});

Deno.test("a newcomer who turns once is alive after 10 s", () => {
  for (const seed of [1, 2, 3]) {
    for (const turn of singleTurns("quiet", seed)) {
      assert.deepEqual(turn, { seconds: 10, onEscort: false }, `seed ${seed}`);
    }
  }
});

Deno.test("a skilled player gets little from a bubble, and no big snake", () => {
  for (const seed of [1, 2, 3, 4]) {
    const { score, bigKills } = huntInBubble("quiet", seed);
    assert.ok(score < 300 && bigKills === 0, `seed ${seed}: ${score}, ${bigKills}`);
  }
});
