// Once a run's seat is gone, no arena can say what became of it. This asks the API instead.
import type { OutcomeResponse } from "../../../protocol/http/play.ts";
import type { RunResult } from "../../../protocol/http/reports.ts";
import type { Mode } from "../../../protocol/modes/list.ts";
import { api } from "../../api/player.ts";
import { codeOf } from "../../api/transport.ts";
import type { FinishedRun } from "../session/session.ts";

export interface LastRun extends RunResult {
  storage: Exclude<FinishedRun["storage"], "unplayed">;
  /** A round may have ended unseen, and paid for a place. */
  placeUnknown?: boolean;
  /** As `/play` named it. */
  arena?: string;
  /** By `Date.now`. A stored run that ended between the two is this one. */
  beganMs: number;
  untilMs?: number;
  /** Ends the run, if the player has left it and the arena has not heard. */
  leaveUrl?: string;
}

export function isPending({ storage }: LastRun): boolean {
  return storage === "saving" || storage === "late";
}

/** Gives nothing if the API cannot say. */
export function askOutcome(mode: Mode, arena?: string): Promise<OutcomeResponse | undefined> {
  return api.callIfPlayer("POST /play/outcome", { mode, arena })
    .catch((error) => void codeOf(error));
}
