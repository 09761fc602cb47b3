import { blockRadiusMm, headOf, START_TOTAL } from "../../../../protocol/modes/merge/chain.ts";
import { boostReady } from "../../../../protocol/modes/merge/gauges.ts";
import {
  BOOST_GEARS,
  HEADINGS,
  TURN_MAX,
  turnBetween,
} from "../../../../protocol/motion/motion.ts";
import { Cause, SHIELDED } from "../../../../protocol/wire/snapshot.ts";
import { paintAim, paintShield } from "../../../game/render/indicators.ts";
import type { Origin } from "../../../game/render/particles.ts";
import type { Scene, Wall } from "../../../game/render/scene.ts";
import type { Painters, Viewport } from "../../../game/render/viewport.ts";
import type { Actor, End } from "../../../game/session/actor.ts";
import { Island } from "../../../looks/island.ts";
import { length } from "../../../looks/maths.ts";
import { coloursOf } from "../../../looks/outfit.ts";
import { CORAL, MINT, PAPER } from "../../../looks/palette.ts";
import type { Spine } from "../../../looks/spine.ts";
import { t } from "../../../text/messages.ts";
import { calm } from "../../../ui/animation.ts";
import type { MergeSession } from "../session.ts";
import { Chain, type Link } from "./chain.ts";
import { bounce, impact, shatter, shed, sparkle, sweat } from "./effects.ts";
import { Fanfare } from "./fanfare.ts";
import { Food } from "./food.ts";
import { full } from "./full.ts";
import { relationOfHead } from "./look.ts";
import {
  blocksOn,
  bodyOf,
  outfitFor,
  type Painter,
  placeOn,
  type Snake,
  spineOf,
} from "./painter.ts";
import { plain } from "./plain.ts";
import { StaminaGauge } from "./stamina.ts";

const PAINTERS: Painters<Painter> = { full, plain };

const DUST_EVERY_MS = 55, DUST_ANGLE = 2.2, SWEAT_EVERY_MS = 90;
/** The arena does not say why a total fell. For a head this near the shore, it was the sea. */
const SHORE_MM = 850;
/** A gain of this share of the head gets a greater popup. */
const FEAST_SHARE = 0.5;
/** In a head's radii: how far its face and its spikes reach, and how far wings and horns do. */
const HEAD_REACH = 1.5, ITEMS_REACH = 2;
/** An older bounce, missed by a hidden page, is not shown. */
const BOUNCE_TICKS_MAX = 8;

interface Shown {
  chain: Chain;
  /** The largest head that it has been seen with. */
  bestHead: number;
  /** The tick of a change of total that the chain has yet to show, or Infinity. */
  changedTick: number;
  /** The newest point of the trail that has been checked for a bounce. */
  point: number;
}

export class MergeScene implements Scene {
  private readonly shown = new WeakMap<Actor, Shown>();
  private readonly island: Island;
  private readonly food: Food;
  private readonly fanfare: Fanfare;
  private readonly stamina = new StaminaGauge();
  /** While the player is dead, it is the head that they had. */
  private ownHead = START_TOTAL;
  private winded = false;
  private sweatMs = 0;
  private dustMs = 0;
  private drawnMs = 0;

  constructor(private readonly viewport: Viewport, private readonly session: MergeSession) {
    this.island = new Island(viewport);
    this.food = new Food(viewport, session);
    this.fanfare = new Fanfare(viewport);
  }

  drawGround(wall: Wall | undefined, timeMs: number): void {
    this.island.draw(wall, timeMs);
  }

  draw(nowMs: number): void {
    const { viewport } = this, { cast: { actors, own, steered }, clock, mirror } = this.session;
    this.drawnMs = nowMs;
    if (own) this.ownHead = headOf(own.snake.value);
    if (own) this.fanfare.draw(own, nowMs);
    const shownTick = Math.floor(clock.shownTick(nowMs)), snakes: Snake[] = [];
    for (const actor of own ? [...actors.filter((actor) => actor !== own), own] : actors) {
      this.follow(actor, actor === steered ? actor.snake.tick : shownTick, nowMs);
      const snake = this.paintBody(actor, actor === own, nowMs);
      if (snake) snakes.push(snake);
    }
    this.food.draw(viewport.choose(PAINTERS), this.ownHead, nowMs);
    for (const snake of snakes) this.paintBlocks(snake, nowMs);
    if (nowMs > this.dustMs && !calm()) this.raiseDust(nowMs);
    if (!own) return;
    this.showBreath(own, nowMs);
    const clearMm = HEAD_REACH * blockRadiusMm(this.ownHead);
    this.stamina.draw(viewport.ctx, own, clearMm + 400, mirror.gauges, nowMs);
    if (steered) paintAim(viewport.ctx, own, 300, clearMm - 150);
  }

  /** A replay has a clock of its own, so its blocks are at rest. */
  drawActor(actor: Actor, own: boolean, nowMs: number): void {
    const shown = this.shownOf(actor), { value } = actor.snake;
    if (shown.chain.total !== value) shown.chain = new Chain(value);
    const snake = this.paintBody(actor, own, nowMs);
    if (snake) this.paintBlocks(snake, nowMs);
  }

  drawEdgeMarker(actor: Actor, x: number, y: number, sizePx: number): void {
    const { viewport } = this, value = headOf(actor.snake.value);
    const relation = relationOfHead(value, this.ownHead);
    // Whole pixels, so that a marker needs few sprites as it grows.
    const radius = Math.round(sizePx) * (relation === "threat" ? 1.1 : 0.8);
    const block = { x, y, radius, swell: 1, angle: actor.angle, value, relation };
    viewport.choose(PAINTERS).marker(viewport, block, actor, outfitFor(actor, false), this.drawnMs);
  }

  burst(actor: Actor, { cause, gain, other }: End, bornMs: number): void {
    const { particles } = this.viewport, { links } = this.shownOf(actor).chain;
    const spine = spineOf(actor), eater = gain > 0 ? this.session.cast.find(other?.id) : undefined;
    for (const link of links) shatter(particles, originOf(spine, link, bornMs), link.value, eater);
    shed(particles, spine, coloursOf(actor.snake.profile.skin), bornMs);
    if (cause === Cause.left) return;
    impact(particles, { x: actor.x, y: actor.y, bornMs }, 750 + blockRadiusMm(links[0].value));
  }

  /** Returns the snake with its blocks in place, unless it is out of sight. */
  private paintBody(actor: Actor, own: boolean, nowMs: number): Snake | undefined {
    const { viewport } = this, reachMm = ITEMS_REACH * blockRadiusMm(actor.snake.value);
    if (!viewport.camera.sees(actor.x, actor.y, actor.lengthMm + reachMm)) return;
    const outfit = outfitFor(actor, own), body = bodyOf(actor, outfit);
    const links = this.shownOf(actor).chain.shownAt(nowMs);
    const blocks = blocksOn(body.spine, actor, links, own ? undefined : this.ownHead, nowMs);
    const snake = { actor, own, outfit, blocks };
    viewport.choose(PAINTERS, own).body(viewport, snake, body, nowMs);
    return snake;
  }

  private paintBlocks({ actor, own, outfit, blocks }: Snake, nowMs: number): void {
    const { viewport } = this, { camera, ctx } = viewport, painter = viewport.choose(PAINTERS, own);
    const shielded = actor.snake.marks & SHIELDED;
    if (shielded && !own) ctx.globalAlpha = 0.5;
    for (let i = blocks.length - 1; i >= 0; i--) {
      const block = blocks[i];
      if (!camera.sees(block.x, block.y, ITEMS_REACH * block.radius)) continue;
      if (i > 0) painter.block(viewport, block);
      else painter.head(viewport, block, actor, outfit, nowMs);
    }
    if (shielded) paintShield(ctx, actor, HEAD_REACH * blocks[0].radius + 300, nowMs);
    ctx.globalAlpha = 1;
  }

  private shownOf(actor: Actor): Shown {
    return this.shown.get(actor) ?? this.introduce(actor);
  }

  private introduce(actor: Actor): Shown {
    const { value, trail } = actor.snake, chain = new Chain(value);
    const shown = { chain, bestHead: headOf(value), changedTick: Infinity, point: trail.head };
    this.shown.set(actor, shown);
    return shown;
  }

  /** Brings an actor's chain up to the whole tick at which the actor is shown. */
  private follow(actor: Actor, tick: number, nowMs: number): void {
    const shown = this.shownOf(actor), { chain } = shown;
    this.showBounces(actor, shown, tick, nowMs);
    if (actor.snake.value === chain.total) return;
    shown.changedTick = Math.min(shown.changedTick, actor.snake.tick);
    if (tick < shown.changedTick - 1) return;
    shown.changedTick = Infinity;
    if (actor.snake.value > chain.total) this.showGain(actor, shown, nowMs);
    else this.showLoss(actor, chain, nowMs);
  }

  /** A bounce is a turn sharper than any steering. */
  private showBounces({ snake }: Actor, shown: Shown, tick: number, nowMs: number): void {
    const { trail } = snake, newest = trail.head + Math.min(0, tick - snake.tick);
    for (let at = Math.max(shown.point, newest - BOUNCE_TICKS_MAX); at < newest; at++) {
      const turn = turnBetween(trail.heading(at), trail.heading(at + 1));
      if (Math.abs(turn) <= TURN_MAX) continue;
      const origin = { x: trail.x(at), y: trail.y(at), bornMs: nowMs };
      bounce(this.viewport.particles, origin, snake.value);
    }
    shown.point = Math.max(shown.point, newest);
  }

  private showGain(actor: Actor, shown: Shown, nowMs: number): void {
    const { camera, detail, particles } = this.viewport, { cast, mirror } = this.session;
    const { chain, bestHead } = shown, { value } = actor.snake, own = actor === cast.own;
    const gain = value - chain.total, head = headOf(value), { made } = chain.setTotal(value, nowMs);
    shown.bestHead = Math.max(bestHead, head);
    if (own || detail !== "minimal" && camera.sees(actor.x, actor.y, 0)) {
      for (const link of made) {
        sparkle(particles, originOf(spineOf(actor), link, nowMs), link.value, link.value === head);
      }
    }
    if (!own) return;
    if (head > bestHead) return this.fanfare.start(actor, head, nowMs);
    // A kill has a popup of its own.
    if (cast.actors.some(({ end }) => end?.other?.id === mirror.ownId)) return;
    const sizePx = gain >= FEAST_SHARE * head ? 24 : 16;
    this.popUp(actor, t("popup.gain", { gain }), MINT, sizePx, 0, nowMs);
  }

  private showLoss(actor: Actor, chain: Chain, nowMs: number): void {
    const { camera, particles } = this.viewport, { cast, mirror } = this.session;
    const { value, trail: { pose } } = actor.snake, loss = chain.total - value;
    const shoreMm = mirror.wall.radiusMm - blockRadiusMm(chain.total) - SHORE_MM;
    const split = length(pose.x, pose.y) > shoreMm, spine = spineOf(actor);
    const { lost } = chain.setTotal(value, nowMs);
    for (const link of lost) shatter(particles, originOf(spine, link, nowMs), link.value);
    if (split) particles.splash({ x: actor.x, y: actor.y, bornMs: nowMs }, 380, 2800);
    else if (lost.length > 0) impact(particles, originOf(spine, lost[0], nowMs), 800);
    if (actor !== cast.own) return;
    this.popUp(actor, t("popup.loss", { loss }), CORAL, 26, 0, nowMs);
    this.popUp(actor, t(split ? "merge.split" : "merge.bitten"), PAPER, 16, 26, nowMs);
    if (!calm()) camera.shake(6, nowMs);
  }

  /** A snake that has run out of stamina sweats for as long as it is slow. */
  private showBreath(own: Actor, nowMs: number): void {
    const { gauges } = this.session.mirror, before = this.winded;
    this.winded = !boostReady(gauges);
    if (!this.winded) return;
    if (!before) this.popUp(own, t("merge.winded"), PAPER, 16, 0, nowMs);
    if (nowMs < this.sweatMs) return;
    this.sweatMs = nowMs + SWEAT_EVERY_MS;
    sweat(this.viewport.particles, { x: own.x, y: own.y, bornMs: nowMs }, this.ownHead);
  }

  /** The popup goes on the side that the head is leaving, so that it hides nothing ahead. */
  private popUp(
    { x, y, snake }: Actor,
    text: string,
    colour: string,
    sizePx: number,
    beyondPx: number,
    bornMs: number,
  ): void {
    // The arena's heading, since the shown one lags a bounce.
    const way = snake.trail.pose.heading < HEADINGS / 2 ? -1 : 1;
    const { camera, popups } = this.viewport;
    const offsetPx = blockRadiusMm(snake.value) * camera.pxPerMm + 18 + beyondPx;
    popups.add({ text, colour, x, y, way, offsetPx, sizePx, bornMs });
  }

  private raiseDust(nowMs: number): void {
    const { camera, particles } = this.viewport;
    this.dustMs = nowMs + DUST_EVERY_MS;
    for (const actor of this.session.cast.actors) {
      if (actor.gear < BOOST_GEARS || !camera.sees(actor.x, actor.y, 0)) continue;
      // It rises from under the neck, since a long snake's tail is off the screen.
      const radiusMm = blockRadiusMm(actor.snake.value), side = Math.random() < 0.5 ? -1 : 1;
      const angle = actor.angle + side * DUST_ANGLE, awayMm = HEAD_REACH * radiusMm + 300;
      const x = actor.x + awayMm * Math.cos(angle), y = actor.y + awayMm * Math.sin(angle);
      particles.dust({ x, y, bornMs: nowMs }, 200 + radiusMm / 5, 500);
    }
  }
}

function originOf(spine: Spine, link: Link, bornMs: number): Origin {
  const { x, y } = placeOn(spine, link.backMm.at(bornMs));
  return { x, y, bornMs };
}
