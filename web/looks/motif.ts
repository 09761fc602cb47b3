// The shapes that patterns are made of. `along` is in samples of the spine, towards the tail, from
// the start of a repeat. `across` runs from -1 to 1, and further for what sticks out.

export type Corner = [along: number, across: number];

/** The shapes of one colour, repeated down the body. It costs a fill for each piece on screen. */
export interface Layer {
  /** Its colour. If there are several, they are shown in turn. */
  inks: readonly string[];
  /** In samples. Without it, the skin's. */
  period?: number;
  patches?: Corner[][];
  spots?: [along: number, across: number, radius: number][];
  /** Samples a second, towards the tail. */
  flow?: number;
  /** How far what sticks out swings, in samples for each unit of `across`. */
  ripple?: number;
  outlined?: boolean;
}

/** A unit of `across` is about this many samples long. */
const ASPECT = 1.15;

function pairs(numbers: number[]): Corner[] {
  return numbers.flatMap((along, i): Corner[] => i % 2 ? [] : [[along, numbers[i + 1]]]);
}

/**
 * A polygon, from `along` and `across` for each corner. Long sides are divided so that they bend.
 */
export function patch(...corners: number[]): Corner[] {
  return pairs(corners).flatMap(([along, across], i, all) => {
    const [toAlong, toAcross] = all[(i + 1) % all.length];
    const steps = Math.max(1, Math.round(Math.abs(toAlong - along)));
    return Array.from({ length: steps }, (_, step): Corner => [
      along + (toAlong - along) * step / steps,
      across + (toAcross - across) * step / steps,
    ]);
  });
}

export function band(from: number, to: number, slant = 0): Corner[] {
  return patch(from, -1, from + slant, 1, to + slant, 1, to, -1);
}

/** Points of a curve, as `at` goes from 0 to 1. */
export function curve(steps: number, point: (at: number) => Corner): Corner[] {
  return Array.from({ length: steps + 1 }, (_, step) => point(step / steps));
}

/** A stroke through points, as a patch. Its width goes from `width` to `endWidth`. */
export function brush(points: Corner[], width: number, endWidth = width): Corner[] {
  const side = (way: number): Corner[] =>
    points.map(([along, across], i) => {
      const before = points[i - 1] ?? points[i], after = points[i + 1] ?? points[i];
      const angle = Math.atan2(after[1] - before[1], (after[0] - before[0]) / ASPECT);
      const out = way * (width + (endWidth - width) * i / (points.length - 1)) / 2;
      return [along - out * ASPECT * Math.sin(angle), across + out * Math.cos(angle)];
    });
  return [...side(1), ...side(-1).reverse()];
}

export function line(width: number, ...corners: number[]): Corner[] {
  return brush(pairs(corners), width);
}

/** A round shape whose radius is `reach` at each of `steps` angles, cut off at the body's edge. */
export function blob(
  along: number,
  across: number,
  steps: number,
  reach: (angle: number) => number,
): Corner[] {
  return curve(steps, (at) => {
    const angle = at * 2 * Math.PI, radius = reach(angle);
    return [
      along + ASPECT * radius * Math.cos(angle),
      Math.max(-1, Math.min(1, across + radius * Math.sin(angle))),
    ];
  });
}

/** A patch and its twin on the other flank, `shift` samples further back. */
export function bothSides(points: Corner[], shift = 0): Corner[][] {
  return [points, points.map(([along, across]): Corner => [along + shift, -across]).reverse()];
}
