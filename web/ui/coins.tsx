import type { JSX } from "preact";
import { t, text } from "../text/messages.ts";
import "./coins.css";

export function Coins({ count }: { count: number }): JSX.Element {
  return (
    <span class="coins" role="img" aria-label={t("menu.coins", { count })}>
      {text.number(count)}
    </span>
  );
}
