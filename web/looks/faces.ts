// The shop's faces, in a snake's radii.
// The skull is 1.2 wide on each side and ends at y = 1.15. The eyes are at (±0.66, -0.15).
import type { Equipment } from "../../protocol/economy/items.ts";
import { CORAL, INK, PAPER, SUN } from "./palette.ts";
import { type Art, BODY, disc, type Part } from "./art.ts";
import { laurel } from "./laurels.ts";

/** Drawn below and above the usual eyes. */
export interface Face {
  under?: Art;
  over?: Art;
  /** It has eyes of its own, or hides them. */
  eyeless?: boolean;
}

const RED = "#ee2b47", PINK = "#ff9ccb", VIOLET = "#a56bff", LIME = "#86e03c", AQUA = "#22d3c5";
const VISOR = "M-.8-.8H.8Q1.3-.8 1.3-.2T.7.5Q.3.5 0 .15Q-.3.5-.7.5Q-1.3.5-1.3-.2T-.8-.8";
const TUBE = "M.1.85Q1.65 1.05 1.65-.1V-1.6";

const petals = [0, 1, 2, 3, 4].map((petal) =>
  disc(1.05 + 0.48 * Math.cos(petal * 1.257), -1.15 + 0.48 * Math.sin(petal * 1.257), 0.4)
).join("");

function stalk(x: number, y: number, ms: number): Part[] {
  const sway: Part["sway"] = [x / 3, 0, 0.16, ms],
    path = `M${x / 3} 0Q${x * 0.9} ${y / 4} ${x} ${y}`;
  return [
    { path, width: 0.5, sway },
    { path, ink: LIME, width: 0.26, sway },
    { path: disc(x, y, 0.56), fill: LIME, sway },
    { path: disc(x, y + 0.04, 0.38), fill: PAPER, width: 0, sway },
    { path: disc(x, y + 0.12, 0.2), fill: INK, width: 0, sway },
  ];
}

export const FACES: Record<NonNullable<Equipment["face"]>, Face> = {
  shades: {
    eyeless: true,
    over: [
      { path: "M0-.55H1.4Q1.4.45.72.45Q.16.45.1-.25H0Z", fill: "#171126", twin: true },
      { path: "M-1.35-.62H1.35", ink: SUN, width: 0.14 },
      { path: "M-1 0-.7-.35M-.68.1-.5-.1M.5 0 .8-.35M.82.1 1-.1", ink: PAPER, width: 0.11 },
      { path: "M-.3.78Q.15.92.45.66" },
    ],
  },
  hibiscus: {
    under: [
      { path: "M1.1-.4 1.6-.6M1.2-.1 1.7-.12M1.15.15 1.55.38", twin: true },
      { path: disc(0.62, 0.62, 0.22, 0.14), fill: PINK, width: 0, twin: true },
      { path: "M.6-1.2Q0-2.1-.6-1.6Q-.2-.8.6-1.2", fill: LIME },
    ],
    over: [
      { path: "M-.22.76Q0 .96.22.76" },
      { path: petals, width: 0.24 },
      { path: petals + disc(1.05, -1.15, 0.3), fill: RED, width: 0 },
      { path: disc(1.05, -1.15, 0.3), fill: PINK, width: 0 },
      { path: "M1.05-1.15 1.45-1.6" + disc(1.45, -1.6, 0.06), ink: SUN },
    ],
  },
  snorkel: {
    under: [
      { path: TUBE, width: 0.56 },
      { path: TUBE, ink: "#ff8a1f", width: 0.32 },
      { path: "M1.38-1.9h.54v.45h-.54z", fill: SUN },
      {
        path: disc(1.2, -2.3, 0.2) + disc(0.75, -2.05, 0.11),
        fill: "#dffaff",
        ink: "#12808c",
        width: 0.08,
        sway: [1.6, -1, 0.2, 260],
      },
    ],
    over: [{ path: VISOR, fill: "#8fe9ff55", width: 0.44 }, {
      path: VISOR,
      ink: AQUA,
      width: 0.22,
    }],
  },
  cat: {
    eyeless: true,
    under: [
      { path: "M.3-.95 1.35-1.9Q1.55-1 1.17-.4", fill: BODY, twin: true },
      { path: "M.7-.95 1.2-1.45 1.15-.75Z", fill: PINK, width: 0, twin: true },
      { path: disc(0.6, -0.15, 0.46), fill: "#d4f55a", twin: true },
      { path: disc(0.6, -0.15, 0.12, 0.36), fill: INK, width: 0, twin: true },
      { path: disc(0.27, 0.72, 0.3, 0.25), fill: PAPER, width: 0.09, twin: true },
      { path: "M-.2.38H.2L0 .62Z", fill: "#ff6fa5", width: 0.08 },
      { path: "M.75.5 1.75.3M.72.7 1.7.82M.62.88 1.4 1.25", width: 0.08, twin: true },
    ],
  },
  pirate: {
    over: [
      { path: "M-1.15.1 1.1-.65M.66-.15 1.2.2", width: 0.16 },
      { path: disc(0.66, -0.15, 0.58), fill: INK },
      { path: "M.46-.25.86.15M.86-.25.46.15", ink: PAPER, width: 0.11 },
      {
        path: "M1.1-.9Q1.7-1.7 2.1-1.3Q1.8-.8 1.1-.9Q2-.8 1.95-.2Q1.3-.2 1.1-.9",
        fill: RED,
        sway: [1.1, -0.9, 0.25, 130],
      },
      { path: "M-1.28-.55Q0-.85 1.28-.55Q1.2-1.8 0-1.8T-1.28-.55", fill: RED },
      {
        path: disc(-0.7, -1, 0.13) + disc(-0.2, -1.4, 0.13) + disc(0.15, -1, 0.13) +
          disc(0.65, -1.25, 0.13),
        fill: PAPER,
        width: 0,
      },
      { path: "M-.45.62Q0 1.15.45.68Z", fill: PAPER, width: 0.09 },
      { path: disc(-1.3, 0.4, 0.2), ink: "#e8a000" },
    ],
  },
  ninja: {
    eyeless: true,
    under: [
      {
        path: "M0-1.2Q.9-1.5 1-2.1T1.7-3L1.1-3Q.6-2.7.55-2.2T0-1.2",
        fill: RED,
        twin: true,
        sway: [0, -1.2, 0.3, 110],
      },
      { path: "M0-1.5C1.7-1.5 1.55 1.18 0 1.18S-1.7-1.5 0-1.5", fill: "#3a3152" },
      { path: "M-1.2-.55-1-1Q0-1.25 1-1L1.2-.55Q0-.8-1.2-.55", fill: RED, width: 0.09 },
      {
        path: "M-1-.35Q0-.5 1-.35Q1.15.3.8.35Q0 .15-.8.35Q-1.15.3-1-.35",
        fill: "#ffd9a8",
        width: 0,
      },
      { path: "M.18 0 .9-.25Q.8.3.18 0", fill: PAPER, width: 0.1, twin: true },
      { path: disc(0.52, -0.02, 0.13), fill: INK, width: 0, twin: true },
    ],
  },
  alien: {
    eyeless: true,
    under: [
      ...stalk(-1.25, -0.85, 230),
      ...stalk(1.25, -0.85, 290),
      ...stalk(0, -1.4, 190),
      { path: "M-.6.3Q0 .5.6.3Q.5.95 0 .95T-.6.3", fill: INK },
      { path: "M.08.42H.38L.24.7Z", fill: PAPER, width: 0, twin: true },
    ],
  },
  unicorn: {
    under: [
      {
        path: disc(-0.3, -2.3, 0.42) + disc(0.45, -1.3, 0.5),
        fill: VIOLET,
        sway: [0, -1, 0.12, 200],
      },
      {
        path: disc(0.35, -1.95, 0.45) + disc(-0.45, -1.45, 0.55),
        fill: PINK,
        sway: [0, -1, 0.1, 260],
      },
      { path: "M.7-.8Q.8-1.5 1.45-1.6Q1.6-.9 1.15-.5", fill: PAPER, twin: true },
      { path: "M1.05-.85 1.25-1.25", ink: PINK, width: 0.2, twin: true },
      { path: disc(0, 0.72, 0.58, 0.38), fill: "#ffd3e8", width: 0.09 },
      { path: disc(0.22, 0.74, 0.07), fill: INK, width: 0, twin: true },
    ],
    over: [
      { path: "M-.36-.65 0-2.6.36-.65Q0-.4-.36-.65", fill: SUN },
      { path: "M-.26-.85.2-1.15M-.17-1.35.12-1.6", ink: "#c9780c", width: 0.1 },
    ],
  },
  crown: {
    over: [
      { path: disc(0, -1.35, 0.9, 0.55), fill: "#b3173c" },
      {
        path:
          "M-1-.6-1.5-1.85-.88-1.35-.72-2.15-.32-1.45 0-2.45.32-1.45.72-2.15.88-1.35 1.5-1.85 1-.6Q0-.85-1-.6",
        fill: SUN,
      },
      {
        path: disc(0, -2.45, 0.17) + disc(0.72, -2.15, 0.14) + disc(1.5, -1.85, 0.14),
        fill: PAPER,
        width: 0.09,
        twin: true,
      },
      {
        path: "M0-1.42.24-1.12 0-.85-.24-1.12Z" + disc(0.66, -1, 0.13) + disc(-0.66, -1, 0.13),
        fill: CORAL,
        width: 0.07,
      },
      {
        path: "M0 .6Q.3.35.55.62Q.8.75.95.5Q.9 1 .4.9Q.1.85 0 .6",
        fill: PAPER,
        width: 0.09,
        twin: true,
      },
    ],
  },
  gold_laurel: laurel({
    leaf: SUN,
    shade: "#e8940c",
    shine: "#fff7c4",
    ribbon: RED,
    leaves: 5,
    starSize: 0.85,
    glints: 3,
  }),
  silver_laurel: laurel({
    leaf: "#dfe6f2",
    shade: "#9aa8c4",
    shine: "#ffffff",
    ribbon: "#2a66dd",
    leaves: 4,
    starSize: 0.72,
    glints: 2,
  }),
  bronze_laurel: laurel({
    leaf: "#e8955a",
    shade: "#a8552f",
    shine: "#ffd9b0",
    ribbon: "#14a06e",
    leaves: 3,
    starSize: 0.62,
    glints: 1,
  }),
};
