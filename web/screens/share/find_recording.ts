// Whether a run that has just ended has a recording. That reaches the API a little after the run.
import { recordingIdOf } from "../../../protocol/http/recording_address.ts";
import { api } from "../../api/player.ts";
import { codeOf } from "../../api/transport.ts";
import { askOutcome } from "../../game/net/last_run.ts";
import { type OwnRun, receiptOf, sameFigures, type StoredRun } from "../../game/net/receipt.ts";
import { counts } from "../../game/session/session.ts";

const ASK_MS = 1000;
/** After this long, a challenge is better than more waiting. */
const WAIT_MS_MAX = 12_000;

/** Gives the recording's id, or nothing if there is none or the API does not say in time. */
export async function findRecording(run: OwnRun, signal: AbortSignal): Promise<string | undefined> {
  if (!counts(run)) return;
  const untilMs = Date.now() + WAIT_MS_MAX;
  let stored = receiptOf(run)?.stored;
  for (let tries = 0; !isSettled(stored) && !signal.aborted && Date.now() < untilMs; tries++) {
    if (tries > 0) await new Promise((done) => setTimeout(done, ASK_MS));
    stored = await askAbout(run);
  }
  if (!stored?.recording) return;
  const id = recordingIdOf(stored.recording);
  // A recording that has been looked at is kept for a time after its run has left the boards.
  api.call(`GET /recordings/${id}/run`, { cast: "false" }).catch(codeOf);
  return id;
}

function isSettled(stored: StoredRun | undefined): boolean {
  return !!stored && !stored.recordingExpected;
}

async function askAbout(run: OwnRun): Promise<StoredRun | undefined> {
  const outcome = await askOutcome(run.mode), sinceMs = Date.now() - run.beganMs;
  return outcome?.runs.find((other) => sameFigures(run, other) && other.endedMsAgo < sinceMs);
}
