// The arena's first message. Every later one is a snapshot.
// Bytes: protocol version (1), the client's snake id (number), resume token (text).
import { encodeText, Reader, type Writer } from "./wire/bytes.ts";
import { PROTOCOL_VERSION } from "./wire/version.ts";

export interface Welcome {
  id: number;
  /** Opening the arena's address with `?resume=` and this token takes the same seat again. */
  resume: string;
}

export function writeWelcome(out: Writer, { id, resume }: Welcome): void {
  out.byte(PROTOCOL_VERSION);
  out.uint(id);
  out.text(encodeText(resume));
}

export function readWelcome(bytes: Uint8Array): Welcome | "protocol_mismatch" {
  const reader = new Reader(bytes);
  if (reader.byte() !== PROTOCOL_VERSION) return "protocol_mismatch";
  return { id: reader.uint(), resume: reader.text() };
}
