import type { Input } from "../../../protocol/input.ts";

export const SEND_GAP_MS = 1000 / 15;

/** Turns what the player wants into inputs: only changes, at once, and at most 15 a second. */
export class Sender {
  private last?: Input;
  private sequence = 0;
  private sentMs = -Infinity;

  constructor(private readonly send: (input: Input, nowMs: number) => void) {}

  /** Call often: a change that comes too soon goes out with a later call. */
  offer(heading: number, flags: number, nowMs: number): void {
    if (heading === this.last?.heading && flags === this.last.flags) return;
    if (nowMs - this.sentMs < SEND_GAP_MS) return;
    this.sentMs = nowMs;
    this.last = { heading, flags, sequence: this.sequence++ & 255 };
    this.send(this.last, nowMs);
  }

  /** The arena forgets the input at a spawn and on a new connection. */
  forget(): void {
    this.last = undefined;
  }
}
