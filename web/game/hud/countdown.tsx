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
  const steering = session.life.value.state === "alive" && !session.resting.value;
  return (
    <div class={steering ? "pause" : "pause small"}>
      <p role="alert">{t(steering ? "link.paused.aim" : "link.paused")}</p>
      <p role="timer" aria-live="polite" aria-atomic="true">
        <b key={seconds} class="inked">{text.number(seconds)}</b>
      </p>
    </div>
  );
}

/** It stays at 1 until the world moves. */
function secondsLeft({ pausedUntilMs }: Session): number {
  return Math.max(1, Math.ceil(((pausedUntilMs.peek() ?? 0) - performance.now()) / 1000));
}
