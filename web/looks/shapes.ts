// The shop's shapes. Each leaves the body as wide as it collides. What sticks out is thin or pale,
// since it does not collide.
import type { Equipment } from "../../protocol/economy/items.ts";
import { CORAL, INK, PAPER, SUN } from "./palette.ts";
import { type Art, BODY, disc, MARKS } from "./art.ts";
import { bothSides, brush, type Layer, patch } from "./motif.ts";

export interface Shape {
  /** The body is a string of circles. */
  beaded?: boolean;
  /** Repeated under the body, and over its pattern. */
  fringe?: Layer;
  ridge?: Layer;
  /** Under the head; under the body just behind it; and over the end of the tail. */
  horns?: Art;
  shoulders?: Art;
  tail?: Art;
}

const FIN = "#7fe3f0d0", FIN_RAY = "#12808c";

export const SHAPES: Record<NonNullable<Equipment["shape"]>, Shape> = {
  beads: { beaded: true },
  spikes: {
    fringe: {
      inks: [PAPER],
      period: 2,
      outlined: true,
      patches: bothSides(patch(0.2, 1, 1.4, 1.85, 1.6, 1)),
    },
  },
  fins: {
    fringe: {
      inks: [FIN],
      period: 12,
      ripple: 0.5,
      outlined: true,
      patches: bothSides(patch(8, 1, 8.8, 1.7, 10.4, 2.1, 10.1, 1.5, 10.3, 1)),
    },
    shoulders: [
      { path: "M.7.7Q2 .5 2.3-1Q1.5-1.2.7-.5", fill: FIN, twin: true, sway: [0.7, 0, 0.25, 170] },
      {
        path: "M1 .2 1.9-.6M1-.15 1.45-.7",
        ink: FIN_RAY,
        width: 0.08,
        twin: true,
        sway: [0.7, 0, 0.25, 170],
      },
    ],
    tail: [
      {
        path: "M0 .4Q1.3-.3 1.4-2Q.5-1.8 0-1Q-.5-1.8-1.4-2Q-1.3-.3 0 .4",
        fill: FIN,
        sway: [0, 0, 0.3, 150],
      },
      { path: "M0 0 .9-1.4M0 0-.9-1.4", ink: FIN_RAY, width: 0.08, sway: [0, 0, 0.3, 150] },
    ],
  },
  centipede: {
    fringe: {
      inks: [INK],
      period: 1.6,
      ripple: 0.6,
      patches: bothSides(brush([[0.8, 1], [0.5, 1.7], [1, 2.15]], 0.34, 0.16)),
    },
    horns: [{
      path: "M.4.9Q.6 1.7 1.3 1.6" + disc(1.35, 1.6, 0.08),
      twin: true,
      sway: [0.4, 0.9, 0.2, 140],
    }],
    tail: [{ path: "M.15 0Q.8-.7.45-1.5", width: 0.18, twin: true }],
  },
  rocket: {
    ridge: { inks: ["#a8ecff"], period: 8, outlined: true, spots: [[4.5, 0, 0.52]] },
    tail: [
      { path: "M-.55 0Q-1-1.2 0-2.6Q1-1.2.55 0", fill: "#ff7b1c", width: 0, flame: true },
      { path: "M-.3 0Q-.55-.8 0-1.6Q.55-.8.3 0", fill: "#ffe45c", width: 0, flame: true },
      { path: "M.8 1.7Q1.75 1 1.65-.4L.7.4", fill: CORAL, twin: true },
      { path: "M-.45.3-.65-.25H.65L.45.3", fill: "#665a75" },
      { path: "M-.95 1.8Q-1 .8-.7.2H.7Q1 .8.95 1.8Z", fill: "#e6ebf5" },
      { path: "M0 1.3V.1", ink: CORAL, width: 0.26 },
    ],
  },
  dragon: {
    ridge: {
      inks: [SUN],
      period: 2,
      outlined: true,
      patches: [patch(0.3, 0, 0.6, 0.27, 1.5, 0, 0.6, -0.27)],
    },
    horns: [{ path: "M.6-.6Q1-1.6 1.65-2Q1.75-1 1.1-.2", fill: PAPER, twin: true }],
    shoulders: [
      {
        path: "M.7.3 2 .9Q2.9.2 3-1Q2.4-.6 2.1-1.3Q1.6-.8 1.3-1.4L.7-1",
        fill: "#ff5d47c0",
        twin: true,
        sway: [0.7, 0, 0.28, 130],
      },
      { path: "M2 .9 2.1-1.3M2 .9 1.3-1.4", width: 0.08, twin: true, sway: [0.7, 0, 0.28, 130] },
    ],
    tail: [
      { path: "M0-.2.85.2Q.6-1 0-1.7Q-.6-1-.85.2Z", fill: MARKS },
      { path: "M0-.4.3-.3 0-1.1-.3-.3Z", fill: BODY, width: 0 },
    ],
  },
};
