// Heads for a lean stage, which look straight ahead and never blink.
import type { Skin } from "../grow/skins.ts";
import { isTinted } from "../looks/art.ts";
import { Decal } from "./decal.ts";
import { type Mood, paintFace } from "./face.ts";
import { STILL_MS } from "./frames.ts";
import type { Pen } from "./pen.ts";

const LINE = 0.17;

type Faces = Partial<Record<Mood, Decal>>;

/** By what is worn, and then by the colours that show. Both come from short lists. */
const shared = new Map<unknown, Record<string, Faces>>();
const bySkin = new WeakMap<Skin, Faces>(), bySkull = new Map<Decal, Faces>();

/** A face, over a skull if it has one. `px` is as for a decal. */
export function paintStillHead(
  pen: Pen,
  skull: Decal | undefined,
  skin: Skin,
  mood: Mood,
  px: number,
): void {
  // Bare heads are few enough in kind to be one stamp each.
  if (skull && !skin.mask.over && !skin.mask.under) {
    let heads = bySkull.get(skull);
    if (!heads) bySkull.set(skull, heads = {});
    return (heads[mood] ??= create(skin, mood, skull)).draw(pen, px);
  }
  skull?.draw(pen, px);
  ((bySkin.get(skin) ?? share(skin))[mood] ??= create(skin, mood)).draw(pen, px);
}

function create(skin: Skin, mood: Mood, skull?: Decal): Decal {
  return new Decal((pen) => {
    skull?.paint(pen);
    paintFace(pen, skin, 0, mood, LINE, STILL_MS, 0);
  }, skull?.extent);
}

function share(skin: Skin): Faces {
  const { mask: { over, under }, line, swatch } = skin, worn = over ?? under;
  const tinted = over?.some(isTinted) || under?.some(isTinted);
  const byColours = shared.get(worn) ?? {}, faces = byColours[tinted ? `${swatch}` : line] ??= {};
  shared.set(worn, byColours);
  bySkin.set(skin, faces);
  return faces;
}
