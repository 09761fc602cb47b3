import type { Friend } from "../../../protocol/mirror.ts";
import type { Physique } from "../../../protocol/motion/size.ts";
import { AWAY, SHIELDED } from "../../../protocol/wire/snapshot.ts";
import type { Actor } from "../session/actor.ts";
import { crowned } from "../session/moments.ts";
import type { Camera } from "./camera.ts";
import { clamp, length, lerp } from "../../looks/maths.ts";
import type { Scene } from "./scene.ts";
import type { Session } from "../session/session.ts";
import { t } from "../../text/messages.ts";
import { CORAL, FONT, INK, PAPER } from "../../looks/palette.ts";
import { heart } from "./friend.ts";
import { chooseNamed, NAME_HEIGHT_PX, nameSprite } from "./names.ts";
import {
  arrow,
  circle,
  type Context,
  crown,
  fill,
  outlinedText,
  stroke,
} from "../../looks/canvas.ts";
import type { Viewport } from "./viewport.ts";

/** A head this far off the screen is marked at the edge: about two seconds away. */
const EDGE_REACH_MM = 6000;
const EDGE_INSET_PX = 13, HEART_INSET_PX = 19;
const CROWN_PX = 14, TARGET_PX = 9;
const YOU_FONT = `900 15px ${FONT}`;

/**
 * What says who is who, in screen pixels: names, the leader's crown, a target on the player's last
 * killer, and heads just out of sight.
 */
export class Markers {
  private named: Actor[] = [];

  constructor(
    private readonly viewport: Viewport,
    private readonly scene: Scene,
    private readonly physique: Physique,
  ) {}

  /** Names go under the snakes, so that they never hide a body. */
  drawUnder({ cast, mirror }: Session): void {
    const { viewport } = this, { camera } = viewport;
    const others = cast.actors.filter((actor) =>
      actor !== cast.steered && camera.sees(actor.x, actor.y, 0)
    );
    const few = viewport.detail === "minimal";
    this.named = few ? chooseNamed(others, camera, this.named) : [];
    for (const actor of others) {
      const friend = isFriend(mirror.friends, actor);
      if (few && !friend && !this.named.includes(actor)) continue;
      const { marks, profile } = actor.snake, topY = this.above(camera, actor);
      const belowY = 2 * camera.screenY(actor.y) - topY + NAME_HEIGHT_PX;
      const y = lerp(topY, belowY, nameDrop(actor));
      const sprite = nameSprite(profile, (marks & AWAY) !== 0, friend, viewport.scale);
      viewport.copy(sprite, camera.screenX(actor.x), y - NAME_HEIGHT_PX / 2);
    }
  }

  drawOver({ cast, mirror, moments }: Session): void {
    const { camera, ctx } = this.viewport, crownedId = crowned(mirror)?.id;
    for (const actor of cast.actors) {
      if (!camera.sees(actor.x, actor.y, 0)) {
        if (cast.own) this.drawEdgeMarker(actor, isFriend(mirror.friends, actor));
        continue;
      }
      const { marks, profile } = actor.snake, own = actor === cast.steered;
      const fresh = own && marks & SHIELDED, leads = profile.id === crownedId;
      // There is no revenge on a friend.
      const wanted = moments.isKiller(profile) && !isFriend(mirror.friends, actor);
      if (!fresh && !leads && !wanted) continue;
      const x = camera.screenX(actor.x), y = this.above(camera, actor);
      const topY = own ? y : y - NAME_HEIGHT_PX * (1 - nameDrop(actor));
      if (fresh) this.drawYou(ctx, x, y - 16);
      else if (leads) crown(ctx, x, topY, CROWN_PX);
      if (wanted) target(ctx, x, topY - TARGET_PX - (leads ? 1.6 * CROWN_PX : 0));
    }
  }

  private drawYou(ctx: Context, x: number, y: number): void {
    arrow(ctx, x, y, Math.PI / 2, 7, PAPER);
    ctx.font = YOU_FONT;
    ctx.textAlign = "center";
    ctx.lineWidth = 4.5;
    outlinedText(ctx, t("name.you"), x, y - 11);
  }

  /** The screen's y just clear of a head. */
  private above(camera: Camera, { y, lengthMm }: Actor): number {
    return camera.screenY(y - 1.6 * this.physique.radiusMm(lengthMm)) - 2;
  }

  /**
   * It fades as the head moves off, but a friend's stays for as long as the client knows of them.
   */
  private drawEdgeMarker(actor: Actor, friend: boolean): void {
    const { x, y } = actor, { camera, ctx } = this.viewport;
    const offX = Math.max(0, Math.abs(x - camera.x) - camera.halfWidthMm);
    const offY = Math.max(0, Math.abs(y - camera.y) - camera.halfHeightMm);
    const nearness = Math.max(friend ? 0.5 : 0, 1 - length(offX, offY) / EDGE_REACH_MM);
    if (nearness === 0) return;
    const screenX = clamp(camera.screenX(x), EDGE_INSET_PX, camera.widthPx - EDGE_INSET_PX);
    const screenY = clamp(camera.screenY(y), EDGE_INSET_PX, camera.heightPx - EDGE_INSET_PX);
    ctx.globalAlpha = Math.min(1, nearness * 4);
    this.scene.drawEdgeMarker(actor, screenX, screenY, 5 + 6 * nearness);
    ctx.globalAlpha = 1;
    if (!friend) return;
    // Beside the marker, which still has to say whether the head is a danger.
    const inwardPx = EDGE_INSET_PX + HEART_INSET_PX;
    heart(
      ctx,
      clamp(screenX, inwardPx, camera.widthPx - inwardPx),
      clamp(screenY, inwardPx, camera.heightPx - inwardPx),
      8,
    );
  }
}

/** When the body lies above the head, the name slides below it: 0 is above, and 1 is below. */
function nameDrop({ angle }: Actor): number {
  return clamp(4 * Math.sin(angle) - 1.5, 0, 1);
}

/** Marks the snake that last killed the player. */
function target(ctx: Context, x: number, y: number): void {
  for (const [share, colour] of [[1, CORAL], [0.6, PAPER], [0.3, CORAL]] as const) {
    ctx.beginPath();
    circle(ctx, x, y, share * TARGET_PX);
    fill(ctx, colour);
    if (share === 1) stroke(ctx, INK, 2);
  }
}

function isFriend(friends: Friend[], { snake }: Actor): boolean {
  return friends.some(({ profile }) => profile.id === snake.profile.id);
}
