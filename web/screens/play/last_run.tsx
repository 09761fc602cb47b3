import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { coinsFor } from "../../../protocol/economy/coins.ts";
import { SaveState } from "../../game/hud/summary.tsx";
import { t } from "../../text/messages.ts";
import { followLastRun, isPending, lastRun } from "../../game/net/last_run.ts";
import "./last_run.css";

/** Keeps the tab's last run up to date, whichever screen is open. It shows nothing. */
export function FollowLastRun(): null {
  const run = lastRun.value;
  useEffect(() => void (run && isPending(run) && followLastRun(run)), [run?.beganMs]);
  return null;
}

/** The tab's last run, and whether it counts. Until it is stored, the figures are as last seen. */
export function LastRunLine(): JSX.Element | undefined {
  const run = lastRun.value;
  if (!run) return;
  // A round that ended unseen may have paid for a place as well.
  const paid = run.storage === "saved" && !run.placeUnknown, count = paid ? coinsFor(run) : 0;
  return (
    <p class="last-run small-print">
      <strong>{t("away.score", { score: run.score })}</strong>
      {count > 0 && <span class="coins">{t("quests.earned", { count })}</span>}
      <SaveState run={run} />
    </p>
  );
}
