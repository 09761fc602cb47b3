import type { JSX } from "preact";
import type { Session } from "../session/session.ts";
import { t, text } from "../../text/messages.ts";

export function Score({ session }: { session: Session }): JSX.Element {
  const score = text.number(session.score.value);
  return <output class="score inked" aria-label={t("score")} aria-live="off">{score}</output>;
}
