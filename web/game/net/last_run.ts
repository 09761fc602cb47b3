// The run with which the tab's last seat ended. Once a seat is gone no arena can say what became
// of its run, so this asks the API.
import type { OutcomeResponse } from "../../../protocol/http/outcome.ts";
import type { Mode } from "../../../protocol/modes/list.ts";
import { loadOutcome, noteRunStored } from "../../api/player.ts";
import { codeOf } from "../../api/transport.ts";
import { tabSignal } from "../../storage.ts";
import type { FinishedRun, Progress, Session } from "../session/session.ts";
import { noteReceipt, type OwnRun } from "./receipt.ts";

/**
 * The waits between questions about a run. Arenas report every 2 s, so the first are short. Their
 * sum is longer than an arena keeps the seat of a player whose link has died.
 */
const PAUSES_S = [1, 1, 1, 1, 2, 2, 4, 8, 15, 15, 15];
/** After this many tries, the run is `late`. */
const PROMPT_TRIES = 6;

export type ArenaState = OutcomeResponse["arena"];

export interface LastRun extends OwnRun {
  storage: Exclude<FinishedRun["storage"], "unplayed" | "private">;
  /** As `/play` named it. */
  arena?: string;
  /** By `Date.now`. A stored run that ended between `beganMs` and this is this one. */
  untilMs?: number;
  /** Ends the run, if the player has left it and the arena has not heard. */
  leaveUrl?: string;
}

export const lastRun = tabSignal<LastRun>("coil.lastRun");

export function isPending({ storage }: LastRun): boolean {
  return storage === "saving" || storage === "late";
}

/** A session's finished run or else the one `underWay`, if it is one that can count. */
export function runLeftIn(
  session: Session,
  underWay: Progress | undefined,
): Omit<LastRun, "mode"> | undefined {
  const life = session.life.value;
  const run = "run" in life ? life.run : underWay && { ...underWay, storage: "saving" as const };
  if (!run || run.storage === "unplayed" || run.storage === "private") return;
  const { score, kills, durationMs, storage } = run;
  return { score, kills, durationMs, storage, beganMs: session.runBeganMs };
}

/** Gives nothing if the API cannot say. */
export function askOutcome(mode: Mode, arena?: string): Promise<OutcomeResponse | undefined> {
  return loadOutcome(mode, arena).catch((error) => void codeOf(error));
}

/** Keeps `lastRun` up to date until its fate is known, or another run takes its place. */
export async function followLastRun({ mode, arena, beganMs }: LastRun): Promise<void> {
  for (let tries = 0, answers = 0; answers < PAUSES_S.length; tries++) {
    await pause(PAUSES_S[Math.min(tries, PAUSES_S.length - 1)]);
    const askedMs = Date.now(), outcome = await askOutcome(mode, arena), known = lastRun.value;
    if (known?.beganMs !== beganMs) return;
    if (outcome) answers++;
    const run = lastRun.value = applyOutcome(known, outcome, askedMs, tries);
    if (outcome && run.storage === "saved") {
      noteReceipt(run, outcome);
      noteRunStored(mode, run.score);
    }
    // A stopped arena's outbox may hold a later record of the run, or one that seemed lost.
    if (run.storage === "saved" && outcome?.arena !== "stopped") return;
    if (run.leaveUrl && tries >= 2 && outcome?.arena === "running") new WebSocket(run.leaveUrl);
  }
}

/** It ends early when the network is back. */
function pause(seconds: number): Promise<unknown> {
  return new Promise((done) => {
    setTimeout(done, 1000 * seconds);
    addEventListener("online", done, { signal: AbortSignal.timeout(1000 * seconds) });
  });
}

/**
 * The run as an answer of the API shows it. Ends are counted back from `askedMs`, so that a slow
 * answer cannot make the run before this one seem to have ended after this one began.
 */
export function applyOutcome(
  run: LastRun,
  outcome: OutcomeResponse | undefined,
  askedMs: number,
  tries: number,
): LastRun {
  const stored = outcome?.runs.findLast(({ endedMsAgo }) => {
    const endedMs = askedMs - endedMsAgo;
    return endedMs > run.beganMs && endedMs < (run.untilMs ?? Infinity);
  });
  if (stored) {
    const { score, kills, durationMs } = stored;
    return { ...run, score, kills, durationMs, storage: "saved" };
  }
  if (!isPending(run)) return run;
  if (run.arena && outcome?.arena === "settled") return { ...run, storage: "lost" };
  return tries + 1 < PROMPT_TRIES ? run : { ...run, storage: "late" };
}
