import type { Skin } from "../grow/skins.ts";
import { isTinted } from "../looks/art.ts";
import { Decal } from "./decal.ts";
import { type Mood, paintFace } from "./face.ts";
import { STILL_MS } from "./frames.ts";

const LINE = 0.17;

type Faces = Partial<Record<Mood, Decal>>;

/** By what is worn, and then by the colours that show. Both come from short lists. */
const shared = new Map<unknown, Record<string, Faces>>();
const bySkin = new WeakMap<Skin, Faces>();

/** A whole face as one decal, which looks straight ahead and never blinks. */
export function stillFace(skin: Skin, mood: Mood): Decal {
  return (bySkin.get(skin) ?? share(skin))[mood] ??= create(skin, mood);
}

function create(skin: Skin, mood: Mood): Decal {
  return new Decal((pen) => paintFace(pen, skin, 0, mood, LINE, STILL_MS, 0));
}

function share(skin: Skin): Faces {
  const { mask: { over, under }, line, swatch } = skin, worn = over ?? under;
  const tinted = over?.some(isTinted) || under?.some(isTinted);
  const byColours = shared.get(worn) ?? {}, faces = byColours[tinted ? `${swatch}` : line] ??= {};
  shared.set(worn, byColours);
  bySkin.set(skin, faces);
  return faces;
}
