// A series of steps, in bits, lowest first, and padded to a whole byte. Most steps go straight on.
//
//   0                  straight on, in the same gear, dropping one tail point
//   1, n (4 bits)      0-11  the same with a turn: -6 to -1, or 1 to 6
//                      12    straight on, but the tail stays
//                      13    the tail stays; the turn + TURN_MAX follows (4 bits)
//                      14    the tail drops two points, as in a boost; the turn follows likewise
//                      15    any other step, which follows (8 bits)
import { atMost, type Reader, type Writer } from "./bytes.ts";
import { packStep, TURN_MAX } from "../motion/motion.ts";

const STRAIGHT_STAYS = 12, TURN_STAYS = 13, TURN_DROPS_TWO = 14, OTHER = 15;

export const STEP_BITS_MAX = 13;

/** Returns `bits << 4 | count`: the bits to write, and how many there are. */
function code(kind: number, extra = 0, extraBits = 0): number {
  return ((extra << 4 | kind) << 1 | 1) << 4 | 5 + extraBits;
}

/** By step. */
const CODES = /* @__PURE__ */ (() => {
  const codes = Int32Array.from({ length: 256 }, (_, step) => code(OTHER, step, 8));
  for (let turn = -TURN_MAX; turn <= TURN_MAX; turn++) {
    codes[packStep(turn, 0, 0)] = code(TURN_STAYS, turn + TURN_MAX, 4);
    codes[packStep(turn, 0, 1)] = code(turn + TURN_MAX - +(turn > 0));
    codes[packStep(turn, 0, 2)] = code(TURN_DROPS_TWO, turn + TURN_MAX, 4);
  }
  codes[packStep(0, 0, 0)] = code(STRAIGHT_STAYS);
  codes[packStep(0, 0, 1)] = 1;
  return codes;
})();

/** How many bits a step takes, by its first five. */
const LENGTHS = /* @__PURE__ */ (() => {
  const lengths = new Uint8Array(32).fill(1);
  for (const code of CODES) lengths[code >> 4 & 31] = code & 15;
  return lengths;
})();

/**
 * Writes a step at a bit of `bytes`, and returns the bit after it. It always stores three bytes, so
 * that there is no branch to mispredict.
 */
export function putStep(bytes: Uint8Array, bit: number, step: number): number {
  const code = CODES[step], at = bit >> 3, used = bit & 7;
  const bits = bytes[at] & (1 << used) - 1 | code >> 4 << used;
  bytes[at] = bits;
  bytes[at + 1] = bits >> 8;
  bytes[at + 2] = bits >> 16;
  return bit + (code & 15);
}

/** Returns the bit after the step that `putStep` wrote at `bit`. */
export function skipStep(bytes: Uint8Array, bit: number): number {
  const at = bit >> 3;
  return bit + LENGTHS[(bytes[at] | bytes[at + 1] << 8) >> (bit & 7) & 31];
}

/**
 * Writes the last `ticks` steps of each of the first `count` ids, as one series. `recent` has each
 * snake's last four steps, the newest in the lowest byte. This is the hottest loop of a snapshot.
 */
export function writeSteps(
  out: Writer,
  recent: ArrayLike<number>,
  ids: Uint16Array,
  count: number,
  ticks: number,
): void {
  const { bytes } = out;
  let at = out.at, waiting = 0, waitingBits = 0;
  for (let i = 0; i < count; i++) {
    const steps = recent[ids[i]];
    for (let back = 8 * ticks - 8; back >= 0; back -= 8) {
      const code = CODES[steps >> back & 255];
      waiting |= code >> 4 << waitingBits;
      waitingBits += code & 15;
      // Storing bytes that are not yet full costs less than a branch that is often mispredicted.
      bytes[at] = waiting;
      bytes[at + 1] = waiting >> 8;
      at += waitingBits >> 3;
      waiting >>= waitingBits & ~7;
      waitingBits &= 7;
    }
  }
  bytes[at] = waiting;
  out.at = at + (waitingBits + 7 >> 3);
}

export function readStep(reader: Reader): number {
  if (!reader.bits(1)) return packStep(0, 0, 1);
  const kind = reader.bits(4);
  if (kind < STRAIGHT_STAYS) return packStep(kind - TURN_MAX + +(kind >= TURN_MAX), 0, 1);
  if (kind === STRAIGHT_STAYS) return packStep(0, 0, 0);
  if (kind === OTHER) return reader.bits(8);
  const turn = atMost(reader.bits(4), 2 * TURN_MAX, "a turn") - TURN_MAX;
  return packStep(turn, 0, kind === TURN_STAYS ? 0 : 2);
}
