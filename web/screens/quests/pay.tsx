import type { JSX } from "preact";
import { coinsFor } from "../../../protocol/economy/coins.ts";
import type { RunResult } from "../../../protocol/http/reports.ts";
import { counts, type FinishedRun } from "../../game/session/session.ts";
import { t } from "../../text/messages.ts";
import { questsToClaim } from "./today.ts";
import "../../ui/entries.css";
import "./quests.css";

/** What a finished run pays, by the API's own rule, and the way to rewards that are waiting. */
export function Pay({ run }: { run: RunResult & FinishedRun }): JSX.Element | null {
  const coins = counts(run) ? coinsFor(run) : 0, count = questsToClaim.value;
  if (coins + count === 0) return null;
  return (
    <div class="earnings">
      {coins > 0 && <span class="coins">{t("quests.earned", { count: coins })}</span>}
      {count > 0 && <a class="button deed-wear" href="/quests">{t("quests.toClaim", { count })}</a>}
    </div>
  );
}
