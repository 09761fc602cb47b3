// Reads what format.ts lays out. The header and each part can be read from their own bytes alone.
import { isMode } from "../modes/list.ts";
import { TICK_HZ } from "../motion/motion.ts";
import { atMost, MalformedMessage, Reader } from "../wire/bytes.ts";
import { readHeader as readSnapshotHeader } from "../wire/snapshot.ts";
import { crc32 } from "./checksum.ts";
import {
  type Facts,
  HEADER_BYTES_MAX,
  MAGIC,
  PART_KILLS_MAX,
  PARTS_MAX,
  PREAMBLE_BYTES,
  RECORDING_BYTES_MAX,
  RECORDING_VERSION,
  type Stretch,
  WORD_BYTES,
} from "./format.ts";

/** A recording that misses no more than this has missed only the time under a spawn's shield. */
const LATE_TICKS = 2 * TICK_HZ;

/** `cut` bytes end too soon. `newer` ones need a later version of this code. */
export class BadRecording extends Error {
  constructor(readonly kind: "cut" | "damaged" | "newer", detail: string) {
    super(`Cannot read the recording: ${detail}`);
  }
}

export interface Part extends Stretch {
  /** Its bytes in the recording, from `start` up to but not including `end`. */
  start: number;
  end: number;
  checksum: number;
  /** When it begins, in ticks of playing time. That runs from 0, and leaves out what is missing. */
  at: number;
  /** How many ticks of the run are missing just before it. */
  missedTicks: number;
}

export interface RecordingHeader extends Facts {
  /** The size of the whole recording. */
  bytes: number;
  /** Its playing time. */
  ticks: number;
  /** Whether it begins in mid-run. The first part's `missedTicks` says how far in. */
  late: boolean;
  /** The playing times of the snake's kills, and those at which something was cut out. */
  kills: number[];
  cuts: number[];
  /** At least one. */
  parts: Part[];
}

export interface Frame {
  /** The world's tick after this snapshot. */
  tick: number;
  /** For `Mirror.apply`. */
  snapshot: Uint8Array;
}

/** How many bytes `readHeader` needs. It tells from the first PREAMBLE_BYTES. */
export function headerBytes(bytes: Uint8Array): number {
  return PREAMBLE_BYTES + readPreamble(bytes).length;
}

/** `bytes` begin where the recording does, and may go on past its header. */
export function readHeader(bytes: Uint8Array): RecordingHeader {
  const { length, checksum } = readPreamble(bytes);
  const reader = new Reader(checked(bytes.subarray(PREAMBLE_BYTES), length, checksum, "header"));
  return orDamaged(() => {
    const mode = reader.text();
    if (!isMode(mode)) throw new BadRecording("newer", `its mode, ${mode}, is not known`);
    const facts = { mode, id: reader.uint(), score: reader.uint(), fromTick: reader.uint() };
    const parts: Part[] = [];
    let end = PREAMBLE_BYTES + length, at = 0, tick = facts.fromTick;
    for (let left = atMost(reader.uint(), PARTS_MAX, "parts"); left > 0; left--) {
      const start = end;
      end = atMost(start + reader.uint(), RECORDING_BYTES_MAX, "a size");
      const checksum = readWord(reader), stretch = readStretch(reader);
      parts.push({ ...stretch, start, end, checksum, at, missedTicks: stretch.tick - tick });
      at += stretch.ticks;
      tick = stretch.tick + stretch.ticks;
    }
    if (parts.length === 0) throw new MalformedMessage("It has no parts");
    return {
      ...facts,
      bytes: end,
      ticks: at,
      late: parts[0].missedTicks > LATE_TICKS,
      kills: parts.flatMap(({ at, kills }) => kills.map((ticks) => at + ticks)),
      cuts: parts.slice(1).filter((part) => part.missedTicks > 0).map(({ at }) => at),
      parts,
    };
  });
}

/** `bytes` begin at the part's `start`, and may go on past its end. The first frame is a reset. */
export function readPart(part: Part, bytes: Uint8Array): Frame[] {
  const own = checked(bytes, part.end - part.start, part.checksum, `part at ${part.start}`);
  return orDamaged(() => {
    const frames: Frame[] = [];
    for (let at = 0, tick = part.tick; at < own.length;) {
      const start = at + WORD_BYTES, length = readWord(new Reader(own.subarray(at)));
      const snapshot = own.subarray(start, at = atMost(start + length, own.length, "an end"));
      tick = readSnapshotHeader(new Reader(snapshot), tick).tick;
      frames.push({ tick, snapshot });
    }
    if (frames[0]?.snapshot[0] !== 0) throw new MalformedMessage("A part has no reset");
    return frames;
  });
}

/** Reads and checks a whole recording. `frames` has a list for each part. */
export function readRecording(bytes: Uint8Array): { header: RecordingHeader; frames: Frame[][] } {
  const header = readHeader(bytes);
  if (bytes.length > header.bytes) {
    throw new BadRecording("damaged", `it has ${bytes.length} bytes, not ${header.bytes}`);
  }
  return { header, frames: header.parts.map((part) => readPart(part, bytes.subarray(part.start))) };
}

function readPreamble(bytes: Uint8Array): { length: number; checksum: number } {
  if (MAGIC.some((byte, i) => i < bytes.length && bytes[i] !== byte)) {
    throw new BadRecording("damaged", "it does not begin as a recording does");
  }
  const reader = new Reader(first(bytes, PREAMBLE_BYTES, "header").subarray(MAGIC.length));
  const version = reader.byte(), length = readWord(reader);
  if (version > RECORDING_VERSION) {
    throw new BadRecording("newer", `its version is ${version}, past ${RECORDING_VERSION}`);
  }
  if (version === 0 || length > HEADER_BYTES_MAX) {
    throw new BadRecording("damaged", `it claims version ${version} and a ${length}-byte header`);
  }
  return { length, checksum: readWord(reader) };
}

function readStretch(reader: Reader): Stretch {
  return {
    tick: reader.uint(),
    ticks: reader.uint(),
    seamless: reader.uint() !== 0,
    gain: reader.uint(),
    x: reader.int(),
    y: reader.int(),
    kills: Array.from(
      { length: atMost(reader.uint(), PART_KILLS_MAX, "kills") },
      () => reader.uint(),
    ),
  };
}

function readWord(reader: Reader): number {
  return (reader.byte() | reader.byte() << 8 | reader.byte() << 16 | reader.byte() << 24) >>> 0;
}

function first(bytes: Uint8Array, length: number, what: string): Uint8Array {
  if (bytes.length >= length) return bytes.subarray(0, length);
  throw new BadRecording("cut", `its ${what} ends after ${bytes.length} of ${length} bytes`);
}

function checked(bytes: Uint8Array, length: number, checksum: number, what: string): Uint8Array {
  const own = first(bytes, length, what);
  if (crc32(own) === checksum) return own;
  throw new BadRecording("damaged", `its ${what} does not match its checksum`);
}

function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof MalformedMessage ? new BadRecording("damaged", error.message) : error;
  }
}
