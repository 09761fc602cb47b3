// How a client steers. Its only other messages are in wire/orders.ts.
// Bytes: heading (1), flags (1), sequence (1).

export const INPUT_BYTES = 3;

export const BOOST = 1;
/** While this is held, a dead player spawns as soon as the rules allow. */
export const RESPAWN = 2;

/** Intent. It holds until the next input replaces it. */
export interface Input {
  heading: number;
  flags: number;
  /** Counts inputs, modulo 256. Snapshots name the last one applied. */
  sequence: number;
}

export function encodeInput({ heading, flags, sequence }: Input): Uint8Array<ArrayBuffer> {
  return Uint8Array.of(heading, flags, sequence);
}

/** Reads a message into `input`. Returns false, and changes nothing, if it is not an input. */
export function decodeInput(bytes: Uint8Array, input: Input): boolean {
  if (bytes.length !== INPUT_BYTES || bytes[1] & ~(BOOST | RESPAWN)) return false;
  input.heading = bytes[0];
  input.flags = bytes[1];
  input.sequence = bytes[2];
  return true;
}
