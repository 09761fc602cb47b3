import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { TICK_HZ, TICK_MS } from "../../../protocol/motion/motion.ts";
import { Name } from "../../looks/name.tsx";
import { duration, t, text } from "../../text/messages.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { linkTo } from "../../ui/links.ts";
import { Sheet, sheet } from "../../ui/sheet.tsx";
import { Send } from "../share/send.tsx";
import { IS_FRAMED } from "./framed.ts";
import { type Playback, SPEEDS } from "./playback.ts";
import { RUN_UP_TICKS, Scrubber } from "./scrubber.tsx";

const SKIP_TICKS = 5 * TICK_HZ;

/** Whose run it is, and the buttons that play it. */
export function Controls({ playback }: { playback: Playback }): JSX.Element {
  const { run, header } = playback.tape;
  const stopped = playback.paused.value || playback.state.value === "ended";
  const seconds = useComputed(() => Math.floor(playback.at.value / TICK_HZ)).value;
  const killAhead = useComputed(() => nextKill(playback) !== undefined).value;
  useLifetime((signal) =>
    addEventListener("keydown", (event) => onKey(playback, event), { signal })
  );
  return (
    <section class="deck" aria-labelledby="deck-title">
      <header>
        <h1 id="deck-title">
          <Name profile={run} />
        </h1>
        <p>
          {t("recording.about", {
            mode: t(`${run.mode}.name`),
            score: run.score,
            date: text.moment(new Date(run.endedAt), { dateStyle: "medium" }),
          })}
        </p>
      </header>
      {!IS_FRAMED && (
        <button type="button" class="pass-on" aria-label={t("share.action")} onClick={share}>
          <Icon name="share" />
        </button>
      )}
      <Scrubber playback={playback} />
      <div class="transport">
        <button
          type="button"
          class="toggle"
          aria-label={t(stopped ? "recording.play" : "recording.pause")}
          onClick={() => playback.toggle()}
        >
          <Icon name={stopped ? "play" : "pause"} />
        </button>
        <button
          type="button"
          aria-label={t("recording.nextKill")}
          aria-disabled={!killAhead}
          onClick={() => goToNextKill(playback)}
        >
          <Icon name="flame" />
          <Icon name="next" />
        </button>
        <span aria-hidden="true">
          {duration(seconds * 1000)} <small>/ {duration(header.ticks * TICK_MS)}</small>
        </span>
      </div>
      <div class="speeds" role="group" aria-label={t("recording.speed")}>
        {SPEEDS.map((speed) => (
          <button
            key={speed}
            type="button"
            aria-pressed={speed === playback.speed.value}
            onClick={() => playback.speed.value = speed}
          >
            {t("recording.times", { speed })}
          </button>
        ))}
      </div>
    </section>
  );
}

function share(): void {
  sheet.value = (
    <Sheet title={t("share.action")}>
      <Send url={linkTo(location.pathname)} about={t("share.recording")} />
    </Sheet>
  );
}

/** The start of the first run-up to a kill that is still to come. */
function nextKill({ at, tape }: Playback): number | undefined {
  return tape.header.kills.map((kill) => kill - RUN_UP_TICKS).find((start) => start > at.value);
}

function goToNextKill(playback: Playback): void {
  const start = nextKill(playback);
  if (start !== undefined) playback.seek(start);
}

function onKey(playback: Playback, event: KeyboardEvent): void {
  const { code, key, repeat, target } = event, speed = SPEEDS.find((speed) => `${speed}` === key);
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (code === "ArrowLeft") playback.seek(playback.at.value - SKIP_TICKS);
  else if (code === "ArrowRight") playback.seek(playback.at.value + SKIP_TICKS);
  else if (code === "KeyN") goToNextKill(playback);
  else if (speed) playback.speed.value = speed;
  else if (code === "Space" && !repeat && !(target as Element).matches("button")) playback.toggle();
  else return;
  event.preventDefault();
}
