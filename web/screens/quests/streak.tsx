// The daily streak: its tag on the menu, and its panel among the quests.
import type { JSX } from "preact";
import type { QuestsResponse } from "../../../protocol/http/economy.ts";
import { t } from "../../text/messages.ts";
import { Coins } from "../../ui/coins.tsx";
import { Icon } from "../../ui/icon.tsx";
import "./streak.css";

type Streak = QuestsResponse["streak"];

export function nextInStreak({ kept, reward, nextReward }: Streak): string {
  return kept ? t("streak.tomorrow", { coins: nextReward }) : t("streak.today", { coins: reward });
}

function Length({ streak: { days } }: { streak: Streak }): JSX.Element {
  return (
    <>
      <Icon name="flame" />
      {days > 0 ? t("streak.days", { count: days }) : t("streak.none")}
    </>
  );
}

export function StreakTag({ streak }: { streak: Streak }): JSX.Element {
  return (
    <p class={streak.kept ? "streak-tag kept" : "streak-tag"}>
      <Length streak={streak} />
      <small>{nextInStreak(streak)}</small>
    </p>
  );
}

export function StreakPanel({ streak }: { streak: Streak }): JSX.Element {
  const { kept, reward, nextReward } = streak;
  return (
    <section class={kept ? "streak kept" : "streak"}>
      <h2>
        <Length streak={streak} />
      </h2>
      <small>{t(kept ? "streak.kept" : "streak.rule")}</small>
      <dl>
        <div>
          <dt>{t("leaderboard.day")}</dt>
          <dd>
            <Coins count={reward} />
          </dd>
        </div>
        <div>
          <dt>{t("streak.next")}</dt>
          <dd>
            <Coins count={nextReward} />
          </dd>
        </div>
      </dl>
    </section>
  );
}
