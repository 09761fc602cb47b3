import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LeaderboardRun } from "../../../protocol/http/leaderboard.ts";
import { Name } from "../../looks/name.tsx";
import { Flag } from "../report/flag.tsx";
import { duration, t, text } from "../../text/messages.ts";

const MEDALS = ["gold", "silver", "bronze"];

interface RowsProps {
  runs: LeaderboardRun[];
  /** The rank to mark and scroll to. */
  focus?: number | null;
  /** Makes each row a button. */
  open?(rank: number): void;
}

export function Rows({ runs, focus, open }: RowsProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const row = list.current!.querySelector<HTMLElement>("[aria-current]");
    if (row) {
      list.current!.scrollTop = row.offsetTop - (list.current!.clientHeight - row.clientHeight) / 2;
    }
  }, [runs]);
  return (
    <ol ref={list} class="runs">
      {runs.map((run) => (
        <li
          key={run.rank}
          class={run.mine ? "mine" : undefined}
          aria-current={run.rank === focus || undefined}
        >
          <span class={`place ${MEDALS[run.rank - 1] ?? ""}`}>{text.number(run.rank)}</span>
          <div>
            <Name profile={run} />
            <small>
              {run.mine && <span class="tag">{t("name.you")}</span>}
              <span>{t("kills", { count: run.kills })}</span>
              <span>{duration(run.durationMs)}</span>
            </small>
          </div>
          <b>{text.number(run.score)}</b>
          <Flag profile={run} mine={run.mine} />
          {open && (
            <button
              type="button"
              aria-label={t("leaderboard.open", { name: run.nickname })}
              onClick={() => open(run.rank)}
            />
          )}
        </li>
      ))}
    </ol>
  );
}
