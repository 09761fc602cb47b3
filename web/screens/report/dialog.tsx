import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { playerTurn } from "../../api/player.ts";
import { flagged } from "./flag.tsx";
import { Question } from "./question.tsx";

/** Shows over any screen, once a `Flag` has been tapped. A change of player closes it. */
export function ReportDialog(): JSX.Element | undefined {
  const asked = flagged.value;
  useLayoutEffect(() => void (flagged.value = undefined), [playerTurn.value]);
  return asked && <Question key={asked} profile={asked.profile} />;
}
