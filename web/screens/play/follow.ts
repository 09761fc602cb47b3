import { useEffect } from "preact/hooks";
import type { OutcomeResponse } from "../../../protocol/http/play.ts";
import { noteRunStored } from "../../api/player.ts";
import { askOutcome, isPending, type LastRun } from "../../game/net/last_run.ts";
import { lastRun } from "../../game/net/tab.ts";

/** Arenas report every 2 s. All of these outlast a seat whose link has died. */
const PAUSES_S = [1, 1, 1, 1, 2, 2, 4, 8, 15, 15, 15];
/** After this many, the run is `late`. */
const PROMPT_TRIES = 6;

/** Keeps the tab's last run up to date until its fate is known. It shows nothing. */
export function FollowLastRun(): null {
  const run = lastRun.value;
  useEffect(() => void (run && isPending(run) && follow(run)), [run?.beganMs]);
  return null;
}

async function follow({ mode, arena, beganMs }: LastRun): Promise<void> {
  for (let tries = 0, answers = 0; answers < PAUSES_S.length; tries++) {
    await pause(PAUSES_S[Math.min(tries, PAUSES_S.length - 1)]);
    const askedMs = Date.now(), outcome = await askOutcome(mode, arena), known = lastRun.value;
    if (known?.beganMs !== beganMs) return;
    if (outcome) answers++;
    const run = lastRun.value = judge(known, outcome, (askedMs + Date.now()) / 2, tries);
    if (run.storage === "saved") noteRunStored();
    // An outbox may hold a later record of the run, or be slow to bring one that seemed lost.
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

/** The run as an answer of the API shows it. `answeredMs` is when the API looked. */
export function judge(
  run: LastRun,
  outcome: OutcomeResponse | undefined,
  answeredMs: number,
  tries: number,
): LastRun {
  const stored = outcome?.runs.findLast(({ endedMsAgo }) => {
    const endedMs = answeredMs - endedMsAgo;
    return endedMs > run.beganMs && endedMs < (run.untilMs ?? Infinity);
  });
  if (stored) return { ...run, ...stored, storage: "saved" };
  if (!isPending(run)) return run;
  if (run.arena && outcome?.arena === "settled") return { ...run, storage: "lost" };
  return tries + 1 < PROMPT_TRIES ? run : { ...run, storage: "late" };
}
