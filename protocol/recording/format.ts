// A recording of one run: a header, and then its parts, end to end. Numbers and texts are as
// wire/bytes.ts has them, and a word is four bytes, lowest first.
//
//   preamble  "COIL"; the version (1 byte); the length of the header's body, and its CRC-32 (words)
//   body      the mode (text), the snake's id, the score, the tick when the run began, the number of
//             parts, and for each part its length, its CRC-32 (word) and the fields of `Stretch`
//   a part    snapshots, each after its length (word). The first is a reset.
//
// Recordings are stored, so a reader must read every earlier version. Their snapshots are those of
// the wire, and pinned_test.ts fails if a change to the wire or to motion would spoil them.
import type { Mode } from "../modes/list.ts";

export const MAGIC = [67, 79, 73, 76];
export const RECORDING_VERSION = 1;
export const WORD_BYTES = 4, PREAMBLE_BYTES = 13;

/** The most bytes in a recording, with its header. A longer run keeps its best part and its end. */
export const RECORDING_BYTES_MAX = 4 * 2 ** 20;
/** An hour of parts of the usual length. */
export const PARTS_MAX = 360;
/** The most kills that are marked in one part. Its snapshots show them all. */
export const PART_KILLS_MAX = 16;
/** Above the worst case, which a test works out from the other limits. */
export const HEADER_BYTES_MAX = 32_768;
/** The most people that a recording can name. Those whom it meets later have no name. */
export const CAST_MAX = 4096;

/** What the header says of the stretch of play in one part. */
export interface Stretch {
  /** The world's tick at its reset. */
  tick: number;
  /** From its reset to its last snapshot. It can be 0. */
  ticks: number;
  /**
   * Whether its reset only repeats what the part before has left in a mirror. Playing straight on,
   * that reset can be skipped.
   */
  seamless: boolean;
  /** How much the score rose in it. */
  gain: number;
  /** Where the snake's head was at its reset. The reset does not say that of a dead snake. */
  x: number;
  y: number;
  /** The ticks from its reset to each snapshot that tells of a kill by the snake. */
  kills: number[];
}

export interface Facts {
  mode: Mode;
  /** The id of the snake that it follows, for `new Mirror`. */
  id: number;
  /** The run's, which is also that of the last snapshot. */
  score: number;
  /** The world's tick when the run began. */
  fromTick: number;
}

/** A person's profile has their number in the cast, in digits, in place of a name. Bots keep theirs. */
export function castNumberOf(profile: { nickname: string; bot: boolean }): number | undefined {
  return profile.bot || profile.nickname === "" ? undefined : Number(profile.nickname);
}
