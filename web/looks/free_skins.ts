// The skins that cost nothing: sixteen pairs of colours, eight patterns and two accents.
import { BODY, MARKS, type Swatch } from "./art.ts";
import { band, type Corner, type Layer, patch } from "./motif.ts";
import { CORAL, INK } from "./palette.ts";
import type { Dashes, Skin } from "./skins.ts";

/** By name. A `base` counts through them in this order, so it may not change. */
export const SWATCHES = {
  coral: [CORAL, "#ffe9c7"],
  green: ["#2fb86b", "#e5fb8c"],
  blue: ["#3d7bf2", "#a8ecff"],
  violet: ["#9657e8", "#ffd04d"],
  pink: ["#ff72b0", "#fff0f6"],
  orange: ["#ff9420", "#4a2545"],
  teal: ["#12b8b0", "#114b66"],
  crimson: ["#d92b52", "#ffb3a1"],
  lime: ["#8fd130", "#1f6b47"],
  indigo: ["#4b3fb5", "#ff8ac2"],
  yellow: ["#ffcb1f", "#d9452b"],
  charcoal: ["#443a5c", "#6df0c2"],
  sky: ["#58c4ff", "#2748b8"],
  magenta: ["#c13ec7", "#9df5e8"],
  forest: ["#1d7d5c", "#ffb23e"],
  brown: ["#a8552f", "#ffd98a"],
} as const satisfies Record<string, Swatch>;
export type Colour = keyof typeof SWATCHES;
export const COLOURS = Object.keys(SWATCHES) as Colour[];

type Motif = Pick<Layer, "patches" | "spots">;

const diamond = (size: number): Corner[] =>
  patch(2 - 2 * size, 0, 2, size, 2 + 2 * size, 0, 2, -size);

/** The first motif has the colour of the markings, and the second goes over it as an accent. */
const PATTERNS: { motifs: Motif[]; dashes: Dashes }[] = [
  {
    motifs: [{ patches: [band(1, 3)] }, { patches: [band(1.65, 2.35)] }],
    dashes: { length: 2, period: 4, width: 1 },
  },
  {
    motifs: [{ patches: [diamond(0.95)] }, { patches: [diamond(0.4)] }],
    dashes: { length: 0, period: 4, width: 0.8 },
  },
  {
    motifs: [{ spots: [[1, 0.32, 0.48], [3, -0.32, 0.48]] }],
    dashes: { length: 0, period: 2.7, width: 0.45 },
  },
  {
    motifs: [{ patches: [patch(0.6, 0, 1.8, 1, 3.2, 1, 2, 0, 3.2, -1, 1.8, -1)] }],
    dashes: { length: 1.3, period: 4, width: 1 },
  },
  {
    motifs: [{ patches: [patch(0, 1, 1, -0.25, 2, 1), patch(2, -1, 3, 0.25, 4, -1)] }],
    dashes: { length: 1.6, period: 2.7, width: 0.6 },
  },
  {
    motifs: [{ spots: [[2, 0, 0.78]] }, { spots: [[2, 0, 0.36]] }],
    dashes: { length: 0, period: 4, width: 0.7 },
  },
  {
    motifs: [{ patches: [band(0.6, 1.4), band(2.6, 3.4)] }],
    dashes: { length: 0.8, period: 2, width: 1 },
  },
  {
    motifs: [{ patches: [patch(0, 0.8, 2, 0, 4, 0.8, 4, 0, 2, -0.8, 0, 0)] }],
    dashes: { length: 3, period: 4, width: 0.4 },
  },
];

/**
 * The styles that look different, by name. Those from 8 on repeat the patterns with the other
 * accent, which shows only on a pattern that has a second motif.
 */
export const STYLES = {
  bands: 0,
  twin_bands: 8,
  stripes: 6,
  diamonds: 1,
  lattice: 9,
  spots: 2,
  eyes: 5,
  hoops: 13,
  arrows: 3,
  teeth: 4,
  zigzag: 7,
};
export type Style = keyof typeof STYLES;
export const STYLE_NAMES = Object.keys(STYLES) as Style[];

export function baseOf(colour: Colour, style: Style): number {
  return STYLES[style] * COLOURS.length + COLOURS.indexOf(colour);
}

/** The colour and the style that look as a `base` does. */
export function partsOf(base: number): { colour: Colour; style: Style } {
  const named = (style: number): Style | undefined =>
    STYLE_NAMES.find((name) => STYLES[name] === style);
  const style = Math.floor(base / COLOURS.length);
  return {
    colour: COLOURS[base % COLOURS.length],
    style: named(style) ?? named(style - PATTERNS.length)!,
  };
}

/** One of the 256 free skins. `accent` replaces the colour of its second motif. */
export function freeSkin(base: number, accent?: string): Skin {
  const style = Math.floor(base / COLOURS.length);
  const { motifs, dashes } = PATTERNS[style % PATTERNS.length];
  const inks = [MARKS, accent ?? (style < PATTERNS.length ? INK : BODY)];
  const layers = motifs.map((motif, i) => ({ ...motif, inks: [inks[i]] }));
  return { swatch: SWATCHES[COLOURS[base % COLOURS.length]], period: 4, layers, dashes };
}
