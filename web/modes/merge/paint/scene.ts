import { BLOCK_SPACING_MM, headOf, START_TOTAL } from "../../../../protocol/modes/merge/chain.ts";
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
import { CORAL, MINT, PAPER } from "../../../looks/palette.ts";
import type { Spine } from "../../../looks/spine.ts";
import { t } from "../../../text/messages.ts";
import { calm } from "../../../ui/animation.ts";
import type { MergeSession } from "../session.ts";
import { Chain, type Link } from "./chain.ts";
import { bounce, impact, shatter, sparkle } from "./effects.ts";
import { Food } from "./food.ts";
import { full } from "./full.ts";
import { relationOfHead } from "./look.ts";
import { HEAD_RADIUS_MM, type Painter, placeOf, spineOf } from "./painter.ts";
import { plain } from "./plain.ts";
import { StaminaGauge } from "./stamina.ts";

const PAINTERS: Painters<Painter> = { full, plain };

const DUST_EVERY_MS = 55;
/** The arena does not say why a total fell. For a head this near the shore, it was the sea. */
const SHORE_MM = 1400;
/** The largest food that spawns. A greater gain gets a greater popup. */
const SNACK_MAX = 8;
/** An older bounce, missed by a hidden page, is not shown. */
const BOUNCE_TICKS_MAX = 8;

interface Shown {
  chain: Chain;
  /** The tick of a change of total that the chain has yet to show, or Infinity. */
  changedTick: number;
  /** The newest point of the trail that has been checked for a bounce. */
  point: number;
}

export class MergeScene implements Scene {
  private readonly shown = new WeakMap<Actor, Shown>();
  private readonly island: Island;
  private readonly food: Food;
  private readonly stamina = new StaminaGauge();
  /** While the player is dead, it is the head that they had. */
  private ownHead = START_TOTAL;
  private dustMs = 0;
  private drawnMs = 0;

  constructor(private readonly viewport: Viewport, private readonly session: MergeSession) {
    this.island = new Island(viewport);
    this.food = new Food(viewport, session);
  }

  drawGround(wall: Wall | undefined, timeMs: number): void {
    this.island.draw(wall, timeMs);
  }

  draw(nowMs: number): void {
    const { viewport } = this, { cast: { actors, own }, clock, mirror } = this.session;
    this.drawnMs = nowMs;
    if (own) this.ownHead = headOf(own.snake.value);
    this.food.draw(viewport.choose(PAINTERS), this.ownHead, nowMs);
    const shownTick = Math.floor(clock.shownTick(nowMs));
    for (const actor of actors) {
      this.follow(actor, actor === own ? actor.snake.tick : shownTick, nowMs);
      if (actor !== own) this.paintSnake(actor, false, nowMs);
    }
    if (nowMs > this.dustMs && !calm()) this.raiseDust(nowMs);
    if (own) this.paintSnake(own, true, nowMs);
    if (!own) return;
    this.stamina.draw(viewport.ctx, own, mirror.gauges, nowMs);
    paintAim(viewport.ctx, own, 300, 750);
  }

  /** A replay shows the true blocks at once, with no merges to wait for. */
  drawActor(actor: Actor, own: boolean, nowMs: number): void {
    const shown = this.shownOf(actor), { value } = actor.snake;
    if (shown.chain.total !== value) shown.chain = new Chain(value);
    this.paintSnake(actor, own, nowMs);
  }

  drawEdgeMarker(actor: Actor, x: number, y: number, sizePx: number): void {
    const { viewport } = this, value = headOf(actor.snake.value);
    const relation = relationOfHead(value, this.ownHead);
    const block = { x, y, radius: sizePx * (relation === "threat" ? 0.95 : 0.8), value, relation };
    viewport.choose(PAINTERS).marker(viewport, block, actor, this.drawnMs);
  }

  burst(actor: Actor, { cause, gain, other }: End, bornMs: number): void {
    const { particles } = this.viewport, { links } = this.shownOf(actor).chain;
    const spine = spineOf(actor, links);
    const eater = gain > 0 ? this.session.cast.find(other?.id) : undefined;
    for (const link of links) shatter(particles, originOf(spine, link, bornMs), link.value, eater);
    if (cause !== Cause.left) impact(particles, { x: actor.x, y: actor.y, bornMs }, 1300);
  }

  private paintSnake(actor: Actor, own: boolean, nowMs: number): void {
    const { viewport, ownHead } = this, { camera, ctx } = viewport;
    const { links } = this.shownOf(actor).chain, shielded = actor.snake.marks & SHIELDED;
    if (!camera.sees(actor.x, actor.y, (links.length + 1) * BLOCK_SPACING_MM)) return;
    if (shielded && !own) ctx.globalAlpha = 0.5;
    viewport.choose(PAINTERS, own).snake(viewport, { actor, links, own, ownHead }, nowMs);
    if (shielded) paintShield(ctx, actor, 1.9 * HEAD_RADIUS_MM, nowMs);
    ctx.globalAlpha = 1;
  }

  private shownOf(actor: Actor): Shown {
    return this.shown.get(actor) ?? this.introduce(actor);
  }

  private introduce(actor: Actor): Shown {
    const chain = new Chain(actor.snake.value), point = actor.snake.trail.head;
    const shown = { chain, changedTick: Infinity, point };
    chain.onPop = (link) => {
      const { camera, detail, particles } = this.viewport;
      if (detail === "minimal" && actor !== this.session.cast.own) return;
      if (!camera.sees(actor.x, actor.y, 0)) return;
      const at = originOf(spineOf(actor, chain.links), link, performance.now());
      sparkle(particles, at, link.value, link === chain.links[0]);
    };
    this.shown.set(actor, shown);
    return shown;
  }

  /** Brings an actor's chain up to the whole tick at which the actor is shown. */
  private follow(actor: Actor, tick: number, nowMs: number): void {
    const shown = this.shownOf(actor), { chain } = shown;
    this.showBounces(actor, shown, tick, nowMs);
    if (actor.snake.value !== chain.total) {
      shown.changedTick = Math.min(shown.changedTick, actor.snake.tick);
      if (tick >= shown.changedTick - 1) {
        shown.changedTick = Infinity;
        this.showTotal(actor, chain, nowMs);
      }
    }
    chain.update(nowMs);
  }

  /** A bounce is a turn sharper than any steering. */
  private showBounces({ snake }: Actor, shown: Shown, tick: number, nowMs: number): void {
    const { trail } = snake, newest = trail.head + Math.min(0, tick - snake.tick);
    for (let at = Math.max(shown.point, newest - BOUNCE_TICKS_MAX); at < newest; at++) {
      const turn = turnBetween(trail.heading(at), trail.heading(at + 1));
      if (Math.abs(turn) <= TURN_MAX) continue;
      bounce(this.viewport.particles, { x: trail.x(at), y: trail.y(at), bornMs: nowMs });
    }
    shown.point = Math.max(shown.point, newest);
  }

  private showTotal(actor: Actor, chain: Chain, nowMs: number): void {
    const { viewport } = this, { cast, mirror } = this.session, own = actor === cast.own;
    const { value, trail: { pose } } = actor.snake, gain = value - chain.total;
    const spine = spineOf(actor, chain.links), lost = chain.setTotal(value, nowMs);
    if (gain > 0) {
      // A kill has a popup of its own.
      if (!own || cast.actors.some(({ end }) => end?.other?.id === mirror.ownId)) return;
      const sizePx = gain > SNACK_MAX ? 28 : 16;
      return this.popUp(actor, t("popup.gain", { gain }), MINT, sizePx, 0, nowMs);
    }
    const { particles } = viewport,
      split = length(pose.x, pose.y) > mirror.wall.radiusMm - SHORE_MM;
    for (const link of lost) shatter(particles, originOf(spine, link, nowMs), link.value);
    if (split) particles.splash({ x: actor.x, y: actor.y, bornMs: nowMs }, 380, 2800);
    else if (lost.length > 0) impact(particles, originOf(spine, lost[0], nowMs), 800);
    if (!own) return;
    this.popUp(actor, t("popup.loss", { loss: -gain }), CORAL, 26, 0, nowMs);
    this.popUp(actor, t(split ? "merge.split" : "merge.bitten"), PAPER, 16, 26, nowMs);
    if (!calm()) viewport.camera.shake(6, nowMs);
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
    this.viewport.popups.add({ text, colour, x, y, way, offsetPx: 36 + beyondPx, sizePx, bornMs });
  }

  private raiseDust(nowMs: number): void {
    const { camera, particles } = this.viewport;
    this.dustMs = nowMs + DUST_EVERY_MS;
    for (const actor of this.session.cast.actors) {
      if (actor.gear < BOOST_GEARS || !camera.sees(actor.x, actor.y, 0)) continue;
      const { links } = this.shownOf(actor).chain;
      const { x, y, angle } = placeOf(spineOf(actor, links), links.at(-1)!, nowMs);
      const at = { x: x - 1100 * Math.cos(angle), y: y - 1100 * Math.sin(angle), bornMs: nowMs };
      particles.dust(at, 320, 600);
    }
  }
}

function originOf(spine: Spine, link: Link, bornMs: number): Origin {
  const { x, y } = placeOf(spine, link, bornMs);
  return { x, y, bornMs };
}
