// What the menu has for a player who has been here before: the streak, rewards and prizes.
import type { JSX } from "preact";
import { me } from "../api/player.ts";
import { lastRun } from "../game/net/last_run.ts";
import { receiptOf } from "../game/net/receipt.ts";
import { TellOfPrizes } from "../screens/leaderboard/prize.tsx";
import { Celebration } from "../screens/quests/celebration.tsx";
import { useNewDay } from "../screens/quests/midnight.ts";
import { rewardsOfDay, rewardsOfRun } from "../screens/quests/rewards.ts";
import { StreakTag } from "../screens/quests/streak.tsx";
import { sheet } from "../ui/sheet.tsx";

export function Streak(): JSX.Element | undefined {
  return me.value && <StreakTag streak={me.value.today.streak} />;
}

export function News(): JSX.Element | undefined {
  useNewDay();
  const profile = me.value, receipt = lastRun.value && receiptOf(lastRun.value);
  if (!profile) return;
  // A run that ended before midnight has rewards that are no longer among the day's.
  const rewards = [...receipt ? rewardsOfRun(receipt) : [], ...rewardsOfDay(profile.today)];
  return (
    <>
      <TellOfPrizes prizes={profile.prizes} />
      {!sheet.value && <Celebration rewards={rewards} />}
    </>
  );
}
