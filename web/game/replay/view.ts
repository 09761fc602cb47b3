// How a replay looks: the camera closes in, all but the two snakes darken, and the contact is
// ringed.
import { TICK_MS } from "../../../protocol/motion/motion.ts";
import type { Physique } from "../../../protocol/motion/size.ts";
import { Cause } from "../../../protocol/wire/snapshot.ts";
import { CORAL, FONT, INK, PAPER, SUN } from "../../looks/palette.ts";
import { calm } from "../../ui/animation.ts";
import { arrow, circle, type Context, fill, stroke } from "../../looks/canvas.ts";
import type { Viewport } from "../render/viewport.ts";
import type { Actor } from "../session/actor.ts";
import { clamp, length, lerp, type Point, TAU } from "../../looks/maths.ts";
import type { Scene } from "../render/scene.ts";
import { t } from "../../text/messages.ts";
import type { Replay } from "./replay.ts";

/** Beside the card, the contact is this share of the screen from its middle. */
const OFF_CENTRE = 0.2;
/** The view starts close enough that, even off centre, it shows no more ground than play does. */
const MAGNIFIED_FROM = 1.4, MAGNIFIED_TO = 2.3;
const FADE_MS = 220, RING_MS = 260, RAYS = 12;
const TAG_CLEAR_PX = 26, TAG_TOP_PX = 74, TAG_FONT = `900 15px ${FONT}`;

export class ReplayView {
  private contact?: Point;

  constructor(
    private readonly viewport: Viewport,
    private readonly scene: Scene,
    private readonly physique: Physique,
    private readonly replay: Replay,
    private readonly besideCard: boolean,
  ) {}

  draw(atMs: number, wallMm: number, nowMs: number): void {
    const { viewport, scene, replay } = this, { ctx } = viewport;
    const { actors, killer, victim } = replay, slowing = replay.slowing(atMs);
    const closeness = slowing * slowing * (3 - 2 * slowing);
    // Skins and waves slow down with the snakes.
    const pastMs = replay.tickAt(atMs) * TICK_MS;
    this.aim(lerp(MAGNIFIED_FROM, MAGNIFIED_TO, closeness), nowMs);

    viewport.inWorld();
    scene.drawGround({ radiusMm: wallMm, targetMm: wallMm }, pastMs);
    for (const actor of actors) {
      if (actor !== victim && actor !== killer) scene.drawActor(actor, false, pastMs);
    }
    viewport.particles.draw(viewport, nowMs);
    this.darken(lerp(0.1, 0.42, closeness));
    viewport.inWorld();
    const killerShown = killer && actors.includes(killer);
    if (killerShown) scene.drawActor(killer, false, pastMs);
    scene.drawActor(victim, true, pastMs);
    if (slowing === 1) this.ringContact(ctx, Math.min(1, (atMs - replay.contactMs) / RING_MS));

    viewport.onScreen();
    if (killerShown) this.nameBoth(killer);
    if (atMs < FADE_MS && !calm()) this.darken(0.8 * (1 - atMs / FADE_MS));
  }

  private aim(magnified: number, nowMs: number): void {
    const { camera } = this.viewport, { x, y } = this.replay.victim;
    camera.lookAt(x, y, nowMs, magnified);
    if (!this.besideCard) return;
    if (camera.widthPx > camera.heightPx) camera.x -= 2 * OFF_CENTRE * camera.halfWidthMm;
    else camera.y += 2 * OFF_CENTRE * camera.halfHeightMm;
  }

  private darken(alpha: number): void {
    const { viewport } = this, { camera, ctx } = viewport;
    viewport.onScreen();
    ctx.globalAlpha = alpha;
    ctx.fillStyle = INK;
    ctx.fillRect(0, 0, camera.widthPx, camera.heightPx);
    ctx.globalAlpha = 1;
  }

  /** The ring goes around the contact, so that it hides none of it. */
  private ringContact(ctx: Context, age: number): void {
    const radius = this.physique.radiusMm(this.replay.victim.lengthMm);
    const { x, y } = this.contact ??= this.findContact(radius);
    const ringMm = (350 + 1.8 * radius) * (1 + 0.8 * (1 - age) ** 3);
    ctx.beginPath();
    circle(ctx, x, y, ringMm);
    for (let ray = 0; ray < RAYS; ray++) {
      const dx = ringMm * Math.cos(ray * TAU / RAYS), dy = ringMm * Math.sin(ray * TAU / RAYS);
      const reach = 1.22 + age * (ray % 2 ? 0.12 : 0.28);
      ctx.moveTo(x + 1.22 * dx, y + 1.22 * dy);
      ctx.lineTo(x + reach * dx, y + reach * dy);
    }
    stroke(ctx, INK, ringMm * 0.13);
    stroke(ctx, SUN, ringMm * 0.07);
  }

  /** The edge of the victim's head, on the side of what it touched. */
  private findContact(radius: number): Point {
    const { victim: { x, y }, killer, end } = this.replay;
    const touched = !killer
      ? { x: 2 * x, y: 2 * y }
      : end.cause === Cause.headOn
      ? killer
      : nearestPoint(killer, x, y);
    const awayMm = length(touched.x - x, touched.y - y), share = radius / Math.max(radius, awayMm);
    return { x: lerp(x, touched.x, share), y: lerp(y, touched.y, share) };
  }

  /** The killer's name goes by its head or, if that is far off, by its body. */
  private nameBoth(killer: Actor): void {
    const { victim } = this.replay, { camera } = this.viewport;
    const near = length(killer.x - victim.x, killer.y - victim.y) <
      0.8 * Math.min(camera.halfWidthMm, camera.halfHeightMm);
    const at = near ? killer : nearestPoint(killer, victim.x, victim.y);
    const way = killer.y < victim.y ? -1 : 1;
    this.tag(t("name.you"), PAPER, victim, victim, -way);
    this.tag(killer.snake.profile.nickname, CORAL, killer, at, way);
  }

  private tag(
    text: string,
    colour: string,
    { lengthMm }: Actor,
    { x, y }: Point,
    way: number,
  ): void {
    const { camera, ctx } = this.viewport, screenX = camera.screenX(x);
    const clearPx = 1.7 * this.physique.radiusMm(lengthMm) * camera.pxPerMm + TAG_CLEAR_PX;
    const screenY = clamp(camera.screenY(y) + way * clearPx, TAG_TOP_PX, camera.heightPx);
    arrow(ctx, screenX, screenY - way * 16, -way * Math.PI / 2, 8, colour);
    ctx.font = TAG_FONT;
    ctx.textAlign = "center";
    const halfPx = ctx.measureText(text).width / 2 + 10;
    const middleX = clamp(screenX, halfPx + 4, camera.widthPx - halfPx - 4);
    ctx.beginPath();
    ctx.roundRect(middleX - halfPx, screenY - 13, 2 * halfPx, 26, 10);
    fill(ctx, colour);
    stroke(ctx, INK, 2.5);
    ctx.fillStyle = INK;
    ctx.fillText(text, middleX, screenY + 5.5);
  }
}

function nearestPoint({ snake: { trail } }: Actor, x: number, y: number): Point {
  let nearest = trail.head, nearestMm = Infinity;
  for (let point = trail.tail; point <= trail.head; point++) {
    const awayMm = length(trail.x(point) - x, trail.y(point) - y);
    if (awayMm < nearestMm) [nearest, nearestMm] = [point, awayMm];
  }
  return { x: trail.x(nearest), y: trail.y(nearest) };
}
