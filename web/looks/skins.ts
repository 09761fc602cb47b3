// The shop's skins. To add one, list it in protocol/economy/items.ts, describe it in SKINS below,
// give it the message `item.ID`, and run `deno task generate`.
import type { Equipment } from "../../protocol/economy/items.ts";
import { INK, PAPER, SUN } from "./palette.ts";
import { TAU } from "./maths.ts";
import { type Art, BODY, MARKS, type Swatch } from "./art.ts";
import {
  band,
  blob,
  bothSides,
  brush,
  type Corner,
  curve,
  type Layer,
  line,
  patch,
} from "./motif.ts";

/** A skin's layers and its head may use BODY and MARKS, which stand for its `swatch`. */
export interface Skin {
  /**
   * Its two colours. They also stand for the snake beside its name, on the map and in its burst.
   */
  swatch: Swatch;
  /** How long its pattern is, in samples of the spine: 4, 8 or 16. */
  period: number;
  /** The pattern, which the full painter lays over the body's colour. */
  layers: Layer[];
  /** What the plain painter draws in place of the pattern. */
  dashes: Dashes;
  /** The head's colour, if it is not the body's. */
  head?: string;
  /** Over the body, just behind the head. */
  wings?: Art;
}

/** A dashed line down the body, in the colour of the markings. */
export interface Dashes {
  /** Both are in samples of the spine. A length of 0 makes dots. */
  length: number;
  period: number;
  /** As a share of the body's width. */
  width: number;
}

const solid = (ink: string, ...patches: Corner[][]): Layer => ({ inks: [ink], patches });

/** A stripe down the back, four samples long, whose edges wave. */
function stripe(width: number, wave: number, phase = 0): Corner[] {
  const edge = (at: number, shift: number): number => width + wave * Math.sin(at * TAU + shift);
  return [
    ...curve(8, (at) => [4.1 * at, edge(at, 0)]),
    ...curve(8, (at) => [4.1 - 4.1 * at, -edge(1 - at, phase)]),
  ];
}

function scale(along: number, across: number, radius: number): Corner[] {
  const arc = curve(
    4,
    (
      at,
    ) => [along + 1.3 * radius * Math.sin(at * Math.PI), across + radius * Math.cos(at * Math.PI)],
  );
  return brush(arc, 0.12);
}

const SCALES = [0, 2].flatMap((
  at,
) => [scale(at, -0.48, 0.48), scale(at, 0.48, 0.48), scale(at + 1, 0, 0.48)]);

const star = (along: number, across: number, size: number): Corner[] =>
  blob(along, across, 8, (angle) => size * (0.65 + 0.35 * Math.cos(4 * angle)));

const lump = (along: number, across: number, size: number): Corner[] =>
  blob(
    along,
    across,
    14,
    (angle) => size * (1 + 0.16 * Math.sin(3 * angle + along) + 0.2 * Math.cos(2 * angle)),
  );

const crest = curve(14, (at) => {
  const angle = 2.3 + at * 7.4, radius = 1.05 - 0.92 * at;
  return [2 + 1.7 * radius * Math.cos(angle), 0.1 + 1.05 * radius * Math.sin(angle)];
});

/** Inks are shown in turn, so this makes them pulse. */
const thereAndBack = (...inks: string[]): string[] => [...inks, ...[...inks].reverse()];
const TWINKLE = ["#ffffff", "#ffffff", "#fff3ad", "#ffe45cb0", "#ffe45c50"];

export const SKINS: Record<NonNullable<Equipment["skin"]>, Skin> = {
  watermelon: {
    swatch: ["#35a854", "#ff4f64"],
    dashes: { length: 3.6, period: 4, width: 0.6 },
    period: 4,
    layers: [
      solid("#17683a", stripe(0.9, 0.1)),
      solid("#e8fbc4", stripe(0.72, 0)),
      solid(MARKS, stripe(0.58, 0)),
      solid(INK, ...bothSides(patch(0.5, 0.22, 1.1, 0.38, 1.35, 0.22, 1.1, 0.06), 2)),
    ],
  },
  bee: {
    swatch: ["#ffd21f", "#33283f"],
    dashes: { length: 1.9, period: 4, width: 1 },
    period: 4,
    layers: [
      solid(
        MARKS,
        patch(1.6, -1, 2, -0.4, 2, 0.4, 1.6, 1, 3.5, 1, 3.9, 0.4, 3.9, -0.4, 3.5, -1),
      ),
    ],
    wings: [{
      path: "M.1.3Q1.4 1 2 .2T.1.2Q1.9-.7 1.3-1.2T.1.3",
      fill: "#ffffffd0",
      width: 0.1,
      twin: true,
      sway: [0, 0.3, 0.2, 45],
    }],
  },
  candy: {
    swatch: ["#fffdfa", "#ee2b47"],
    dashes: { length: 1.5, period: 4, width: 1 },
    period: 4,
    layers: [solid(MARKS, band(0, 1.5, 1.5)), solid("#2fc58a", band(2.5, 2.9, 1.5))],
  },
  clownfish: {
    swatch: ["#ff7a1a", "#ffffff"],
    dashes: { length: 1.9, period: 5.3, width: 1 },
    period: 8,
    layers: [[INK, 1.35] as const, [MARKS, 0.95] as const].map(([ink, half]) =>
      solid(
        ink,
        ...[[3, half], [6.8, half - 0.5]].map(([middle, reach]) => [
          ...curve(4, (at) => [middle - reach - 0.4 * Math.sin(at * Math.PI), 2 * at - 1]),
          ...curve(4, (at) => [middle + reach - 0.4 * Math.sin(at * Math.PI), 1 - 2 * at]),
        ]),
      )
    ),
  },
  doughnut: {
    swatch: ["#e9a857", "#ff8fc4"],
    dashes: { length: 3.6, period: 4, width: 0.75 },
    period: 4,
    head: MARKS,
    layers: [
      solid(MARKS, stripe(0.76, 0.22, 2)),
      solid(PAPER, line(0.18, 0.3, 0.2, 0.9, 0.5), line(0.18, 2.5, -0.45, 3.1, -0.3)),
      solid("#28b8f5", line(0.18, 1, -0.15, 1.5, -0.45), line(0.18, 3.3, 0.35, 3.7, 0)),
      solid("#fff04d", line(0.18, 1.8, 0.4, 2.3, 0.05)),
    ],
  },
  tiger: {
    swatch: ["#fb9b24", "#33283f"],
    dashes: { length: 0.6, period: 2, width: 1 },
    period: 4,
    layers: [
      solid("#ffc46b", stripe(0.3, 0)),
      solid(
        MARKS,
        ...bothSides(patch(0.3, 1, 0.5, 0.2, 1.1, -0.55, 1.05, 0.3, 1.3, 1), 2),
      ),
    ],
  },
  koi: {
    swatch: ["#fdf7f2", "#ff5a26"],
    dashes: { length: 0, period: 5.3, width: 0.95 },
    period: 16,
    layers: [
      solid(MARKS, lump(3.4, 0.3, 1.35), lump(9, -0.5, 1.1), lump(13.4, 0.4, 1.2)),
      solid(INK, lump(6, -0.6, 0.5), lump(11, 0.6, 0.45)),
      { ...solid("#8a5a5040", ...SCALES), period: 4 },
    ],
  },
  skeleton: {
    swatch: ["#352b47", "#fff6e3"],
    dashes: { length: 0.6, period: 2, width: 0.8 },
    period: 4,
    head: MARKS,
    layers: [{
      inks: [MARKS],
      period: 2,
      patches: bothSides(brush([[0.5, 0.15], [0.6, 0.55], [1.2, 0.9]], 0.36, 0.18)),
    }, { inks: [MARKS], period: 1, spots: [[0.5, 0, 0.3]] }],
  },
  wave: {
    swatch: ["#1c4a9e", "#f2fbff"],
    dashes: { length: 0, period: 4, width: 0.65 },
    period: 4,
    layers: [
      solid("#4a9be0", patch(0, 1, 0.9, 0, 2, -0.4, 3, 0.1, 4, 1)),
      {
        ...solid(MARKS, brush(crest, 0.36, 0.14)),
        spots: [[3.6, -0.6, 0.13], [0.2, -0.7, 0.1]],
      },
    ],
  },
  circuit: {
    swatch: ["#0d4d3f", "#4dffa6"],
    dashes: { length: 3, period: 4, width: 0.25 },
    period: 8,
    layers: [
      {
        ...solid(
          "#22c47e",
          line(0.14, 0, 0, 2, 0, 4, 0, 6, 0, 8, 0),
          ...bothSides(line(0.14, 0.4, 0, 1.2, 0.6, 2.2, 0.6, 3.2, 0.6), 4),
        ),
      },
      {
        inks: [SUN],
        spots: [[3.2, 0.6, 0.22], [7.2, -0.6, 0.22]],
        patches: [
          patch(5, 0.35, 6.4, 0.35, 6.4, 0.8, 5, 0.8),
          patch(1.4, -0.35, 2.4, -0.35, 2.4, -0.8, 1.4, -0.8),
        ],
      },
      {
        inks: ["#d6ffe9"],
        period: 5,
        flow: -9,
        patches: [patch(0, 0, 0.4, 0.26, 2, 0, 0.4, -0.26)],
      },
    ],
  },
  rainbow: {
    swatch: ["#ff4d5a", "#38a8ff"],
    dashes: { length: 3, period: 6, width: 1 },
    period: 4,
    layers: ["#ff9a26", "#ffe03d", "#45d16b", MARKS, "#9657e8"].map((ink, i) => {
      const from = 1.5 * (i + 1), to = from + 1.55;
      return {
        ...solid(ink, patch(from, -1, from + 0.6, 0, from, 1, to, 1, to + 0.6, 0, to, -1)),
        period: 9,
        flow: 4,
      };
    }),
  },
  lava: {
    swatch: ["#3a2b36", "#ff7b1c"],
    dashes: { length: 0.7, period: 2.7, width: 1 },
    period: 8,
    layers: [
      {
        inks: thereAndBack("#e3200f", "#f0321e", "#fa431c", "#ff5a1c", MARKS, "#ffc53d"),
        patches: [band(0, 8.1)],
      },
      solid(
        BODY,
        patch(0.1, -1, 0.3, -0.1, 1.5, 0.1, 2.3, -0.5, 2.1, -1),
        patch(0.1, 1, 0.4, 0.25, 1.6, 0.45, 1.9, 1),
        patch(2, 0.2, 2.8, -0.35, 4.1, -0.1, 4.3, 0.5, 3.7, 1, 2.4, 1),
        patch(2.6, -1, 2.8, -0.7, 4.3, -0.4, 5.3, -1),
        patch(4.6, -0.2, 5.9, -1, 7.6, -1, 7.8, -0.2, 6.2, 0.25, 4.8, 0.3),
        patch(4.3, 1, 4.8, 0.62, 6.3, 0.58, 7.9, 0.15, 7.6, 1),
      ),
    ],
  },
  galaxy: {
    swatch: ["#2d1b69", "#f06ad0"],
    dashes: { length: 0, period: 4, width: 0.5 },
    period: 16,
    layers: [
      solid("#5a2fb0", lump(3.5, 0.4, 1.5), lump(8, -0.5, 1.2), lump(12.8, 0.1, 1.6)),
      solid("#f06ad0b0", lump(3.8, 0.7, 0.8), lump(12.4, -0.55, 0.85)),
      {
        inks: ["#a8ecff"],
        period: 4,
        spots: [[0.4, 0.5, 0.09], [1.7, -0.65, 0.11], [3, 0.1, 0.07]],
      },
      { inks: thereAndBack(...TWINKLE), patches: [star(2.6, -0.25, 0.62), star(10.4, 0.3, 0.66)] },
      {
        inks: thereAndBack(...[...TWINKLE].reverse()),
        patches: [star(6.5, 0.3, 0.55), star(14.6, -0.2, 0.5)],
      },
    ],
  },
  gold: {
    swatch: ["#ffc21a", "#fff3ad"],
    dashes: { length: 3, period: 4, width: 0.35 },
    period: 4,
    layers: [
      solid("#e8940c", patch(0, 1, 4.1, 1, 4.1, 0.45, 0, 0.45)),
      solid(MARKS, patch(0, -0.3, 4.1, -0.3, 4.1, -0.7, 0, -0.7)),
      solid("#a85f08", ...SCALES),
      {
        ...solid("#ffffff", band(0, 1.2, 1.2), band(1.7, 2.1, 1.2), star(4.6, 0.3, 0.6)),
        period: 28,
        flow: 15,
      },
    ],
  },
};
