import assert from "node:assert/strict";
import { rewardsOfDay, rewardsOfRun } from "./rewards.ts";

const day = (date) => ({
  resetsAt: `2030-01-0${date + 1}T00:00:00.000Z`,
  quests: [{ id: "hunter", reward: 70, claimed: true }, { id: "giant", reward: 100 }],
  streak: { kept: true, reward: 15 },
});
const paid = { play: 9, streak: 15, quests: [{ day: "2030-01-01", id: "hunter", reward: 70 }] };

Deno.test("a reward is the same one whether the day or its run tells of it, even after midnight", () => {
  const rewards = rewardsOfDay(day(1));
  assert.deepEqual(rewards.map(({ coins }) => coins), [70, 15]);
  // A run has no rank if it is struck, or of another day.
  for (const [date, rank] of [[1, 4], [1, null], [2, null]]) {
    const stored = { paid, rank, day: "2030-01-01" };
    assert.deepEqual(rewardsOfRun({ today: day(date), stored }), rewards);
  }
  assert.ok(rewardsOfDay(day(2)).every(({ key }) => rewards.every((old) => old.key !== key)));
});

Deno.test("a run that crosses midnight has each reward under its own day", () => {
  const rewards = rewardsOfRun({ today: day(2), stored: { paid, day: "2030-01-02" } });
  assert.deepEqual(rewards, [rewardsOfDay(day(1))[0], rewardsOfDay(day(2))[1]]);
});

Deno.test("a run that was stored before receipts were kept has no rewards to show", () => {
  assert.deepEqual(rewardsOfRun({ today: day(1), stored: { paid: null, rank: 1 } }), []);
});
