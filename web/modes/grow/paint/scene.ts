import { type Gauges, HEAT_MAX, unpackGauges } from "../../../../protocol/modes/grow/gauges.ts";
import { BOOST_GEARS } from "../../../../protocol/motion/motion.ts";
import { radiusMm } from "../../../../protocol/modes/grow/physique.ts";
import { Island } from "../../../looks/island.ts";
import { coloursOf } from "../../../looks/outfit.ts";
import { MINT, SUN } from "../../../looks/palette.ts";
import { calm, idleMs } from "../../../ui/animation.ts";
import { arrow } from "../../../looks/canvas.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import { paintAim } from "../../../game/render/indicators.ts";
import type { Actor, End } from "../../../game/session/actor.ts";
import { length } from "../../../looks/maths.ts";
import type { Scene, Wall } from "../../../game/render/scene.ts";
import type { Session } from "../../../game/session/session.ts";
import { t } from "../../../text/messages.ts";
import { burst } from "./burst.ts";
import { LOW_HEAT } from "../notice.ts";
import { FLAME, paintNeck } from "./neck.ts";
import { isHarmless, paintSnake } from "./snake.ts";

const SPARK_EVERY_MS = 55;
const GRAZE_POPUP_EVERY_MS = 450;
/** A close pass adds less than this between two snapshots, and the smallest kill adds more. */
const KILL_POINTS_MIN = 6;
const ICE = "#8fd3ff";

export class GrowScene implements Scene {
  private readonly island: Island;
  private gauges: Gauges = unpackGauges(0);
  private followed?: Actor;
  private sparkMs = 0;
  private score = 0;
  private shownHeat = HEAT_MAX;
  private grazePoints = 0;
  private grazePopupMs = -Infinity;

  constructor(private readonly viewport: Viewport, private readonly session: Session) {
    this.island = new Island(viewport);
    session.gauges.subscribe((bits) => this.gauges = unpackGauges(bits));
  }

  drawGround(wall: Wall | undefined, timeMs: number): void {
    this.island.draw(wall, timeMs);
  }

  draw(nowMs: number): void {
    const { viewport } = this, { own, steered } = this.session.cast;
    if (own) paintNeck(viewport.ctx, own, this.gauges.heat <= LOW_HEAT, idleMs(nowMs));
    // Harmless snakes go underneath, so that they never hide a deadly one.
    this.paintOthers(true, nowMs);
    this.paintOthers(false, nowMs);
    if (nowMs > this.sparkMs && !calm()) this.spark(nowMs);
    // Another snake's heat is no rise.
    if (own !== this.followed) this.shownHeat = HEAT_MAX;
    this.followed = own;
    if (!own) return;
    paintSnake(viewport, own, own, nowMs);
    if (steered) paintAim(viewport.ctx, own, radiusMm(own.lengthMm));
    if (steered && this.gauges.heat <= LOW_HEAT) this.pointToCompany(own, idleMs(nowMs));
    this.countGraze(own, nowMs);
    this.cheerCut(own, nowMs);
  }

  drawActor(actor: Actor, own: boolean, nowMs: number): void {
    paintSnake(this.viewport, actor, own ? actor : undefined, nowMs);
  }

  drawEdgeMarker({ angle, snake }: Actor, x: number, y: number, sizePx: number): void {
    arrow(this.viewport.ctx, x, y, angle, sizePx, coloursOf(snake.profile.skin)[0]);
  }

  burst(actor: Actor, end: End, nowMs: number): void {
    burst(this.viewport, actor, end, this.session.cast.find(end.other?.id), nowMs);
  }

  private paintOthers(harmless: boolean, nowMs: number): void {
    const { actors, own } = this.session.cast;
    for (const actor of actors) {
      if (actor === own || isHarmless(actor, own) !== harmless) continue;
      paintSnake(this.viewport, actor, own, nowMs);
    }
  }

  /** Towards the nearest known head, or else the middle of the island. */
  private pointToCompany(own: Actor, nowMs: number): void {
    let dx = -own.x, dy = -own.y, nearestMm = Infinity;
    for (const actor of this.session.cast.actors) {
      const apartMm = length(actor.x - own.x, actor.y - own.y);
      if (actor === own || apartMm >= nearestMm) continue;
      nearestMm = apartMm;
      dx = actor.x - own.x;
      dy = actor.y - own.y;
    }
    const radius = radiusMm(own.lengthMm), angle = Math.atan2(dy, dx);
    const awayMm = radius * (9 + Math.sin(nowMs / 130));
    const x = own.x + awayMm * Math.cos(angle), y = own.y + awayMm * Math.sin(angle);
    arrow(this.viewport.ctx, x, y, angle, radius * 1.5, ICE);
  }

  /** Dust behind boosting snakes, and sparks from a close pass. */
  private spark(nowMs: number): void {
    const { camera, particles } = this.viewport, { actors, own } = this.session.cast;
    this.sparkMs = nowMs + SPARK_EVERY_MS;
    for (const actor of actors) {
      if (actor.gear < BOOST_GEARS) continue;
      const { trail } = actor.snake, tail = trail.tailAt(actor.point);
      const x = trail.x(tail), y = trail.y(tail), radius = radiusMm(actor.lengthMm);
      if (camera.sees(x, y, 0)) particles.dust({ x, y, bornMs: nowMs }, radius, radius * 2);
    }
    if (!own || !this.gauges.grazing) return;
    const radius = radiusMm(own.lengthMm);
    particles.add({
      shape: "flake",
      colour: SUN,
      x: own.x,
      y: own.y,
      sizeMm: radius * 0.6,
      bornMs: nowMs,
      lifeMs: 380,
      scatterMm: radius * 6,
    });
  }

  /** Within one life, only cutting a snake off raises heat. */
  private cheerCut({ x, y, angle }: Actor, bornMs: number): void {
    const rose = this.gauges.heat > this.shownHeat, way = Math.sin(angle) > 0 ? -1 : 1;
    this.shownHeat = this.gauges.heat;
    if (!rose) return;
    const text = t("grow.cut");
    this.viewport.popups.add({ text, colour: FLAME, x, y, way, offsetPx: 56, sizePx: 20, bornMs });
  }

  private countGraze({ x, y, angle }: Actor, bornMs: number): void {
    const { score } = this.session.mirror, gain = score - this.score, { popups } = this.viewport;
    this.score = score;
    if (this.gauges.grazing && gain > 0 && gain < KILL_POINTS_MIN) this.grazePoints += gain;
    const sinceMs = bornMs - this.grazePopupMs;
    if (sinceMs < GRAZE_POPUP_EVERY_MS) return;
    const starting = this.gauges.grazing && sinceMs > 3 * GRAZE_POPUP_EVERY_MS;
    if (!starting && this.grazePoints === 0) return;
    const text = starting ? t("grow.close") : t("popup.gain", { gain: this.grazePoints });
    popups.add({
      text,
      colour: MINT,
      x,
      y,
      way: Math.sin(angle) > 0 ? -1 : 1,
      offsetPx: 30,
      sizePx: 17,
      bornMs,
    });
    if (!starting) this.grazePoints = 0;
    this.grazePopupMs = bornMs;
  }
}
