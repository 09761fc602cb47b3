import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { QuestsResponse } from "../../../protocol/http/economy.ts";
import { QUESTS } from "../../../protocol/economy/quests.ts";
import { api, loadPlayer, me, runsStored } from "../../api/player.ts";
import { allow } from "../../api/transport.ts";
import { Icon } from "../../ui/icon.tsx";
import { ModeTag } from "../../modes/tag.tsx";
import { Page } from "../../ui/page.tsx";
import { type Settle, useAction, useRequest } from "../../ui/request.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Coins } from "../../ui/coins.tsx";
import { longDuration, t } from "../../text/messages.ts";
import { describe, Progress } from "./parts.tsx";
import { loadQuests } from "./today.ts";
import "../../ui/entries.css";
import "./quests.css";

const CLOCK_EVERY_MS = 10_000;

export default function Quests(): JSX.Element {
  const request = useRequest(loadQuests, [], runsStored.value);
  return (
    <Page
      title={t("menu.quests")}
      class="fitted daily"
      aside={me.value && <Coins count={me.value.coins} />}
    >
      <Loaded request={request}>
        {({ quests, resetsAt }) => (
          <div class="quests">
            {quests.map((entry) => <Card key={entry.id} entry={entry} refresh={request.refresh} />)}
            <Reset atMs={Date.parse(resetsAt)} reload={request.reload} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Card(
  { entry, refresh }: { entry: QuestsResponse["quests"][number]; refresh(): Promise<void> },
): JSX.Element {
  const { id, progress, goal, reward } = entry, quest = QUESTS[id], action = useAction();
  const state = entry.claimed ? "claimed" : progress >= goal ? "finished" : "open";
  const claim = (settle: Settle): Promise<unknown> =>
    settle(() => api.call("POST /quests/claims", { quest: id }).catch(allow("quest_claimed")))
      .finally(() => settle(() => Promise.all([refresh(), loadPlayer()])));
  return (
    <section class={`quest quest-${state}`}>
      <ModeTag mode={quest.mode} />
      <h2>{describe(quest)}</h2>
      <Coins count={reward} />
      {state === "open" && <Progress quest={quest} value={progress} goal={goal} />}
      {state === "finished" && (
        <button
          type="button"
          class="button deed-buy"
          aria-label={t("quests.claim.quest", { quest: describe(quest) })}
          disabled={action.busy}
          onClick={() => action.run(claim)}
        >
          {t(action.busy ? "request.working" : "quests.claim")}
        </button>
      )}
      {state === "claimed" && (
        <p class="gained" role="status">
          <Icon name="tick" />
          {t("quests.claimed")}
        </p>
      )}
      {action.doubt && <p class="doubt" role="status">{action.doubt}</p>}
      {action.failure && <p class="refused" role="alert">{action.failure}</p>}
    </section>
  );
}

function Reset({ atMs, reload }: { atMs: number; reload(): void }): JSX.Element {
  const [nowMs, setNowMs] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => {
      setNowMs(Date.now());
      if (Date.now() >= atMs) reload();
    }, CLOCK_EVERY_MS);
    return () => clearInterval(timer);
  }, [atMs]);
  return (
    <p role="timer">
      {t("quests.reset", { time: longDuration(atMs - nowMs) })}
      <small>{t("quests.note")}</small>
    </p>
  );
}
