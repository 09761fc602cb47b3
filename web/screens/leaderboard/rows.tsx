import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LeaderboardRun } from "../../../protocol/http/leaderboard.ts";
import { recordingIdOf } from "../../../protocol/http/recording_address.ts";
import { Name } from "../../looks/name.tsx";
import { Flag } from "../report/flag.tsx";
import { duration, t, text } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";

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
  const watchable = runs.some(({ recording }) => recording);
  return (
    <ol ref={list} class={watchable ? "runs watchable" : "runs"}>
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
          {watchable && <Watch run={run} />}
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

/** A run with no recording gets a gap of the same size, so that the scores stay in one column. */
function Watch({ run: { nickname, recording } }: { run: LeaderboardRun }): JSX.Element {
  if (!recording) return <span class="to-recording" />;
  return (
    <a
      class="to-recording"
      href={`/runs/${recordingIdOf(recording)}`}
      aria-label={t("leaderboard.watch", { name: nickname })}
    >
      <Icon name="play" />
    </a>
  );
}
