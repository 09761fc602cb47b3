import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Stay } from "../../screens/play/companions.tsx";
import { useMoments } from "../session/moments.ts";
import { device } from "../../ui/device.ts";
import { t } from "../../text/messages.ts";
import { learn, learned } from "./learned.ts";
import { type Lesson, Tutor } from "./tutor.ts";

const WATCH_MS = 150;

/** On a grid of 24. */
const PICTURES = {
  touch: "M9 14V4a2 2 0 0 1 4 0v6l6 1q2 .5 1.5 3L19 22h-9l-6-7q1.5-2.5 5 1",
  mouse: "M6 9a6 6 0 0 1 12 0v6a6 6 0 0 1-12 0zM12 3v7M6 10h12",
  keys: "M8.5 4h7v8h-7zM1.5 12h7v8h-7zM8.5 12h7v8h-7zM15.5 12h7v8h-7z",
};

/** One hint at a time, for the input in use, until the player has learned it. */
export function Hints(stay: Stay): JSX.Element {
  const [tutor] = useState(() => new Tutor((lesson) => learned.value.includes(lesson), learn));
  const [lesson, setLesson] = useState<Lesson>();
  useMoments(
    stay,
    WATCH_MS,
    (before, now, elapsedMs) => setLesson(tutor.watch(before, now, elapsedMs, device.value)),
  );
  return (
    <div class="hints" aria-live="polite">
      {lesson && (
        <p key={lesson} class="hint" data-lesson={lesson}>
          {lesson === stay.mode.name
            ? <stay.mode.Emblem />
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
