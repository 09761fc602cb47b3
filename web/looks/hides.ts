// The shop's skins. Each is painted over the body colour of its swatch.
import { INK, PAPER, SUN } from "./colours.ts";
import { TAU } from "./maths.ts";
import type { Art } from "./art.ts";
import {
  band,
  blob,
  bothSides,
  brush,
  curve,
  type Layer,
  line,
  patch,
  type Point,
} from "./motif.ts";
import { SWATCHES } from "./swatches.ts";

export interface Hide {
  /** In samples: 4, 8 or 16. */
  period: number;
  layers: Layer[];
  /** The head's colour, if it is not the body's. */
  head?: string;
  /** Over the body, just behind the head. */
  wings?: Art;
}

const solid = (ink: string, ...patches: Point[][]): Layer => ({ inks: [ink], patches });
const marks = (id: keyof typeof SWATCHES): string => SWATCHES[id][1];

/** A stripe down the back, four samples long, whose edges wave. */
function stripe(width: number, wave: number, phase = 0): Point[] {
  const edge = (at: number, shift: number): number => width + wave * Math.sin(at * TAU + shift);
  return [
    ...curve(8, (at) => [4.1 * at, edge(at, 0)]),
    ...curve(8, (at) => [4.1 - 4.1 * at, -edge(1 - at, phase)]),
  ];
}

function scale(along: number, across: number, radius: number): Point[] {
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

const star = (along: number, across: number, size: number): Point[] =>
  blob(along, across, 8, (angle) => size * (0.65 + 0.35 * Math.cos(4 * angle)));

const lump = (along: number, across: number, size: number): Point[] =>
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

const there = (...inks: string[]): string[] => [...inks, ...[...inks].reverse()];
const TWINKLE = ["#ffffff", "#ffffff", "#fff3ad", "#ffe45cb0", "#ffe45c50"];

export const HIDES: Record<keyof typeof SWATCHES, Hide> = {
  watermelon: {
    period: 4,
    layers: [
      solid("#17683a", stripe(0.9, 0.1)),
      solid("#e8fbc4", stripe(0.72, 0)),
      solid(marks("watermelon"), stripe(0.58, 0)),
      solid(INK, ...bothSides(patch(0.5, 0.22, 1.1, 0.38, 1.35, 0.22, 1.1, 0.06), 2)),
    ],
  },
  bee: {
    period: 4,
    layers: [
      solid(
        marks("bee"),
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
    period: 4,
    layers: [solid(marks("candy"), band(0, 1.5, 1.5)), solid("#2fc58a", band(2.5, 2.9, 1.5))],
  },
  clownfish: {
    period: 8,
    layers: [[INK, 1.35] as const, [marks("clownfish"), 0.95] as const].map(([ink, half]) =>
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
    period: 4,
    head: marks("doughnut"),
    layers: [
      solid(marks("doughnut"), stripe(0.76, 0.22, 2)),
      solid(PAPER, line(0.18, 0.3, 0.2, 0.9, 0.5), line(0.18, 2.5, -0.45, 3.1, -0.3)),
      solid("#28b8f5", line(0.18, 1, -0.15, 1.5, -0.45), line(0.18, 3.3, 0.35, 3.7, 0)),
      solid("#fff04d", line(0.18, 1.8, 0.4, 2.3, 0.05)),
    ],
  },
  tiger: {
    period: 4,
    layers: [
      solid("#ffc46b", stripe(0.3, 0)),
      solid(
        marks("tiger"),
        ...bothSides(patch(0.3, 1, 0.5, 0.2, 1.1, -0.55, 1.05, 0.3, 1.3, 1), 2),
      ),
    ],
  },
  koi: {
    period: 16,
    layers: [
      solid(marks("koi"), lump(3.4, 0.3, 1.35), lump(9, -0.5, 1.1), lump(13.4, 0.4, 1.2)),
      solid(INK, lump(6, -0.6, 0.5), lump(11, 0.6, 0.45)),
      { ...solid("#8a5a5040", ...SCALES), period: 4 },
    ],
  },
  skeleton: {
    period: 4,
    head: marks("skeleton"),
    layers: [{
      inks: [marks("skeleton")],
      period: 2,
      patches: bothSides(brush([[0.5, 0.15], [0.6, 0.55], [1.2, 0.9]], 0.36, 0.18)),
    }, { inks: [marks("skeleton")], period: 1, spots: [[0.5, 0, 0.3]] }],
  },
  wave: {
    period: 4,
    layers: [
      solid("#4a9be0", patch(0, 1, 0.9, 0, 2, -0.4, 3, 0.1, 4, 1)),
      {
        ...solid(marks("wave"), brush(crest, 0.36, 0.14)),
        spots: [[3.6, -0.6, 0.13], [0.2, -0.7, 0.1]],
      },
    ],
  },
  circuit: {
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
    period: 4,
    layers: ["#ff9a26", "#ffe03d", "#45d16b", marks("rainbow"), "#9657e8"].map((ink, i) => {
      const from = 1.5 * (i + 1), to = from + 1.55;
      return {
        ...solid(ink, patch(from, -1, from + 0.6, 0, from, 1, to, 1, to + 0.6, 0, to, -1)),
        period: 9,
        flow: 4,
      };
    }),
  },
  lava: {
    period: 8,
    layers: [
      {
        inks: there("#e3200f", "#f0321e", "#fa431c", "#ff5a1c", marks("lava"), "#ffc53d"),
        patches: [band(0, 8.1)],
      },
      solid(
        SWATCHES.lava[0],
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
    period: 16,
    layers: [
      solid("#5a2fb0", lump(3.5, 0.4, 1.5), lump(8, -0.5, 1.2), lump(12.8, 0.1, 1.6)),
      solid(`${marks("galaxy")}b0`, lump(3.8, 0.7, 0.8), lump(12.4, -0.55, 0.85)),
      {
        inks: ["#a8ecff"],
        period: 4,
        spots: [[0.4, 0.5, 0.09], [1.7, -0.65, 0.11], [3, 0.1, 0.07]],
      },
      { inks: there(...TWINKLE), patches: [star(2.6, -0.25, 0.62), star(10.4, 0.3, 0.66)] },
      {
        inks: there(...[...TWINKLE].reverse()),
        patches: [star(6.5, 0.3, 0.55), star(14.6, -0.2, 0.5)],
      },
    ],
  },
  gold: {
    period: 4,
    layers: [
      solid("#e8940c", patch(0, 1, 4.1, 1, 4.1, 0.45, 0, 0.45)),
      solid(marks("gold"), patch(0, -0.3, 4.1, -0.3, 4.1, -0.7, 0, -0.7)),
      solid("#a85f08", ...SCALES),
      {
        ...solid("#ffffff", band(0, 1.2, 1.2), band(1.7, 2.1, 1.2), star(4.6, 0.3, 0.6)),
        period: 28,
        flow: 15,
      },
    ],
  },
};
