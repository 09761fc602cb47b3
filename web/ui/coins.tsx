import type { JSX } from "preact";
import { t, text } from "../text/messages.ts";
import "./coins.css";

/** `gained` puts a plus before the number. */
export function Coins({ count, gained }: { count: number; gained?: boolean }): JSX.Element {
  return (
    <span
      class="coins"
      role="img"
      aria-label={t(gained ? "quests.earned" : "menu.coins", { count })}
    >
      {gained ? t("popup.gain", { gain: count }) : text.number(count)}
    </span>
  );
}
