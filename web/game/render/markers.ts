import type { Friend } from "../../../protocol/mirror.ts";
import type { Physique } from "../../../protocol/motion/size.ts";
import { AWAY, SHIELDED } from "../../../protocol/wire/snapshot.ts";
import type { Actor } from "../session/actor.ts";
import type { Camera } from "./camera.ts";
import { clamp, length, lerp } from "../../looks/maths.ts";
import type { Scene } from "./scene.ts";
import type { Session } from "../session/session.ts";
import { t } from "../../text/messages.ts";
import { FONT, PAPER } from "../../looks/colours.ts";
import { heart } from "./friend.ts";
import { LABEL_HEIGHT_PX, stampLabel } from "./labels.ts";
import { leanPainters } from "./lean.ts";
import { arrow, crown, outlinedText, type Pen } from "../../looks/canvas.ts";
import { Lean } from "./quality.ts";
import type { Viewport } from "./viewport.ts";

/** A head this far off the screen is marked at the edge: about two seconds away. */
const EDGE_REACH_MM = 6000;
const EDGE_INSET_PX = 13, HEART_INSET_PX = 19;
const YOU_FONT = `900 15px ${FONT}`;

/** What says who is who, in screen pixels: names, the leader's crown, and heads just out of sight. */
export class Markers {
  constructor(
    private readonly viewport: Viewport,
    private readonly scene: Scene,
    private readonly physique: Physique,
  ) {}

  /** Names go under the snakes, so that they never hide a body. */
  drawUnder({ cast, mirror }: Session): void {
    const { viewport } = this, { camera } = viewport;
    const roll = viewport.lean >= Lean.all ? leanPainters.roll : undefined;
    roll?.(cast.actors, cast.own, camera);
    viewport.pen.beginPath();
    for (const actor of cast.actors) {
      if (actor === cast.own || !camera.sees(actor.x, actor.y, 0)) continue;
      const friend = isFriend(mirror.friends, actor);
      if (roll && !actor.named && !friend) continue;
      const { marks, profile } = actor.snake, topY = this.above(camera, actor);
      // When the body lies above the head, the name slides below it.
      const belowY = 2 * camera.screenY(actor.y) - topY + LABEL_HEIGHT_PX;
      const y = lerp(topY, belowY, clamp(4 * Math.sin(actor.angle) - 1.5, 0, 1));
      stampLabel(viewport, profile, (marks & AWAY) !== 0, friend, camera.screenX(actor.x), y);
    }
    viewport.leave();
  }

  drawOver({ cast, mirror }: Session): void {
    const { camera, pen } = this.viewport;
    for (const actor of cast.actors) {
      if (!camera.sees(actor.x, actor.y, 0)) {
        if (cast.own) this.drawEdgeMarker(actor, isFriend(mirror.friends, actor));
        continue;
      }
      const own = actor === cast.own, fresh = own && actor.snake.marks & SHIELDED;
      if (!fresh && actor.snake.profile.id !== mirror.leaders[0]?.id) continue;
      const x = camera.screenX(actor.x), y = this.above(camera, actor);
      if (fresh) this.drawYou(pen, x, y - 16);
      else crown(pen, x, own ? y : y - LABEL_HEIGHT_PX, 10);
    }
  }

  private drawYou(pen: Pen, x: number, y: number): void {
    arrow(pen, x, y, Math.PI / 2, 7, PAPER);
    pen.font = YOU_FONT;
    pen.textAlign = "center";
    pen.lineWidth = 4.5;
    outlinedText(pen, t("name.you"), x, y - 11);
  }

  /** The screen's y just clear of a head. */
  private above(camera: Camera, { y, lengthMm }: Actor): number {
    return camera.screenY(y - 1.6 * this.physique.radiusMm(lengthMm)) - 2;
  }

  /** A friend's stays for as long as the client knows of them. */
  private drawEdgeMarker(actor: Actor, friend: boolean): void {
    const { x, y } = actor, { camera, pen } = this.viewport;
    const offX = Math.max(0, Math.abs(x - camera.x) - camera.halfWidthMm);
    const offY = Math.max(0, Math.abs(y - camera.y) - camera.halfHeightMm);
    const nearness = Math.max(friend ? 0.5 : 0, 1 - length(offX, offY) / EDGE_REACH_MM);
    if (nearness === 0) return;
    const screenX = clamp(camera.screenX(x), EDGE_INSET_PX, camera.widthPx - EDGE_INSET_PX);
    const screenY = clamp(camera.screenY(y), EDGE_INSET_PX, camera.heightPx - EDGE_INSET_PX);
    pen.globalAlpha = Math.min(1, nearness * 4);
    this.scene.drawEdgeMarker(actor, screenX, screenY, 5 + 6 * nearness);
    pen.globalAlpha = 1;
    if (!friend) return;
    // Beside the marker, which still has to say whether the head is a danger.
    const inwardPx = EDGE_INSET_PX + HEART_INSET_PX;
    heart(
      pen,
      clamp(screenX, inwardPx, camera.widthPx - inwardPx),
      clamp(screenY, inwardPx, camera.heightPx - inwardPx),
      8,
    );
  }
}

function isFriend(friends: Friend[], { snake }: Actor): boolean {
  for (const { profile } of friends) if (profile.id === snake.profile.id) return true;
  return false;
}
