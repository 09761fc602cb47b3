import type { JSX } from "preact";
import type { Quest } from "../../../protocol/economy/quests.ts";
import { t } from "../../text/messages.ts";

export function describe({ id, goal, atLeast = 0 }: Quest): string {
  return t(`quest.${id}`, { goal, atLeast });
}

export function Progress(
  { quest, value, goal }: { quest: Quest; value: number; goal: number },
): JSX.Element {
  return (
    <div
      class="progress"
      role="progressbar"
      aria-label={describe(quest)}
      aria-valuenow={value}
      aria-valuemax={goal}
    >
      <i style={{ transform: `scaleX(${value / goal})` }} />
      {t("quests.progress", { value, goal })}
    </div>
  );
}
