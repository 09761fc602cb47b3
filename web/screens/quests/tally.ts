import type { QuestsResponse } from "../../../protocol/http/economy.ts";
import { liveProgress, type Quest, questGain, QUESTS } from "../../../protocol/economy/quests.ts";
import type { RunResult } from "../../../protocol/http/reports.ts";
import type { Mode } from "../../../protocol/modes/list.ts";

export interface Line {
  quest: Quest;
  value: number;
  goal: number;
}

/** Every call of the API is billed, so one that would bring no news waits this long. */
export const SYNC_MS = 5 * 60_000;

/**
 * The day's progress during play. The API hears of a run seconds after it ends, so runs are added
 * here at once. The API's figure replaces this one when it is higher, so no run counts twice.
 */
export class Tally {
  private resetsAt = "";
  private syncedAtMs = -Infinity;
  private finishedAtSync = 0;
  private quests: { quest: Quest; progress: number }[] = [];

  constructor(private readonly mode: Mode) {}

  /** Takes in the API's figures. Each run that they count must have been passed to `add` already. */
  sync({ resetsAt, quests }: QuestsResponse, nowMs = Date.now()): void {
    this.syncedAtMs = nowMs;
    this.finishedAtSync = quests.filter(({ id, progress }) => progress >= QUESTS[id]?.goal).length;
    const known = resetsAt === this.resetsAt ? this.quests : [];
    this.resetsAt = resetsAt;
    this.quests = quests.filter(({ id }) => id in QUESTS).map(({ id, progress }) => ({
      quest: QUESTS[id],
      progress: Math.max(progress, known.find(({ quest }) => quest.id === id)?.progress ?? 0),
    }));
  }

  /** Whether to ask the API again: it has a reward to offer, the day is over, or it is time. */
  isDue(nowMs = Date.now()): boolean {
    const finished = this.quests.filter(({ quest, progress }) => progress >= quest.goal).length;
    return finished > this.finishedAtSync || nowMs >= Date.parse(this.resetsAt) ||
      nowMs - this.syncedAtMs >= SYNC_MS;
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
