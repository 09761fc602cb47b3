import assert from "node:assert/strict";
import { MINUTE_TICKS, openArena, playRuns } from "./arenas.ts";
import { driveBlind } from "./blind.ts";
import { dodging, hunting, PATTERNS } from "./roster.ts";

Deno.test("every blind pattern from 800 points is dead or has stopped gaining in a minute", () => {
  for (const seed of [1, 2]) {
    const arena = openArena("quiet", seed);
    for (const [name, pattern] of Object.entries(PATTERNS)) {
      const { score, lateGain } = driveBlind(arena, pattern, 800);
      assert.ok(score >= 800 && lateGain === 0, `${name}, seed ${seed}: ${score}, ${lateGain}`);
    }
  }
});

Deno.test("the best run of a ring that dodges is under half of hunting's", () => {
  const [hunted, ringed] = [hunting, dodging(PATTERNS.ring_11)].map((script) =>
    Math.max(...playRuns("quiet", 1, [script], 20 * MINUTE_TICKS)[0].map(({ score }) => score))
  );
  assert.ok(ringed < hunted / 2, `${ringed} against ${hunted}`);
});
