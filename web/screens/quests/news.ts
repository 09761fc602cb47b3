import type { QuestId } from "../../../protocol/economy/quests.ts";
import type { Line } from "./tally.ts";

/** Each step towards a goal up to this is news. A larger goal counts points, coins or seconds. */
const COUNTED_GOAL_MAX = 20;
/** The shares of a larger goal that are news. */
const MILESTONES = [0.5, 0.8];

/** Finds what is worth telling in the quests' progress. What it sees first is not news. */
export class QuestNews {
  private readonly stages = new Map<QuestId, number>();

  /** Of several quests that have advanced together, it gives the one nearest to its goal. */
  find(lines: Line[]): { advanced?: Line; completed: Line["quest"][] } {
    const risen = lines.filter((line) => {
      const before = this.stages.get(line.quest.id), stage = stageOf(line);
      // A quest is cheered once, even if a lost run takes it back.
      if (before !== Infinity) this.stages.set(line.quest.id, stage);
      return before !== undefined && stage > before;
    }).sort((a, b) => b.value / b.goal - a.value / a.goal);
    return {
      advanced: risen.find(({ value, goal }) => value < goal),
      completed: risen.filter(({ value, goal }) => value >= goal).map(({ quest }) => quest),
    };
  }
}

function stageOf({ value, goal }: Line): number {
  if (value >= goal) return Infinity;
  if (goal <= COUNTED_GOAL_MAX) return value;
  return MILESTONES.filter((share) => value >= share * goal).length;
}
