import type { QuestsResponse } from "../../../protocol/http/economy.ts";
import { liveProgress, type Quest, questGain, QUESTS } from "../../../protocol/economy/quests.ts";
import type { RunResult } from "../../../protocol/http/reports.ts";
import type { Mode } from "../../../protocol/modes/list.ts";

export interface Line {
  quest: Quest;
  value: number;
  goal: number;
}

/**
 * The day's progress during play. The API hears of a run seconds after it ends, so runs are added
 * here at once. The API's figure replaces this one when it is higher, so no run counts twice.
 */
export class Tally {
  private resetsAt = "";
  private quests: { quest: Quest; progress: number }[] = [];

  constructor(private readonly mode: Mode) {}

  /** Takes in the API's figures. Each run that they count must have been passed to `add` already. */
  sync({ resetsAt, quests }: QuestsResponse): void {
    const known = resetsAt === this.resetsAt ? this.quests : [];
    this.resetsAt = resetsAt;
    this.quests = quests.filter(({ id }) => id in QUESTS).map(({ id, goal, reward, progress }) => ({
      quest: { ...QUESTS[id], goal, reward },
      progress: Math.max(progress, known.find(({ quest }) => quest.id === id)?.progress ?? 0),
    }));
  }

  /** Counts a finished run. Returns how to take it back, should it be lost. */
  add(run: RunResult): () => void {
    const before = this.quests, { resetsAt } = this;
    this.quests = before.map(({ quest, progress }) => ({
      quest,
      progress: progress + questGain(quest, run),
    }));
    return () => {
      if (resetsAt === this.resetsAt) this.quests = before;
    };
  }

  /** The quests that this mode can advance, with the run that is going on, if there is one. */
  lines(soFar = { score: 0, kills: 0, durationMs: 0 }): Line[] {
    const { mode } = this;
    return this.quests.filter(({ quest }) => (quest.mode ?? mode) === mode)
      .map(({ quest, progress }) => ({
        quest,
        ...liveProgress(quest, progress, { ...soFar, mode }),
      }));
  }
}
