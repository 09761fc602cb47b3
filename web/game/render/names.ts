// The names over heads: which are shown on a slow device, and how one looks.
import type { Profile } from "../../../protocol/mirror.ts";
import { fill, outlinedText } from "../../looks/canvas.ts";
import { length, type Point } from "../../looks/maths.ts";
import { FONT, INK, PAPER } from "../../looks/palette.ts";
import { createContext, createSprite, type Sprite, SpriteCache } from "../../looks/sprites.ts";
import { spoken } from "../../text/choice.ts";
import { t } from "../../text/messages.ts";
import { FRIEND, heart } from "./friend.ts";

export const NAME_HEIGHT_PX = 18;
/** How many snakes are named at minimal detail, apart from friends. */
export const NAMES_MAX = 8;
/** A named snake counts as this much nearer than it is, so that names do not flicker. */
const HOLD = 0.6;
const PAD_PX = 4, HEART_PX = 15;
/** Chinese is unreadable below 9 pixels. */
const NAME_FONT = `800 11px ${FONT}`, TAG_FONT = `800 9px ${FONT}`;
/** The longest names of all the snakes that a client can know. */
const PIXELS_MAX = 3e6;

const sprites = new SpriteCache<Profile, Sprite & { away: boolean; friend: boolean }>(PIXELS_MAX);
spoken.subscribe(() => sprites.clear());

/** The few `heads` that are nearest to `middle`, with a preference for those already `named`. */
export function chooseNamed<Head extends Point>(
  heads: Head[],
  middle: Point,
  named: Head[],
): Head[] {
  return heads
    .map((head) => {
      const awayMm = length(head.x - middle.x, head.y - middle.y);
      return { head, awayMm: named.includes(head) ? HOLD * awayMm : awayMm };
    })
    .sort((a, b) => a.awayMm - b.awayMm).slice(0, NAMES_MAX).map(({ head }) => head);
}

/** A name with its tag, about its middle. `scale` is the canvas's pixels in a CSS pixel. */
export function nameSprite(
  profile: Profile,
  away: boolean,
  friend: boolean,
  scale: number,
): Sprite {
  const kept = sprites.get(profile);
  if (kept?.away === away && kept.friend === friend && kept.pxPerUnit === scale) return kept;
  const tag = (profile.bot ? t("name.bot") : away ? t("name.away") : "").toUpperCase();
  const sprite = createName(profile.nickname, tag, friend, scale);
  return sprites.keep(profile, { ...sprite, away, friend });
}

function createName(nickname: string, tag: string, friend: boolean, scale: number): Sprite {
  // A context holds on to memory for each text that it has measured, so none is kept for this.
  const ruler = createContext(), heartPx = friend ? HEART_PX : 0;
  ruler.font = NAME_FONT;
  const namePx = heartPx + ruler.measureText(nickname).width + 2 * PAD_PX;
  ruler.font = TAG_FONT;
  const tagPx = tag ? ruler.measureText(tag).width + 2 * PAD_PX : 0, halfPx = (namePx + tagPx) / 2;
  return createSprite([halfPx, NAME_HEIGHT_PX / 2], scale, (ctx) => {
    ctx.translate(-halfPx, 0);
    ctx.font = NAME_FONT;
    ctx.lineWidth = friend ? 5 : 3;
    ctx.strokeStyle = friend ? FRIEND : PAPER;
    ctx.fillStyle = INK;
    outlinedText(ctx, nickname, heartPx + PAD_PX, 4);
    if (friend) heart(ctx, HEART_PX / 2 + 1, 0, 6);
    if (!tag) return;
    ctx.beginPath();
    ctx.roundRect(namePx, -6, tagPx, 12, 4);
    fill(ctx, `${INK}99`);
    ctx.font = TAG_FONT;
    ctx.fillStyle = PAPER;
    ctx.fillText(tag, namePx + PAD_PX, 3.3);
  });
}
