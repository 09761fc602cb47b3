import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t, text } from "../../text/messages.ts";
import { everyFrame } from "../../ui/animation.ts";
import { useLifetime } from "../../ui/hooks.ts";
import type { Session } from "../session/session.ts";
import { playSound } from "../sound/sound.tsx";
import "./countdown.css";

/** Counts down the pause that follows a restart. It takes no touch, so the player can aim. */
export function PauseCountdown({ session }: { session: Session }): JSX.Element {
  const [seconds, setSeconds] = useState(() => secondsLeft(session));
  useLifetime((signal) => everyFrame(signal, () => setSeconds(secondsLeft(session))));
  useEffect(() => playSound("countdown"), [seconds]);
  const overCard = "run" in session.life.value || session.resting.value;
  return (
    <div class={overCard ? "pause small" : "pause"}>
      <p role="alert">{t(overCard ? "link.paused" : "link.paused.aim")}</p>
      <p role="timer" aria-live="polite" aria-atomic="true">
        <b key={seconds} class="inked">{text.number(seconds)}</b>
      </p>
    </div>
  );
}

/** Rounding keeps a pause of just over 5 s from flashing a 6. It stays at 1 until the world moves. */
function secondsLeft({ pausedUntilMs }: Session): number {
  const tenths = Math.round(((pausedUntilMs.peek() ?? 0) - performance.now()) / 100);
  return Math.max(1, Math.ceil(tenths / 10));
}
