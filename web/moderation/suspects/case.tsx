import type { JSX } from "preact";
import { recordingIdOf } from "../../../protocol/http/recording_address.ts";
import type { Suspect } from "../../../protocol/http/suspects.ts";
import type { Decisions } from "../decisions.ts";
import { Button } from "../parts/button.tsx";
import { useKeys } from "../parts/keys.ts";
import { Name } from "../parts/name.tsx";
import { Time } from "../parts/time.tsx";
import type { Question } from "../queue/question.tsx";
import { describeRun, type Run } from "../queue/run.ts";
import { t } from "../text/messages.ts";

const SOURCES = ["newGuests", "repeatVictims", "sameAddress"] as const;
/** From this share of the score, an address that is shared is worth a word of caution. */
const CLASS_PERCENT = 25;

export function runOf({ run, mode, score, kills, durationMs, endedAt }: Suspect): Run {
  return { id: run, mode, score, kills, durationMs, endedAt, struck: false };
}

/** One suspect run: its recording, where its score came from, and what can be decided. */
export function Case({ suspect, decisions, ask }: {
  suspect: Suspect;
  decisions: Decisions;
  ask(question: Question): void;
}): JSX.Element {
  const { endedAt, place, recording, row, run, shares } = suspect;
  const busy = decisions.unanswered.value.has(row.id);
  // The player's other runs have not been seen here, so the choice is this one or all.
  const rows = [{ ...row, player: { ...row.player, boardRuns: [runOf(suspect)] } }];
  const strike = (): void => ask({ action: "strike", rows, run });
  const ban = (): void => ask({ action: "ban", rows, reason: "cheating" });
  const clear = (): void => decisions.decide({ action: "clear" }, [{ ...row, run }]);
  useKeys(busy || !place ? {} : { KeyS: strike, KeyB: ban, KeyC: clear });
  return (
    <section class="case">
      {
        // The game's own page plays it. A frame keeps that page's code and styles out of the console.
        recording
          ? (
            <iframe
              src={`/runs/${recordingIdOf(recording)}`}
              title={t("suspects.recording")}
              onLoad={({ currentTarget }) => passKeysOn(currentTarget)}
            />
          )
          : <p class="state">{t("suspects.unrecorded")}</p>
      }
      <div class="detail">
        <header class="wide-or-spoken">
          <h2>
            <Name of={row.player.shownName} />
          </h2>
          <p>
            {describeRun(runOf(suspect))} · <Time at={endedAt} />
          </p>
        </header>
        <section>
          <h3>{t("suspects.sources")}</h3>
          <ul class="shares">
            {SOURCES.map((source) => (
              <li key={source} style={{ "--share": `${shares[source]}%` }}>
                {t(`suspects.${source}`, { percent: shares[source] })}
              </li>
            ))}
            <li class="good" style={{ "--share": `${100 - shares.any}%` }}>
              {t("suspects.rest", { percent: 100 - shares.any })}
            </li>
          </ul>
          {shares.sameAddress >= CLASS_PERCENT && <p class="faint">{t("suspects.class")}</p>}
        </section>
        {place
          ? (
            <div class="verdicts">
              <Button kind="good" hotkey="C" disabled={busy} act={clear}>
                {t("suspects.clear")}
              </Button>
              <Button kind="danger" hotkey="S" disabled={busy} act={strike}>
                {t("suspects.strike")}
              </Button>
              <Button kind="danger" hotkey="B" disabled={busy} act={ban}>
                {t("suspects.ban")}
              </Button>
            </div>
          )
          : <p>{t("suspects.restore")}</p>}
        <a href={`#log/${row.player.id}`}>{t("suspects.log")}</a>
      </div>
    </section>
  );
}

/** A click on the recording's buttons moves the focus into its frame, where keys must still work. */
function passKeysOn(frame: HTMLIFrameElement): void {
  frame.contentDocument?.addEventListener("keydown", (press) => {
    if (!frame.dispatchEvent(new KeyboardEvent(press.type, press))) press.preventDefault();
  });
}
