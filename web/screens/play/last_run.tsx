import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { SaveState } from "../../game/hud/summary.tsx";
import { t } from "../../text/messages.ts";
import { followLastRun, isPending, lastRun } from "../../game/net/last_run.ts";
import type { OwnRun } from "../../game/net/receipt.ts";
import { lazy } from "../../ui/lazy.tsx";
import "./last_run.css";

const Tile = lazy<{ run: OwnRun }>(() => import("./outcome.tsx").then((module) => module.Tile));

/** Call it early in a game. A download at the run's end could meet a dead link or a new deploy. */
export const preloadOutcome = Tile.preload;

/** Keeps the tab's last run up to date, whichever screen is open. It shows nothing. */
export function FollowLastRun(): null {
  const run = lastRun.value;
  useEffect(() => void (run && isPending(run) && followLastRun(run)), [run?.beganMs]);
  return null;
}

/** The tab's last run, and whether it counts. Until it is stored, the figures are as last seen. */
export function LastRunCard(): JSX.Element | undefined {
  const run = lastRun.value;
  if (!run) return;
  return (
    <div class="last-run">
      <p class="small-print">
        <strong>{t("away.score", { score: run.score })}</strong>
        <SaveState run={run} />
      </p>
      <Outcome run={run} />
    </div>
  );
}

/** It keeps room for what comes seconds later, so that no button moves under a thumb. */
export function Outcome({ run }: { run: OwnRun }): JSX.Element | null {
  if (run.storage === "unplayed" || run.storage === "private") return null;
  return (
    <div class="outcome">
      <Tile key={run.beganMs} run={run} />
    </div>
  );
}
