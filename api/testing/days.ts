// Days and runs whose pay a test can state, however the game's numbers are tuned.
import assert from "node:assert/strict";
import { coinsFor } from "../../protocol/economy/coins.ts";
import { DAY_MS, utcDay } from "../../protocol/economy/quests.ts";

const NEVER = 1e9;

/** Fixes a day's terms. Unless they are changed, it pays for runs alone, and with no limit. */
export async function fixTerms({ sql }, timeMs, changes = {}) {
  const terms = {
    day: utcDay(timeMs),
    quests: ["first_blood", "hunter", "terror"],
    goals: [NEVER, NEVER, NEVER],
    rewards: [40, 70, 100],
    streak_rewards: [0],
    play_coins_max: NEVER,
    ...changes,
  };
  await sql(
    "insert into day_terms select * from jsonb_populate_record(null::day_terms, $1::text::jsonb) " +
      "on conflict do nothing",
    [JSON.stringify(terms)],
  );
  return { endedAtMs: timeMs };
}

export const HUNTING = { goals: [2, 6, 15] };

/** Sets the API's clock to noon tomorrow, whose quests are then 2, 6 and 15 kills. */
export function setHuntingDay(backend, changes = {}) {
  backend.clock.nowMs = Math.ceil(Date.now() / DAY_MS) * DAY_MS + DAY_MS / 2;
  return fixTerms(backend, backend.clock.nowMs, { ...HUNTING, ...changes });
}

/** A Grow run that is worth exactly so many coins. */
export function paying(coins, kills = 0) {
  const worth = (score) => coinsFor({ mode: "grow", score, kills, durationMs: 5000 });
  let score = 0;
  while (worth(score) < coins && score < 1e6) score++;
  assert.equal(worth(score), coins);
  return { score, kills };
}

export async function progressOf({ call }, player) {
  const { quests } = (await call("GET /quests", player)).body;
  return quests.map(({ progress, claimed }) => claimed ? "paid" : progress);
}
