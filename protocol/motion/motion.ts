// Integer motion. The arena, the mirror and the predictor all move snakes with these functions,
// so they agree bit for bit. Distances are millimetres; +x is right and +y is down the screen.

export const TICK_HZ = 30;
export const TICK_MS = 1000 / TICK_HZ;

/** Headings are 256ths of a turn: 0 points along +x and 64 along +y. */
export const HEADINGS = 256;

/** Millimetres a tick in each gear: four cruising speeds, then each of them boosted 1.8 times. */
export const SPEEDS_MM: readonly number[] = [62, 75, 87, 100, 112, 135, 157, 180];
/** The fastest gear without boost: 3 m/s. */
export const CRUISE_GEAR = 3;
/** Boost adds this many gears. */
export const BOOST_GEARS = 4;
export const SPEED_MAX_MM = SPEEDS_MM[CRUISE_GEAR + BOOST_GEARS];

/** The sharpest turn of one tick, in headings. */
export const TURN_MAX = 6;
/** The most points that a tail gives up in one tick: enough for a boost to outrun a slow past. */
export const TAIL_ADVANCE_MAX = 3;

/** Where a head is and how it moves. A body is the head's poses of past ticks. */
export interface Pose {
  x: number;
  y: number;
  heading: number;
  gear: number;
}

/**
 * The cosine of an angle in headings, by its Taylor series. Engines and processors disagree on the
 * last bits of `Math.cos` and `Math.atan2`, but never on those of plain arithmetic.
 */
function cosine(headings: number): number {
  const angle = headings * 2 * Math.PI / HEADINGS;
  let sum = 0;
  for (let n = 0, term = 1; n < 50; n += 2) {
    sum += term;
    term *= -angle * angle / ((n + 1) * (n + 2));
  }
  return sum;
}

const STRIDES = Int16Array.from(
  { length: SPEEDS_MM.length * HEADINGS },
  (_, i) => Math.round(SPEEDS_MM[Math.floor(i / HEADINGS)] * cosine(i % HEADINGS)),
);

/** For each heading of the first quarter turn: the slope that lies halfway to the next. */
const SLOPES = Float64Array.from(
  { length: HEADINGS / 4 },
  (_, heading) => cosine(HEADINGS / 4 - heading - 0.5) / cosine(heading + 0.5),
);

/** How far one tick carries a head along x. */
export function strideX(heading: number, gear: number): number {
  return STRIDES[gear << 8 | heading & 255];
}

/** How far one tick carries a head along y. */
export function strideY(heading: number, gear: number): number {
  return STRIDES[gear << 8 | heading - 64 & 255];
}

/** The shorter way round from one heading to another: -128 to 127. */
export function turnBetween(from: number, to: number): number {
  return to - from << 24 >> 24;
}

/** The heading nearest to a direction, or 0 if there is none. */
export function headingOf(dx: number, dy: number): number {
  const slope = Math.abs(dy / dx);
  // A binary search for the first slope that is at least as steep.
  let heading = 0;
  for (let end = SLOPES.length; heading < end;) {
    const middle = heading + end >> 1;
    if (SLOPES[middle] < slope) heading = middle + 1;
    else end = middle;
  }
  if (dx < 0) heading = HEADINGS / 2 - heading;
  return (dy < 0 ? -heading : heading) & 255;
}

// A step is one byte: what a snake did in one tick.
//   bits 0-1  points dropped from the tail
//   bits 2-7  turn code * 3 + (gear shift + 1)
// Turn codes below STEERING_CODES are the turn + TURN_MAX. The seven above are bounces.

const STEERING_CODES = 2 * TURN_MAX + 1;
/** A bounce turns by a multiple of this: an eighth of a turn. */
export const BOUNCE_TURN = HEADINGS / 8;
const TURNS = Int8Array.from(
  { length: STEERING_CODES + 7 },
  (_, code) => code < STEERING_CODES ? code - TURN_MAX : (code - STEERING_CODES + 1) * BOUNCE_TURN,
);

export const STEP_CODES = TURNS.length * 3 << 2;
/** The escape for a tick after a snake's end. */
export const STEP_NONE = 255;

/** `turn` is at most TURN_MAX either way, or a multiple of BOUNCE_TURN. */
export function packStep(turn: number, shift: number, tailAdvance: number): number {
  const steered = Math.abs(turn) <= TURN_MAX;
  const code = steered ? turn + TURN_MAX : STEERING_CODES - 1 + (turn & 255) / BOUNCE_TURN;
  return code * 3 + shift + 1 << 2 | tailAdvance;
}

export function tailAdvanceOf(step: number): number {
  return step & 3;
}

/** The step, tail apart, that takes a pose towards a wanted heading and gear. */
export function chooseStep(pose: Pose, heading: number, gear: number, turnLimit: number): number {
  const turn = Math.max(-turnLimit, Math.min(turnLimit, turnBetween(pose.heading, heading)));
  return packStep(turn, Math.sign(gear - pose.gear), 0);
}

/** Moves a pose by one step, in place. */
export function advance(pose: Pose, step: number): void {
  const code = step >> 2;
  pose.heading = pose.heading + TURNS[code / 3 | 0] & 255;
  pose.gear += code % 3 - 1;
  pose.x += strideX(pose.heading, pose.gear);
  pose.y += strideY(pose.heading, pose.gear);
}
