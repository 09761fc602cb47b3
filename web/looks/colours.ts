// The island's inks. style/base.css names the same ones for the screens.
import { itemBits, type ItemId, slotMask } from "../../protocol/economy/items.ts";
import { type Swatch, SWATCHES } from "./swatches.ts";

export const INK = "#2a1f3d";
export const PAPER = "#fffaf0";
export const SAND = "#f7e3b5";
export const SEA = "#12808c";
export const CORAL = "#ff5d47";
export const SUN = "#ffc531";
export const MINT = "#8cf5c4";
export const DUST = "#dcb878";
export const SPRAY = "#bff3ee";

export const FONT = `ui-rounded, "SF Pro Rounded", system-ui, sans-serif`;

/** The two colours that stand for a skin anywhere: the body, and its markings. */
const SKIN_COLOURS: readonly Swatch[] = [
  [CORAL, "#ffe9c7"],
  ["#2fb86b", "#e5fb8c"],
  ["#3d7bf2", "#a8ecff"],
  ["#9657e8", "#ffd04d"],
  ["#ff72b0", "#fff0f6"],
  ["#ff9420", "#4a2545"],
  ["#12b8b0", "#114b66"],
  ["#d92b52", "#ffb3a1"],
  ["#8fd130", "#1f6b47"],
  ["#4b3fb5", "#ff8ac2"],
  ["#ffcb1f", "#d9452b"],
  ["#443a5c", "#6df0c2"],
  ["#58c4ff", "#2748b8"],
  ["#c13ec7", "#9df5e8"],
  ["#1d7d5c", "#ffb23e"],
  ["#a8552f", "#ffd98a"],
];
export const SKIN_COLOUR_COUNT = SKIN_COLOURS.length;

const BOUGHT = new Map(
  Object.entries(SWATCHES).map(([id, swatch]) => [itemBits(id as ItemId), swatch]),
);

/** From a profile's `skin` number. */
export function coloursOf(skin: number): Swatch {
  return BOUGHT.get(skin & slotMask("skin")) ?? SKIN_COLOURS[skin % SKIN_COLOUR_COUNT];
}
