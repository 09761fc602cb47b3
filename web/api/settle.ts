// A request whose reply is lost may have been carried out. Every action of a player is safe to
// repeat, so the way to find out is to send it again until it is answered.
import { ApiError, codeOf } from "./transport.ts";

const FIRST_WAIT_MS = 500;
const WAIT_MS_MAX = 8000;

/** With `database_unavailable`, the database may have committed before the API gave up on it. */
const UNANSWERED = ["network", "server_down", "database_unavailable"];

export function isUnanswered(error: unknown): boolean {
  return UNANSWERED.includes(codeOf(error));
}

export interface Settling {
  /** Called after each try that had no answer. */
  onDoubt?(): void;
  /** Asked before each repeat. False ends it with `outcome_unknown`. */
  wanted?(): boolean;
}

/** Gives the first answer that `send` gets, or throws the first refusal. */
export async function settle<Value>(
  send: (isRepeat: boolean) => Promise<Value>,
  { onDoubt, wanted = () => true }: Settling = {},
): Promise<Value> {
  for (let repeats = 0;; repeats++) {
    try {
      return await send(repeats > 0);
    } catch (error) {
      if (!isUnanswered(error)) throw error;
    }
    onDoubt?.();
    const waitMs = Math.min(FIRST_WAIT_MS * 2 ** repeats, WAIT_MS_MAX);
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    if (!wanted()) throw new ApiError("outcome_unknown");
  }
}
