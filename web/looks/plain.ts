// The skins that cost nothing: sixteen pairs of colours, eight patterns and two accents.
import { coloursOf, INK, SKIN_COLOUR_COUNT } from "./colours.ts";
import type { Hide } from "./hides.ts";
import { band, type Layer, patch, type Point } from "./motif.ts";

type Motif = Pick<Layer, "patches" | "spots">;

const diamond = (size: number): Point[] =>
  patch(2 - 2 * size, 0, 2, size, 2 + 2 * size, 0, 2, -size);

/** A motif in the skin's own marking colour, and one over it in an accent. */
const PATTERNS: [marks: Motif, accent?: Motif][] = [
  [{ patches: [band(1, 3)] }, { patches: [band(1.65, 2.35)] }],
  [{ patches: [diamond(0.95)] }, { patches: [diamond(0.4)] }],
  [{ spots: [[1, 0.32, 0.48], [3, -0.32, 0.48]] }],
  [{ patches: [patch(0.6, 0, 1.8, 1, 3.2, 1, 2, 0, 3.2, -1, 1.8, -1)] }],
  [{ patches: [patch(0, 1, 1, -0.25, 2, 1), patch(2, -1, 3, 0.25, 4, -1)] }],
  [{ spots: [[2, 0, 0.78]] }, { spots: [[2, 0, 0.36]] }],
  [{ patches: [band(0.6, 1.4), band(2.6, 3.4)] }],
  [{ patches: [patch(0, 0.8, 2, 0, 4, 0.8, 4, 0, 2, -0.8, 0, 0)] }],
];

export function plainHide(base: number): Hide {
  const [body, marks] = coloursOf(base), style = Math.floor(base / SKIN_COLOUR_COUNT);
  const inks = [marks, style < PATTERNS.length ? INK : body];
  const layers = PATTERNS[style % PATTERNS.length].map((motif, i) => ({
    ...motif,
    inks: [inks[i]],
  }));
  return { period: 4, layers };
}
