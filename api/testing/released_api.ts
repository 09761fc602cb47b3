// How the API of the first release called the database, where today's differs.
import { DAY_MS } from "../../protocol/economy/quests.ts";

const GOALS = [
  { first_blood: 2, stretch: 1, pocket_money: 60, warm_up: 1, stay_alive: 1 },
  { hunter: 6, upper_half: 2, steady: 5, double: 1, collector: 1500, survivor: 2 },
  { giant: 1, big_block: 1, hat_trick: 1, payday: 300, podium: 1, terror: 15, devourer: 6 },
];
const TIERS = GOALS.map(Object.keys);

export const releasedGoal = (id, tier) => GOALS[tier][id];

export const releasedQuestsAt = (timeMs) =>
  TIERS.map((tier) => tier[Math.floor(timeMs / DAY_MS) % tier.length]);

/** Noon of the next day on which that release's quests were 2 kills, 6 kills and `giant`. */
export function releasedHuntingDayMs() {
  let timeMs = Math.ceil(Date.now() / DAY_MS) * DAY_MS + DAY_MS / 2;
  while (releasedQuestsAt(timeMs).join() !== "first_blood,hunter,giant") timeMs += DAY_MS;
  return timeMs;
}

/** For a backend's `rpcs.rewrite`. */
export function asReleased(name, parameters) {
  if (name === "read_profile") return { p_player: parameters.p_player };
  if (!parameters?.p_batch?.runs) return parameters;
  const { terms: _, runs, ...batch } = parameters.p_batch;
  const byTier = runs.map(({ gains, first_day: _, ...run }) => {
    return {
      ...run,
      quest_gains: releasedQuestsAt(Date.parse(run.day)).map((id) => gains[id] ?? 0),
    };
  });
  return { ...parameters, p_batch: { ...batch, runs: byTier } };
}
