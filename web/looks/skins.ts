import { unpackSkin } from "../../protocol/economy/items.ts";
import { coloursOf, INK, PAPER } from "./colours.ts";
import type { paintArt as artPainter } from "./art.ts";
import type { FACES, Mask } from "./faces.ts";
import type { Hide, HIDES } from "./hides.ts";
import { plainHide } from "./plain.ts";
import type { Shape, SHAPES } from "./shapes.ts";
import type { Swatch } from "./swatches.ts";

/** More than a client knows snakes at once. Overflow starts afresh. */
export const SKINS_KEPT_MAX = 256;

/** All that is needed to draw one snake. */
export interface Skin extends Hide {
  swatch: Swatch;
  line: string;
  mask: Mask;
  shape: Shape;
}

/**
 * A shielded snake can be passed through, so it is a `ghost`: a pale trace of itself. An away snake
 * is as deadly as any, so a `sleeper` stays solid, but loses its colour. Neither wears its items.
 */
export type State = "awake" | "ghost" | "sleeper";

const kept = new Map<number, Record<State, Skin>>();

let wardrobe: { FACES: typeof FACES; HIDES: typeof HIDES; SHAPES: typeof SHAPES } | undefined;

/** Comes with the wardrobe, before which no skin has any art. */
export let paintArt: typeof artPainter;

/** Until this is called, an item shows only as its colours. */
export function stock(drawings: typeof wardrobe, painter: typeof artPainter): void {
  paintArt = painter;
  wardrobe = drawings;
  kept.clear();
}

/** From a profile's `skin` number. */
export function skinOf(packed: number, state: State = "awake"): Skin {
  let states = kept.get(packed);
  if (!states) {
    if (kept.size === SKINS_KEPT_MAX) kept.clear();
    kept.set(packed, states = dress(packed));
  }
  return states[state];
}

function dress(packed: number): Record<State, Skin> {
  const { base, skin, face, shape } = unpackSkin(packed);
  const plain = plainHide(base), swatch = coloursOf(packed), [tint] = coloursOf(base);
  const faded = (body: string, marks: string, accent: string, line: string): Skin => ({
    period: plain.period,
    layers: plain.layers.map((layer, i) => ({ ...layer, inks: [i ? accent : marks] })),
    swatch: [body, marks],
    line,
    mask: {},
    shape: {},
  });
  return {
    awake: {
      ...skin && wardrobe ? wardrobe.HIDES[skin] : plain,
      swatch,
      line: INK,
      mask: face && wardrobe ? wardrobe.FACES[face] : {},
      shape: shape && wardrobe ? wardrobe.SHAPES[shape] : {},
    },
    ghost: faded(PAPER, `${tint}55`, `${tint}55`, tint),
    sleeper: faded("#9d97ab", "#cfcad9", "#9d97ab", INK),
  };
}
