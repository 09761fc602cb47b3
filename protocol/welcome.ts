// The arena's first message. Every later one is a snapshot.
// Bytes: protocol version (1), the client's snake id (number), resume token (text), and only from
// a paused arena, what is left of the pause (number).
import { encodeText, Reader, type Writer } from "./wire/bytes.ts";
import { PROTOCOL_VERSION } from "./wire/version.ts";

export interface Welcome {
  id: number;
  /** Opening the arena's address with `?resume=` and this token takes the same seat again. */
  resume: string;
  /**
   * After a restart the world stands still while its players come back. This is how much longer,
   * or 0. A paused arena sends one snapshot, and then nothing until the world moves.
   */
  pausedMs: number;
}

export function writeWelcome(
  out: Writer,
  { id, resume, pausedMs = 0 }: Omit<Welcome, "pausedMs"> & Partial<Welcome>,
): void {
  out.byte(PROTOCOL_VERSION);
  out.uint(id);
  out.text(encodeText(resume));
  if (pausedMs > 0) out.uint(pausedMs);
}

export function readWelcome(bytes: Uint8Array): Welcome | "protocol_mismatch" {
  const reader = new Reader(bytes);
  if (reader.byte() !== PROTOCOL_VERSION) return "protocol_mismatch";
  return { id: reader.uint(), resume: reader.text(), pausedMs: reader.done ? 0 : reader.uint() };
}
