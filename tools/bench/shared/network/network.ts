// How a crowd's clients reach a server.
import type { Buffer } from "node:buffer";
// @ts-types="@types/ws"
import { WebSocket } from "ws";

const HANDSHAKE_MS_MAX = 30_000;

/** One client's WebSocket. */
export interface Line {
  send(message: Uint8Array): void;
  /** Says goodbye. */
  close(code: number): void;
  /** Cuts the link with no goodbye. */
  terminate(): void;
}

export interface LineListener {
  /** `message` is overwritten after the call. */
  onMessage(message: Uint8Array): void;
  onPing(): void;
  /** Called once, also when the line never opened. `reason` is empty if the server gave none. */
  onClose(reason: string): void;
}

export interface Network {
  dial(url: string, listener: LineListener): Line;
  /**
   * Has what has arrived delivered, naps, and calls `next`. A generator that slept until a socket
   * was ready would make the server pay to wake it on each send, which no real network does.
   */
  turn(next: () => void): void;
}

/** The size on the wire of a server's message of this many bytes. */
export function frameBytes(payloadBytes: number): number {
  return payloadBytes + (payloadBytes < 126 ? 2 : payloadBytes < 2 ** 16 ? 4 : 10);
}

const never = new Int32Array(new SharedArrayBuffer(4));

export function nap(ms: number): void {
  Atomics.wait(never, 0, 0, ms);
}

/** Ordinary `ws` clients. They work on any system, and one core drives about 3,000. */
export const portableNetwork: Network = {
  dial(url, listener): Line {
    return new WebSocket(url, { perMessageDeflate: false, handshakeTimeout: HANDSHAKE_MS_MAX })
      .on("error", () => {})
      .on("message", (message: Buffer) => listener.onMessage(message))
      .on("ping", () => listener.onPing())
      .on("close", (_, reason) => listener.onClose(`${reason}`));
  },

  turn(next): void {
    // The timer falls due during the nap, so the event loop polls once and does not sleep.
    setTimeout(next, 1);
    nap(2);
  },
};
