// What the page says over the picture.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { TICK_HZ, TICK_MS } from "../../../protocol/motion/motion.ts";
import type { Refusal } from "../../api/transport.ts";
import { Figure } from "../../game/hud/summary.tsx";
import { Name } from "../../looks/name.tsx";
import { duration, t, text } from "../../text/messages.ts";
import { explainError } from "../../ui/request.tsx";
import { Problem } from "../../ui/states.tsx";
import { takeUp } from "../share/challenge.ts";
import { IS_FRAMED } from "./framed.ts";
import type { Playback } from "./playback.ts";

/** How long a gap is told of, at any speed. */
const TOLD_TICKS = 5 * TICK_HZ;

/** Says so when the recording has just begun in mid-run, or has just left out a stretch. */
export function Gap({ playback: { at, speed, tape } }: { playback: Playback }): JSX.Element {
  const { cuts, late, parts } = tape.header;
  const part =
    useComputed(() =>
      parts.findLast((part, index) =>
        part.at <= at.value && at.value < part.at + TOLD_TICKS * speed.value &&
        (index === 0 ? late : part.missedTicks > 0 && cuts.includes(part.at))
      )
    ).value;
  const key = part === parts[0] ? "recording.late" : "recording.skipped";
  return (
    <div class="notices" role="status">
      {part && <p key={part.at}>{t(key, { time: duration(part.missedTicks * TICK_MS) })}</p>}
    </div>
  );
}

export function Ending({ playback }: { playback: Playback }): JSX.Element {
  const { run } = playback.tape;
  return (
    <section class="card ending" aria-labelledby="ending-title">
      <h2 id="ending-title">{text.parts("recording.ended", { name: <Name profile={run} /> })}</h2>
      <dl class="figures">
        <Figure label={t("death.kills")} value={text.number(run.kills)} />
        <Figure label={t("score")} value={text.number(run.score)} main />
        <Figure label={t("death.time")} value={duration(run.durationMs)} />
      </dl>
      {!IS_FRAMED && (
        <button type="button" class="button primary" onClick={() => takeUp(run)}>
          {t("challenge.goal", { score: run.score })}
        </button>
      )}
      <button type="button" class="button" onClick={() => playback.toggle()}>
        {t("recording.again")}
      </button>
    </section>
  );
}

/** Says why a recording cannot be shown, with the way on that suits the cause. */
export function Fault({ fault, retry }: { fault: Refusal; retry(): void }): JSX.Element {
  const { code } = fault, key = `recording.fault.${code}`;
  return (
    <div class="card">
      <Problem message={text.has(key) ? t(key) : explainError(fault)}>
        {code === "newer"
          ? (
            <button type="button" class="button strong" onClick={() => location.reload()}>
              {t("page.reload")}
            </button>
          )
          : code !== "not_found" && (
            <button type="button" class="button strong" onClick={retry}>{t("action.retry")}</button>
          )}
        {!IS_FRAMED && <a class="button" href="/">{t("notFound.action")}</a>}
      </Problem>
    </div>
  );
}
