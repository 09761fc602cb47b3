import type { RecordedRun } from "../protocol/http/recordings.ts";

/** Chat apps give up on a page after a few seconds. */
const TIMEOUT_MS = 2000;

/** Asks the API whose run a recording is. A link unfolds without that if there is no answer. */
export async function findRun(apiOrigin: string, id: string): Promise<RecordedRun | undefined> {
  const address = `/functions/v1/api/recordings/${encodeURIComponent(id)}/run?cast=false`;
  try {
    const response = await fetch(apiOrigin + address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const body = await response.json();
    return response.ok ? body : undefined;
  } catch {
    return undefined;
  }
}
