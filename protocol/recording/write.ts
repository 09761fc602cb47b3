// Writes what format.ts lays out.
import { encodeText, Writer } from "../wire/bytes.ts";
import { crc32 } from "./checksum.ts";
import {
  type Facts,
  HEADER_BYTES_MAX,
  MAGIC,
  PREAMBLE_BYTES,
  RECORDING_VERSION,
  type Stretch,
} from "./format.ts";

export interface WrittenPart extends Stretch {
  /** Its snapshots, each after its length. */
  bytes: Uint8Array;
  checksum: number;
}

const out = /* @__PURE__ */ new Writer(new Uint8Array(HEADER_BYTES_MAX));

/** Returns the header that goes before these parts' bytes. */
export function writeHeader(
  { mode, id, score, fromTick }: Facts,
  parts: WrittenPart[],
): Uint8Array {
  out.at = PREAMBLE_BYTES;
  out.text(encodeText(mode));
  for (const number of [id, score, fromTick, parts.length]) out.uint(number);
  for (const { bytes, checksum, tick, ticks, seamless, gain, x, y, kills } of parts) {
    out.uint(bytes.length);
    writeWord(out, checksum);
    for (const number of [tick, ticks, +seamless, gain]) out.uint(number);
    out.int(x);
    out.int(y);
    for (const number of [kills.length, ...kills]) out.uint(number);
  }
  const header = out.finish(),
    body = header.subarray(PREAMBLE_BYTES),
    preamble = new Writer(header);
  for (const byte of [...MAGIC, RECORDING_VERSION]) preamble.byte(byte);
  writeWord(preamble, body.length);
  writeWord(preamble, crc32(body));
  return header;
}

export function writeRecording(facts: Facts, parts: WrittenPart[]): Uint8Array<ArrayBuffer> {
  const pieces = [writeHeader(facts, parts), ...parts.map(({ bytes }) => bytes)];
  const recording = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    recording.set(piece, at);
    at += piece.length;
  }
  return recording;
}

export function writeWord(writer: Writer, word: number): void {
  for (let shift = 0; shift < 32; shift += 8) writer.byte(word >>> shift & 255);
}
