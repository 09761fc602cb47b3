import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { QUESTS } from "../../../protocol/economy/quests.ts";
import { me } from "../../api/player.ts";
import { t } from "../../text/messages.ts";
import { Coins } from "../../ui/coins.tsx";
import { useInView } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { takeUntold } from "../../ui/told.ts";
import { describe } from "./parts.tsx";
import type { Reward } from "./rewards.ts";
import { nextInStreak } from "./streak.tsx";
import "./celebration.css";

const SHOWN_MS = 3000;

/**
 * Shows each reward that this browser has not yet shown, in turn, over the top of its parent.
 * Those whose turn has not come when it goes are left for the next celebration.
 */
export function Celebration({ rewards }: { rewards: Reward[] }): JSX.Element {
  const [shown, setShown] = useState<Reward>(), inView = useInView();
  useLayoutEffect(() => {
    if (shown || !inView) return;
    setShown(rewards.find(({ key }) => takeUntold("rewards", [key]).length > 0));
  }, [shown, inView, rewards.map(({ key }) => key).join()]);
  useEffect(() => {
    const timer = shown && setTimeout(() => setShown(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="celebration" aria-live="polite">
      {shown && <Banner key={shown.key} reward={shown} />}
    </div>
  );
}

function Banner({ reward: { source, coins } }: { reward: Reward }): JSX.Element {
  const today = me.value?.today, isStreak = source === "streak";
  return (
    <p class={isStreak ? "reward for-streak" : "reward"}>
      <Icon name={isStreak ? "flame" : "tick"} />
      <span>
        <strong>
          {isStreak ? t("streak.grown", { count: today?.streak.days || 1 }) : t("quests.paid")}
        </strong>
        {isStreak ? today && nextInStreak(today.streak) : source in QUESTS &&
          describe({ ...QUESTS[source], ...today?.quests.find(({ id }) => id === source) })}
      </span>
      <Coins count={coins} gained />
    </p>
  );
}
