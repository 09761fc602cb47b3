// Fly's proxy gives a socket to any of the app's machines. The one that gets it passes it on to
// the one that its address names, by answering with a `fly-replay` header instead of upgrading.
import type { IncomingHttpHeaders } from "node:http";

/** Only text of this form is ever put in a header. */
export const MACHINE_ID = /^[\w-]{1,64}$/;

/** Shorter than a client waits for its socket, so that it hears the refusal. */
const REPLAY_TIMEOUT = "2s";

/** `own` is this machine's id, on Fly, and `wanted` is the one in the socket's address. */
export function route(
  own: string | undefined,
  wanted: string | null,
  headers: IncomingHttpHeaders,
): "here" | "nowhere" | { replay: string } {
  if (own === undefined || wanted === null || wanted === own) return "here";
  const replayedBefore = "fly-replay-failed" in headers || "fly-replay-src" in headers;
  if (replayedBefore || !MACHINE_ID.test(wanted)) return "nowhere";
  return { replay: `instance=${wanted};timeout=${REPLAY_TIMEOUT};fallback=force_self` };
}
