import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Gauges } from "../../../protocol/modes/grow/gauges.ts";
import { banners } from "../../game/hud/banners.ts";
import { t } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";

/** Long enough for a newcomer to read two lines while steering. */
const LESSON_MS = 3500;

/** A newcomer's bubble: its seconds left, and a word when it first saves them and when it pops. */
export function Bubble({ bounced, bubbleSeconds }: Gauges): JSX.Element | null {
  const held = bubbleSeconds > 0;
  useEffect(() => {
    if (bounced) teach("bounced");
  }, [bounced]);
  const had = useRef(false);
  useEffect(() => {
    if (had.current && !held) teach("popped");
    had.current = held;
  }, [held]);
  if (!held) return null;
  return (
    <div class="bubble" role="timer" aria-label={t("grow.bubble")}>
      <Icon name="bubble" />
      {bubbleSeconds}
    </div>
  );
}

function teach(news: "bounced" | "popped"): void {
  const title = t(`grow.${news}`), detail = t(`grow.${news}.advice`);
  banners.show({ topic: "bubble", title, detail, colour: "var(--ice)", forMs: LESSON_MS });
}
