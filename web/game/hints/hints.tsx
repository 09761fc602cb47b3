import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../text/messages.ts";
import { device } from "../../ui/device.ts";
import { useClearEdge } from "../hud/clear_edge.ts";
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

/** A hint gives way to any of these. */
const OTHER_NEWS = ".hud :is(.banner, .warning, .sanction, .notices p, .pause, .board.open)";

/** One hint at a time, for the input in use. */
export function Hints({ session, mode }: GameProps): JSX.Element {
  const [tutor] = useState(() =>
    new Tutor(mode.name, (note) => learned.value.includes(note), learn)
  );
  const [lesson, setLesson] = useState<Lesson>(), edge = useClearEdge(session, !!lesson);
  usePlayChanges({ session, mode }, WATCH_MS, (before, now, elapsedMs) => {
    const busy = !!document.querySelector(OTHER_NEWS);
    setLesson(tutor.watch(before, now, elapsedMs, device.value, busy));
  });
  const aim = lesson === mode.name;
  return (
    <div class={`hints ${edge}`} aria-live="polite">
      {lesson && (
        <p key={lesson} class="hint" data-lesson={lesson}>
          {aim
            ? !mode.Legend && <mode.Emblem />
            : (
              <svg class="picture" viewBox="0 0 24 24" aria-hidden="true">
                <path d={PICTURES[device.value]} />
              </svg>
            )}
          <span>
            {t(`hint.${lesson}`)}
            {aim && mode.Legend && <mode.Legend />}
          </span>
        </p>
      )}
    </div>
  );
}
