import type { OwnRun } from "../../game/net/receipt.ts";

export function findRecording(_run: OwnRun, _signal: AbortSignal): Promise<string | undefined> {
  return Promise.resolve(undefined);
}
