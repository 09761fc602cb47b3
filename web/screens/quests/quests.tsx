import type { JSX } from "preact";
import { NO_LIMIT, untouchedDay } from "../../../protocol/economy/day.ts";
import { QUESTS } from "../../../protocol/economy/quests.ts";
import type { QuestsResponse } from "../../../protocol/http/economy.ts";
import { me, player, refreshPlayer } from "../../api/player.ts";
import { ModeTag } from "../../modes/tag.tsx";
import { longDuration, t } from "../../text/messages.ts";
import { useNow } from "../../ui/clock.ts";
import { Coins } from "../../ui/coins.tsx";
import { useLifetime } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { LoadedPlayer } from "../../ui/states.tsx";
import { useNewDay } from "./midnight.ts";
import { describe, Progress } from "./parts.tsx";
import { StreakPanel } from "./streak.tsx";
import "../../ui/entries.css";
import "./quests.css";

export default function Quests(): JSX.Element {
  const nowMs = useNow();
  // The day comes with the profile, which another tab may have outdated.
  useLifetime(() => me.value && refreshPlayer());
  useNewDay();
  return (
    <Page
      title={t("menu.quests")}
      class="fitted daily"
      aside={me.value && <Coins count={me.value.coins} />}
    >
      {player.value.state === "newcomer"
        ? <Day today={untouchedDay(nowMs)} nowMs={nowMs} />
        : <LoadedPlayer>{({ today }) => <Day today={today} nowMs={nowMs} />}</LoadedPlayer>}
    </Page>
  );
}

function Day({ today, nowMs }: { today: QuestsResponse; nowMs: number }): JSX.Element {
  const { quests, resetsAt, streak, playCoins: { earned, limit } } = today;
  return (
    <div class="quests">
      <StreakPanel streak={streak} />
      {quests.filter(({ id }) => id in QUESTS).map((entry) => (
        <Card
          key={entry.id}
          entry={entry}
        />
      ))}
      <p>
        <span role="timer">
          {t("quests.reset", { time: longDuration(Date.parse(resetsAt) - nowMs) })}
        </span>
        {limit < NO_LIMIT && <small>{t("quests.playCoins", { earned, limit })}</small>}
      </p>
    </div>
  );
}

function Card({ entry }: { entry: QuestsResponse["quests"][number] }): JSX.Element {
  const { id, progress, goal, reward, claimed } = entry, quest = { ...QUESTS[id], goal, reward };
  return (
    <section class={claimed ? "quest quest-paid" : "quest"}>
      <ModeTag mode={quest.mode} />
      <h2>{describe(quest)}</h2>
      <Coins count={reward} />
      {claimed
        ? (
          <p>
            <Icon name="tick" />
            {t("quests.finished")}
          </p>
        )
        : <Progress quest={quest} value={progress} goal={goal} />}
    </section>
  );
}
