import { WALL_CLOSING_MM } from "../../../protocol/motion/wall.ts";
import { Cause } from "../../../protocol/wire/snapshot.ts";
import { calm } from "../../ui/animation.ts";
import type { Viewport } from "../render/viewport.ts";
import type { Actor } from "../session/actor.ts";
import type { Scene } from "../render/scene.ts";
import type { Session } from "../session/session.ts";
import { offer } from "./bar.tsx";
import type { Pacing } from "./pacing.ts";
import { Replay } from "./replay.ts";
import { Shot } from "./shot.ts";
import { type Take, Tape } from "./tape.ts";

/** A shorter take, as after a hidden page, would show no run-up. */
const TAKE_TICKS_MIN = 10;

/** Records play, and takes over the viewport to show the player's death again. */
export class Director {
  private readonly tape = new Tape();
  /** The wall as the player's snake last knew it. */
  private wall = { radiusMm: 0, targetMm: 0, tick: 0 };
  private death?: { takes: Take[]; take: Take };
  private showing?: { replay: Replay; shot: Shot; startMs: number; begun: boolean };

  constructor(
    private readonly viewport: Viewport,
    private readonly session: Session,
    private readonly scene: Scene,
    private readonly pacing: Pacing,
    signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => this.forget());
  }

  /** Whether the viewport is showing the past. */
  get onStage(): boolean {
    return this.showing?.begun === true;
  }

  /** Call at each frame, before the cast lets go of ended snakes. */
  record(): void {
    const { cast, mirror: { tick, wall }, resting } = this.session;
    if (this.death && (cast.own || resting.value)) this.forget();
    if (cast.own && tick !== this.wall.tick) this.wall = { ...wall, tick };
    this.tape.record(cast.actors, tick);
  }

  /** The player's snake has just burst. */
  mourn(actor: Actor, nowMs: number): void {
    const takes = this.tape.cut(), take = takes.find((take) => take.actor === actor);
    if (!take || take.length < TAKE_TICKS_MIN || actor.end?.cause === Cause.left) return;
    this.death = { takes, take };
    this.start(nowMs + this.pacing.delayMs);
  }

  /** Draws a frame of the replay, if one is due, and says whether it did. */
  draw(nowMs: number): boolean {
    const { showing } = this;
    if (!showing || nowMs < showing.startMs) return false;
    const { replay, shot } = showing, elapsedMs = nowMs - showing.startMs;
    if (elapsedMs > replay.durationMs) {
      this.stop();
      return false;
    }
    if (!showing.begun) {
      showing.begun = true;
      this.viewport.clearEffects();
      offer.value = { playing: true, toggle: () => this.stop() };
    }
    const atMs = calm() ? replay.durationMs : elapsedMs, { radiusMm, targetMm, tick } = this.wall;
    const closedMm = radiusMm > targetMm ? WALL_CLOSING_MM * (replay.tickAt(atMs) - tick) : 0;
    replay.seek(atMs);
    shot.draw(atMs, Math.max(targetMm, radiusMm - closedMm), nowMs);
    return true;
  }

  private start(startMs: number): void {
    const { viewport, scene, pacing } = this, { takes, take } = this.death!;
    const replay = new Replay(takes, take, pacing);
    replay.onEnd = (actor, end) => scene.burst(actor, { ...end, gain: 0 }, performance.now());
    const shot = new Shot(
      viewport,
      scene,
      this.session.handling.physique,
      replay,
      pacing.besideCard,
    );
    this.showing = { replay, shot, startMs, begun: false };
  }

  private stop(): void {
    this.showing = undefined;
    this.viewport.clearEffects();
    offer.value = { playing: false, toggle: () => this.start(performance.now()) };
  }

  private forget(): void {
    if (this.onStage) this.viewport.clearEffects();
    this.death = this.showing = offer.value = undefined;
  }
}
