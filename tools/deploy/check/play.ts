/** Plays a short run over the arena's real protocol. */
import { encodeInput } from "../../../protocol/input.ts";
import { Mirror } from "../../../protocol/mirror.ts";
import { readWelcome } from "../../../protocol/welcome.ts";
import type { Refusal } from "../../../protocol/wire/refusals.ts";
import { Fault } from "./fault.ts";

/** Three seconds of them. */
const SNAPSHOTS = 45;
/** It allows for the pause that follows a restart. */
const TIMEOUT_MS = 40_000;

const BUSY = "The arena is full or struggling. Add one.";
const STOPPING = "The arena was being stopped or deployed. Try again.";
const OTHER_VERSION = "The arena is of another version than this checkout.";
const UNREACHABLE = "The arena is down, its COIL_PUBLIC_URL is wrong, or a proxy in front of it " +
  "does not pass WebSockets. On Fly, see `fly status` and `fly ips list`.";

const CAUSES = new Map<string, string>(
  [
    ["ticket_invalid", "The API and the arena have different values of COIL_TICKET_SECRET."],
    ["ticket_expired", "The clocks of the API and the arena disagree."],
    ["wrong_arena", "COIL_PUBLIC_URL leads to another arena, or this one has just restarted."],
    ["full", BUSY],
    ["overloaded", BUSY],
    ["shutting_down", STOPPING],
    ["restarting", STOPPING],
  ] satisfies [Refusal, string][],
);

/** Resolves once the run has been steered, watched and ended. */
export async function play(url: string): Promise<void> {
  // The rest of the address is a ticket.
  const arena = `The arena at ${new URL(url).origin}`;
  const socket = new WebSocket(url), { promise, resolve, reject } = Promise.withResolvers<void>();
  const fail = (seen: string, cause: string) =>
    reject(new Fault(`${arena} ${seen}.`, cause, cause === BUSY || cause === STOPPING));
  let mirror: Mirror | undefined, snapshots = 0, steered = false;

  function hear(bytes: Uint8Array): void {
    if (!mirror) {
      const welcome = readWelcome(bytes);
      if (welcome === "protocol_mismatch") return fail("speaks another protocol", OTHER_VERSION);
      mirror = new Mirror(welcome.id);
      return;
    }
    if (mirror.apply(bytes).some(({ kind }) => kind === "ack")) steered = true;
    snapshots++;
    if (steered && snapshots >= SNAPSHOTS) return resolve();
    // It circles, which keeps it out of other players' way.
    socket.send(encodeInput({ heading: snapshots * 8 % 256, flags: 0, sequence: snapshots % 256 }));
  }

  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => {
    try {
      hear(new Uint8Array(data));
    } catch (error) {
      fail(`sent what cannot be read: ${(error as Error).message}`, OTHER_VERSION);
    }
  };
  socket.onclose = ({ reason }) => {
    const seen = reason ? `refused with ${reason}` : mirror ? "hung up" : "cannot be reached";
    fail(seen, CAUSES.get(reason) ?? UNREACHABLE);
  };
  const timer = setTimeout(
    () => fail(`sent ${snapshots} snapshots in ${TIMEOUT_MS / 1000} s`, UNREACHABLE),
    TIMEOUT_MS,
  );
  try {
    await promise;
  } finally {
    clearTimeout(timer);
    socket.onmessage = null;
    // This code ends the run. Any other would keep the seat.
    socket.close(1000);
  }
}
