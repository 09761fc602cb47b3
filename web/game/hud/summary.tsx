// The parts of a card that sums up a finished run.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Mode } from "../../../protocol/modes/list.ts";
import { bestScore, noteScore } from "../../api/player.ts";
import { counts, type FinishedRun } from "../session/session.ts";
import { t } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import "./summary.css";

/** The player's best without this run, if that is known. The run is added when its card closes. */
export function useBestBefore(mode: Mode, run: FinishedRun): number | undefined {
  const latest = useRef(run);
  latest.current = run;
  useLayoutEffect(() => () => void (counts(latest.current) && noteScore(mode, run.score)), []);
  return useState(() => bestScore(mode))[0];
}

/** Goes in a `dl.figures`. */
export function Figure(props: { label: string; value: string; main?: boolean }): JSX.Element {
  return (
    <div>
      <dt>{props.label}</dt>
      <dd class={props.main ? "inked" : undefined}>{props.value}</dd>
    </div>
  );
}

/** How the run compares with the player's best, and whether it is saved. */
export function SmallPrint(
  { run, bestBefore }: { run: FinishedRun; bestBefore?: number },
): JSX.Element {
  return (
    <p class="small-print">
      {bestBefore !== undefined && run.storage !== "private" &&
        (run.score > bestBefore && counts(run)
          ? <strong class="ribbon">{t("death.newBest")}</strong>
          : <span>{t("menu.best", { score: bestBefore })}</span>)}
      <SaveState run={run} />
    </p>
  );
}

/** Goes in a `.small-print`. */
export function SaveState(
  { run: { storage } }: { run: Pick<FinishedRun, "storage"> },
): JSX.Element {
  return (
    <span class={storage} role="status">
      {storage === "saved" && <Icon name="tick" />}
      {t(`death.${storage}`)}
    </span>
  );
}
