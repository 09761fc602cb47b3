import { unpackSkin } from "../../protocol/economy/items.ts";
import { BODY, MARKS, type Swatch, tint } from "./art.ts";
import { type Face, FACES } from "./faces.ts";
import { freeSkin } from "./free_skins.ts";
import { INK, PAPER } from "./palette.ts";
import { type Shape, SHAPES } from "./shapes.ts";
import { type Skin, SKINS } from "./skins.ts";

/** More than a client knows snakes at once. Overflow starts afresh. */
export const OUTFITS_KEPT_MAX = 256;

/** All that one snake wears: its skin, its face and its shape. */
export interface Outfit extends Skin {
  head: string;
  /** The colour of its outline. */
  line: string;
  /** Absent for a snake with only the usual eyes. */
  face?: Face;
  shape: Shape;
}

/**
 * A shielded snake can be passed through, so it is a `ghost`: a pale trace of itself. An away snake
 * is as deadly as any, so a `sleeper` stays solid, but loses its colour. Neither wears its items,
 * so that no item can disguise these states.
 */
export type State = "awake" | "ghost" | "sleeper";

const kept = new Map<number, Record<State, Outfit>>();

/** From a profile's `skin` number, which packs all three items. An unknown item is left out. */
export function outfitOf(packed: number, state: State = "awake"): Outfit {
  let states = kept.get(packed);
  if (!states) {
    if (kept.size === OUTFITS_KEPT_MAX) kept.clear();
    kept.set(packed, states = createOutfits(packed));
  }
  return states[state];
}

/** The two colours that stand for a profile's `skin` number. */
export function coloursOf(packed: number): Swatch {
  return outfitOf(packed).swatch;
}

function createOutfits(packed: number): Record<State, Outfit> {
  const { base, skin, face, shape } = unpackSkin(packed);
  const free = freeSkin(base), [colour] = free.swatch;
  return {
    awake: dress(skin ? SKINS[skin] : free, INK, face && FACES[face], shape && SHAPES[shape]),
    ghost: dress({ ...freeSkin(base, MARKS), swatch: [PAPER, `${colour}55`] }, colour),
    sleeper: dress({ ...freeSkin(base, BODY), swatch: ["#9d97ab", "#cfcad9"] }, INK),
  };
}

function dress(skin: Skin, line: string, face?: Face | null, shape?: Shape | null): Outfit {
  const head = tint(skin.head ?? BODY, skin.swatch);
  return { ...skin, head, line, face: face ?? undefined, shape: shape ?? {} };
}
