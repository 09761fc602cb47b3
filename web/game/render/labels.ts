import type { Profile } from "../../../protocol/mirror.ts";
import { spoken } from "../../text/choice.ts";
import { t } from "../../text/messages.ts";
import { FONT, INK, PAPER } from "../../looks/colours.ts";
import { FRIEND, heart } from "./friend.ts";
import { fill, outlinedText } from "../../looks/canvas.ts";
import { bake, type Job, load, makeInTime, scratch, type Sprite, SpriteCache } from "./sprites.ts";
import type { Viewport } from "./viewport.ts";

export const LABEL_HEIGHT_PX = 18;
const PAD_PX = 4, HEART_PX = 15;
/** Chinese is unreadable below 9 pixels. */
const NAME_FONT = `800 11px ${FONT}`, TAG_FONT = `800 9px ${FONT}`;
/** The longest names of all the snakes that a client can know. */
const PIXELS_MAX = 3e6;

interface Label extends Sprite {
  away: boolean;
  friend: boolean;
}

const labels = new SpriteCache<Profile, Label>(PIXELS_MAX);
spoken.subscribe(() => labels.clear());

/** A name over a head. Stamps in screen pixels, centred on x and resting on y. */
export function stampLabel(
  viewport: Viewport,
  profile: Profile,
  away: boolean,
  friend: boolean,
  x: number,
  y: number,
): void {
  const { scale } = viewport;
  let label = labels.get(profile);
  if (label?.away !== away || label.friend !== friend || label.pxPerUnit !== scale) {
    makeInTime(keepLabel.bind(null, profile, away, friend, scale));
    label = labels.get(profile);
  }
  if (!label) return;
  // After a change of quality, the old one serves until there has been time for a new one.
  if (label.pxPerUnit !== scale) return viewport.stamp(label, x, y - LABEL_HEIGHT_PX / 2, 1);
  load(viewport.pen, label);
  viewport.copy(label, x, y - LABEL_HEIGHT_PX / 2);
}

function* keepLabel(profile: Profile, away: boolean, friend: boolean, scale: number): Job {
  const { nickname, bot } = profile;
  const tag = (bot ? t("name.bot") : away ? t("name.away") : "").toUpperCase();
  const heartPx = friend ? HEART_PX : 0, ruler = scratch();
  ruler.font = NAME_FONT;
  const namePx = heartPx + ruler.measureText(nickname).width + 2 * PAD_PX;
  if (tag) ruler.font = TAG_FONT;
  const tagPx = tag ? ruler.measureText(tag).width + 2 * PAD_PX : 0, halfPx = (namePx + tagPx) / 2;
  yield;
  const sprite = yield* bake(halfPx, LABEL_HEIGHT_PX / 2, scale, (pen) => {
    pen.translate(-halfPx, 0);
    pen.font = NAME_FONT;
    pen.lineWidth = friend ? 5 : 3;
    pen.strokeStyle = friend ? FRIEND : PAPER;
    pen.fillStyle = INK;
    outlinedText(pen, nickname, heartPx + PAD_PX, 4);
    if (friend) heart(pen, HEART_PX / 2 + 1, 0, 6);
    if (!tag) return;
    pen.beginPath();
    pen.roundRect(namePx, -6, tagPx, 12, 4);
    fill(pen, `${INK}99`);
    pen.font = TAG_FONT;
    pen.fillStyle = PAPER;
    pen.fillText(tag, namePx + PAD_PX, 3.3);
  });
  labels.keep(profile, { ...sprite, away, friend });
}
