import { useComputed } from "@preact/signals";
import type { JSX, TargetedPointerEvent } from "preact";
import { useMemo } from "preact/hooks";
import { TICK_HZ, TICK_MS } from "../../../protocol/motion/motion.ts";
import { duration, t } from "../../text/messages.ts";
import type { Playback } from "./playback.ts";

/** Going to a kill shows this much of what led to it. */
export const RUN_UP_TICKS = 2 * TICK_HZ;
/** A press this near a kill's mark means that kill. A pixel can be many seconds. */
const MARK_REACH_PX = 7;
/** A finger that moves less than this is still tapping. */
const DRAG_PX = 4;
/** Finer than a pixel of the widest track. */
const STEPS = 1000;

/**
 * The timeline. Its `input` serves keys and screen readers. Pointers are handled here, since iOS
 * lets a finger drag only the thumb, and ignores a tap on the track.
 */
export function Scrubber({ playback }: { playback: Playback }): JSX.Element {
  const { ticks, kills, cuts } = playback.tape.header;
  const percent = (at: number): string => `${100 * at / (ticks || 1)}%`;
  const step = useComputed(() => Math.round(STEPS * playback.at.value / (ticks || 1))).value;
  const seconds = useComputed(() => Math.floor(playback.at.value / TICK_HZ)).value;
  const marks = useMemo(() => (
    <>
      {kills.map((at, i) => <i key={i} class="kill" style={{ left: percent(at) }} />)}
      {cuts.map((at) => <i key={`cut ${at}`} class="cut" style={{ left: percent(at) }} />)}
    </>
  ), []);

  const press = (down: TargetedPointerEvent<HTMLDivElement>): void => {
    if (playback.held || down.button !== 0) return;
    const scrubber = down.currentTarget, drag = new AbortController(), { signal } = drag;
    const { left, width } = scrubber.querySelector(".track")!.getBoundingClientRect();
    const placeOf = ({ clientX }: PointerEvent): number => ticks * (clientX - left) / width;
    const apartPx = (at: number): number => Math.abs(at - placeOf(down)) * width / ticks;
    const [kill] = kills.filter((at) => apartPx(at) <= MARK_REACH_PX)
      .sort((a, b) => apartPx(a) - apartPx(b));
    let dragged = false;
    scrubber.setPointerCapture(down.pointerId);
    scrubber.addEventListener("pointermove", (move) => {
      if (move.pointerId !== down.pointerId) return;
      dragged ||= Math.abs(move.clientX - down.clientX) > DRAG_PX;
      if (dragged) playback.seek(placeOf(move));
    }, { signal });
    scrubber.addEventListener("lostpointercapture", ({ pointerId }) => {
      if (pointerId !== down.pointerId) return;
      playback.held = false;
      drag.abort();
    }, { signal });
    playback.held = true;
    playback.seek(kill === undefined ? placeOf(down) : kill - RUN_UP_TICKS);
  };

  const last = Math.floor(ticks / TICK_HZ);
  return (
    <div class="scrubber" onPointerDown={press}>
      <input
        type="range"
        max={last}
        value={seconds}
        aria-label={t("recording.position")}
        aria-valuetext={t("recording.time", {
          now: duration(seconds * 1000),
          total: duration(ticks * TICK_MS),
        })}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          playback.seek(valueAsNumber === last ? ticks : valueAsNumber * TICK_HZ)}
      />
      <div class="track" style={{ "--played": `${100 * step / STEPS}%` }}>{marks}</div>
    </div>
  );
}
