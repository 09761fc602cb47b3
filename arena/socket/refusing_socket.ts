import type { Buffer } from "node:buffer";
// @ts-types="@types/ws"
import { WebSocket } from "ws";
import { CLOSE_CODES, type Refusal } from "../../protocol/wire/refusals.ts";

const REFUSALS = new Map<number | undefined, Refusal>(
  Object.entries(CLOSE_CODES).map(([reason, code]) => [code, reason as Refusal]),
);

/**
 * A WebSocket that names every fault that it closes for. It emits "refusal" with that name, and
 * "closing" with the code as soon as either side begins to close.
 */
export class RefusingSocket extends WebSocket {
  refuse(reason: Refusal): void {
    // `ws` sets no time limit on a peer that has shut its side of the socket and reads no more.
    if (this.readyState === WebSocket.CLOSING) this.terminate();
    this.close(CLOSE_CODES[reason], reason);
  }

  /** `ws` calls this too: with a code alone when it finds a fault, and to echo the peer's close. */
  override close(code?: number, reason?: string | Buffer): void {
    const named = REFUSALS.get(code), echo = reason instanceof Uint8Array;
    if (named && !echo && this.readyState === WebSocket.OPEN) this.emit("refusal", named);
    super.close(code, reason ?? named);
    this.emit("closing", code);
  }
}
