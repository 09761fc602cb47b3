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
import { KNOWN_SNAKES_MAX, SNAPSHOT_TICKS_MAX } from "./snapshot.ts";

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

/** Writes the first `count` steps. This is the hottest loop of a snapshot. */
export function writeSeries(out: Writer, steps: Uint8Array, count: number): void {
  const { bytes } = out;
  let at = out.at, pending = 0, pendingBits = 0;
  for (let i = 0; i < count; i++) {
    const bits = CODES[steps[i]];
    pending |= bits >> 4 << pendingBits;
    pendingBits += bits & 15;
    // Store two bytes and keep the whole ones, so that there is no branch to mispredict.
    bytes[at] = pending;
    bytes[at + 1] = pending >> 8;
    at += pendingBits >> 3;
    pending >>= pendingBits & ~7;
    pendingBits &= 7;
  }
  bytes[at] = pending;
  out.at = at + (pendingBits + 7 >> 3);
}

const gathered = /* @__PURE__ */ new Uint8Array(KNOWN_SNAKES_MAX * SNAPSHOT_TICKS_MAX);

/**
 * Writes the last `ticks` steps of each of the first `count` ids, as one series. `recent` has each
 * snake's last four steps, the newest in the lowest byte.
 */
export function writeSteps(
  out: Writer,
  recent: ArrayLike<number>,
  ids: Uint16Array,
  count: number,
  ticks: number,
): void {
  for (let back = 0; back < ticks; back++) {
    for (let i = 0; i < count; i++) {
      gathered[(i + 1) * ticks - 1 - back] = recent[ids[i]] >> 8 * back;
    }
  }
  writeSeries(out, gathered, count * ticks);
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
