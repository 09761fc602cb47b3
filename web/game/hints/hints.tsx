import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../text/messages.ts";
import { device } from "../../ui/device.ts";
import type { GameProps } from "../mode.ts";
import { usePlayChanges } from "../session/play_state.ts";
import { learn, learned, type Lesson, Tutor } from "./tutor.ts";
import "./hints.css";

const WATCH_MS = 150;

/** On a grid of 24. */
const PICTURES = {
  touch: "M9 14V4a2 2 0 0 1 4 0v6l6 1q2 .5 1.5 3L19 22h-9l-6-7q1.5-2.5 5 1",
  mouse: "M6 9a6 6 0 0 1 12 0v6a6 6 0 0 1-12 0zM12 3v7M6 10h12",
  keys: "M8.5 4h7v8h-7zM1.5 12h7v8h-7zM8.5 12h7v8h-7zM15.5 12h7v8h-7z",
};

/** One hint at a time, for the input in use, until the player has learned it. */
export function Hints({ session, mode }: GameProps): JSX.Element {
  const [tutor] = useState(() =>
    new Tutor(mode.name, (lesson) => learned.value.includes(lesson), learn)
  );
  const [lesson, setLesson] = useState<Lesson>();
  usePlayChanges(
    { session, mode },
    WATCH_MS,
    (before, now, elapsedMs) => setLesson(tutor.watch(before, now, elapsedMs, device.value)),
  );
  return (
    <div class="hints" aria-live="polite">
      {lesson && (
        <p key={lesson} class="hint" data-lesson={lesson}>
          {lesson === mode.name
            ? <mode.Emblem />
            : (
              <svg class="picture" viewBox="0 0 24 24" aria-hidden="true">
                <path d={PICTURES[device.value]} />
              </svg>
            )}
          {t(`hint.${lesson}`)}
        </p>
      )}
    </div>
  );
}
