import { headOf, START_TOTAL } from "../../../../protocol/modes/merge/chain.ts";
import {
  BOOST_GEARS,
  HEADINGS,
  TURN_MAX,
  turnBetween,
} from "../../../../protocol/motion/motion.ts";
import { Cause } from "../../../../protocol/wire/snapshot.ts";
import { CORAL, DUST, MINT, PAPER } from "../../../looks/colours.ts";
import { calm } from "../../../ui/animation.ts";
import { leanPainters } from "../../../game/render/lean.ts";
import { Lean } from "../../../game/render/quality.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import { paintAim } from "../../../game/render/trimmings.ts";
import type { Actor, End } from "../../../game/session/actor.ts";
import { length } from "../../../looks/maths.ts";
import type { Scene } from "../../../game/render/scene.ts";
import { t } from "../../../text/messages.ts";
import type { Place } from "./block.ts";
import { Chain } from "./chain.ts";
import { clang, impact, shatter, sparkle, splash } from "./effects.ts";
import { FoodLayer } from "./food.ts";
import type { MergeSession } from "../session.ts";
import { paintHead, paintSnake, placeOf, traceChain } from "./snake.ts";
import { StaminaGauge } from "./stamina.ts";
import { standingOfHead } from "./standing.ts";

const MARKER_PX = 11;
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
  private readonly food: FoodLayer;
  private readonly stamina = new StaminaGauge();
  private readonly marker: Place = { x: 0, y: 0, angle: 0, radius: 0 };
  /** While the player is dead, it is the head that they had. */
  private ownHead = START_TOTAL;
  private dustMs = 0;
  private drawnMs = 0;

  constructor(private readonly viewport: Viewport, private readonly session: MergeSession) {
    this.food = new FoodLayer(viewport, session);
  }

  draw(nowMs: number): void {
    const { viewport } = this, { cast: { actors, own }, clock, mirror } = this.session;
    this.drawnMs = nowMs;
    if (own) this.ownHead = headOf(own.snake.value);
    this.food.draw(this.ownHead, nowMs);
    const shownTick = Math.floor(clock.shownTick(nowMs));
    for (const actor of actors) {
      const chain = this.follow(actor, actor === own ? actor.snake.tick : shownTick, nowMs);
      if (actor !== own) paintSnake(viewport, actor, chain, false, this.ownHead, nowMs);
    }
    if (nowMs > this.dustMs && !calm()) this.raiseDust(nowMs);
    if (own) paintSnake(viewport, own, this.show(own).chain, true, this.ownHead, nowMs);
    viewport.leave();
    if (!own) return;
    this.stamina.draw(viewport.pen, own, mirror.gauges, nowMs);
    paintAim(viewport.pen, own, 300, 750);
  }

  /** Its chain is always the true one, with no merges to wait for. */
  drawActor(actor: Actor, own: boolean, nowMs: number): void {
    const shown = this.show(actor), { value } = actor.snake;
    if (shown.chain.total !== value) shown.chain = new Chain(value);
    paintSnake(this.viewport, actor, shown.chain, own, this.ownHead, nowMs);
    this.viewport.leave();
  }

  drawEdgeMarker(actor: Actor, x: number, y: number, sizePx: number): void {
    const { marker, viewport } = this, head = headOf(actor.snake.value);
    const standing = standingOfHead(head, this.ownHead);
    marker.x = x;
    marker.y = y;
    marker.radius = sizePx * (standing === "threat" ? 0.95 : 0.8);
    if (viewport.lean && leanPainters.block) {
      leanPainters.block(viewport, x, y, MARKER_PX, head, standing, marker.radius / MARKER_PX);
    } else {
      paintHead(viewport, marker, actor, head, standing, this.drawnMs);
    }
    viewport.leave();
  }

  burst(actor: Actor, { cause, gain, other }: End, nowMs: number): void {
    const { chain } = this.show(actor);
    traceChain(actor, chain);
    shatter(
      this.viewport,
      chain.links,
      gain > 0 ? this.session.cast.find(other?.id) : undefined,
      nowMs,
    );
    if (cause !== Cause.left) impact(this.viewport, actor.x, actor.y, 1300, nowMs);
  }

  private show(actor: Actor): Shown {
    return this.shown.get(actor) ?? this.introduce(actor);
  }

  private introduce(actor: Actor): Shown {
    const chain = new Chain(actor.snake.value), point = actor.snake.trail.head;
    const shown = { chain, changedTick: Infinity, point };
    chain.onPop = (link) => {
      const { camera, lean } = this.viewport,
        spared = lean >= Lean.all && actor !== this.session.cast.own;
      if (spared || !camera.sees(actor.x, actor.y, 0)) return;
      traceChain(actor, chain);
      sparkle(this.viewport, link, link === chain.links[0], performance.now());
    };
    this.shown.set(actor, shown);
    return shown;
  }

  /** Brings an actor's chain up to the whole tick at which the actor is shown. */
  private follow(actor: Actor, tick: number, nowMs: number): Chain {
    const shown = this.show(actor), { chain } = shown;
    this.showBounces(actor, shown, tick, nowMs);
    if (actor.snake.value !== chain.total) {
      shown.changedTick = Math.min(shown.changedTick, actor.snake.tick);
      if (tick >= shown.changedTick - 1) {
        shown.changedTick = Infinity;
        this.retotal(actor, chain, nowMs);
      }
    }
    chain.update(nowMs);
    return chain;
  }

  /** A bounce is a turn sharper than any steering. */
  private showBounces({ snake }: Actor, shown: Shown, tick: number, nowMs: number): void {
    const { trail } = snake, newest = trail.head + Math.min(0, tick - snake.tick);
    for (let at = Math.max(shown.point, newest - BOUNCE_TICKS_MAX); at < newest; at++) {
      const turn = turnBetween(trail.heading(at), trail.heading(at + 1));
      if (Math.abs(turn) > TURN_MAX) clang(this.viewport, trail.x(at), trail.y(at), nowMs);
    }
    shown.point = Math.max(shown.point, newest);
  }

  private retotal(actor: Actor, chain: Chain, nowMs: number): void {
    const { viewport } = this, { cast, mirror } = this.session, own = actor === cast.own;
    const { value, trail: { pose } } = actor.snake, gain = value - chain.total;
    if (gain < 0) traceChain(actor, chain);
    const lost = chain.retotal(value, nowMs);
    if (gain > 0) {
      // A kill has a popup of its own.
      if (!own || cast.actors.some(({ end }) => end?.other?.id === mirror.ownId)) return;
      return this.popUp(
        actor,
        t("popup.gain", { gain }),
        MINT,
        gain > SNACK_MAX ? 28 : 16,
        0,
        nowMs,
      );
    }
    const split = length(pose.x, pose.y) > mirror.wall.radiusMm - SHORE_MM;
    shatter(viewport, lost, undefined, nowMs);
    if (split) {
      splash(viewport, actor, nowMs);
    } else if (lost.length > 0) {
      const { x, y } = placeOf(lost[0], nowMs);
      impact(viewport, x, y, 800, nowMs);
    }
    if (!own) return;
    this.popUp(actor, t("popup.loss", { loss: -gain }), CORAL, 26, 0, nowMs);
    this.popUp(actor, t(split ? "merge.split" : "merge.bitten"), PAPER, 16, 26, nowMs);
    if (!calm()) viewport.camera.shake(6, nowMs);
  }

  /** On the side that the head is leaving, so that it hides nothing ahead. */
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
      const { chain } = this.show(actor);
      traceChain(actor, chain);
      const { x, y, angle } = placeOf(chain.links[chain.links.length - 1], nowMs);
      particles.add(
        "puff",
        DUST,
        x - 1100 * Math.cos(angle),
        y - 1100 * Math.sin(angle),
        320,
        nowMs,
        520,
      ).scatter(600);
    }
  }
}
