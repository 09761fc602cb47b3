import { type Skin, skinOf, type State } from "../../looks/skins.ts";
import { isTinted } from "../../looks/art.ts";
import type { Actor } from "../session/actor.ts";
import { Decal } from "../../looks/decal.ts";
import { DecalLayer } from "./decal_layer.ts";
import { type Mood, paintFace } from "../../looks/face.ts";
import { STILL_MS } from "../../ui/animation.ts";

const LINE = 0.17;

type Faces = Record<Mood, Decal>;

/** Both modes have the same faces, and a decal may wait in only one layer. */
export const faces = new DecalLayer();

/** By what is worn, and then by the colours that show. Both come from short lists. */
const shared = new Map<unknown, Record<string, Faces>>();

/** The little that a lean viewport draws of a skin. An actor keeps it, to save a search in each frame. */
export class Outfit {
  readonly skin: Skin;
  readonly colour: string;
  readonly line: string;
  readonly masked: boolean;
  /** Each is a whole face, which looks straight ahead and never blinks. */
  readonly faces: Faces;
  /** Merge fills these in. */
  tail?: Decal;
  muzzle?: Decal;

  constructor(readonly packed: number, readonly state: State) {
    const skin = this.skin = skinOf(packed, state);
    this.colour = skin.swatch[0];
    this.line = skin.line;
    this.masked = !!(skin.mask.over ?? skin.mask.under);
    this.faces = facesOf(skin);
  }
}

export function outfitOf(actor: Actor, state: State): Outfit {
  const { outfit, snake: { profile: { skin } } } = actor;
  if (outfit?.packed === skin && outfit.state === state) return outfit;
  return actor.outfit = new Outfit(skin, state);
}

function facesOf(skin: Skin): Faces {
  const { mask: { over, under }, line, swatch } = skin, worn = over ?? under;
  const tinted = over?.some(isTinted) || under?.some(isTinted), byColours = shared.get(worn) ?? {};
  const face = (mood: Mood): Decal =>
    new Decal((pen) => paintFace(pen, skin, 0, mood, LINE, STILL_MS, 0));
  shared.set(worn, byColours);
  return byColours[tinted ? `${swatch}` : line] ??= {
    calm: face("calm"),
    fierce: face("fierce"),
    afraid: face("afraid"),
    asleep: face("asleep"),
  };
}
