import type { Equipment } from "../../protocol/economy/items.ts";

export type Swatch = readonly [body: string, marks: string];

/** The two colours that stand for each of the shop's skins. The first is its body's. */
export const SWATCHES: Record<NonNullable<Equipment["skin"]>, Swatch> = {
  watermelon: ["#35a854", "#ff4f64"],
  bee: ["#ffd21f", "#33283f"],
  candy: ["#fffdfa", "#ee2b47"],
  clownfish: ["#ff7a1a", "#ffffff"],
  doughnut: ["#e9a857", "#ff8fc4"],
  tiger: ["#fb9b24", "#33283f"],
  koi: ["#fdf7f2", "#ff5a26"],
  skeleton: ["#352b47", "#fff6e3"],
  wave: ["#1c4a9e", "#f2fbff"],
  circuit: ["#0d4d3f", "#4dffa6"],
  rainbow: ["#ff4d5a", "#38a8ff"],
  lava: ["#3a2b36", "#ff7b1c"],
  galaxy: ["#2d1b69", "#f06ad0"],
  gold: ["#ffc21a", "#fff3ad"],
};
