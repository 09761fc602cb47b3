import { WALL_CLOSING_MM } from "../../../protocol/motion/wall.ts";
import { Cause } from "../../../protocol/wire/snapshot.ts";
import { calm } from "../../ui/animation.ts";
import type { Viewport } from "../render/viewport.ts";
import type { Actor } from "../session/actor.ts";
import type { Scene } from "../render/scene.ts";
import type { Session } from "../session/session.ts";
import { replayControl } from "./bar.tsx";
import type { Pacing } from "./pacing.ts";
import { Replay } from "./replay.ts";
import { ReplayView } from "./view.ts";
import { type Clip, Recorder } from "./recorder.ts";

/** A shorter clip, as after a hidden page, would show no run-up. */
const CLIP_TICKS_MIN = 10;

/**
 * Records play, and shows the player's death again. Play shows the player ahead of the arena and
 * the others behind it, so on a slow link a death can look unfair. The replay is made of steps that
 * the client already has, and costs no traffic.
 */
export class DeathReplay {
  private readonly recorder = new Recorder();
  /** The wall as the player's snake last knew it. */
  private wall = { radiusMm: 0, targetMm: 0, tick: 0 };
  private death?: { clips: Clip[]; clip: Clip };
  private showing?: { replay: Replay; view: ReplayView; startMs: number; begun: boolean };

  constructor(
    private readonly viewport: Viewport,
    private readonly session: Session,
    private readonly scene: Scene,
    private readonly pacing: Pacing,
    signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => this.forget());
  }

  /** Whether the replay has the screen. */
  get playing(): boolean {
    return this.showing?.begun === true;
  }

  /** Call at each frame, before the cast lets go of ended snakes. */
  record(): void {
    const { cast, mirror: { tick, wall }, resting, watching } = this.session;
    if (this.death && (cast.own || resting.value || watching.value)) this.forget();
    if (watching.value) return;
    if (cast.own && tick !== this.wall.tick) this.wall = { ...wall, tick };
    this.recorder.record(cast, tick);
  }

  /** The player's snake has just burst. */
  onDeath(actor: Actor, nowMs: number): void {
    const clips = this.recorder.cut(), clip = clips.find((clip) => clip.actor === actor);
    if (!clip || clip.length < CLIP_TICKS_MIN || actor.end?.cause === Cause.left) return;
    this.death = { clips, clip };
    this.start(nowMs + this.pacing.delayMs);
  }

  /** Draws a frame of the replay, if one is due, and says whether it did. */
  draw(nowMs: number): boolean {
    const { showing } = this;
    if (!showing || nowMs < showing.startMs) return false;
    const { replay, view } = showing, elapsedMs = nowMs - showing.startMs;
    if (elapsedMs > replay.durationMs) {
      this.stop();
      return false;
    }
    if (!showing.begun) {
      showing.begun = true;
      this.viewport.clearEffects();
      replayControl.value = { playing: true, toggle: () => this.stop() };
    }
    const atMs = calm() ? replay.durationMs : elapsedMs, { radiusMm, targetMm, tick } = this.wall;
    const closedMm = radiusMm > targetMm ? WALL_CLOSING_MM * (replay.tickAt(atMs) - tick) : 0;
    replay.seek(atMs);
    view.draw(atMs, Math.max(targetMm, radiusMm - closedMm), nowMs);
    return true;
  }

  private start(startMs: number): void {
    const { viewport, scene, pacing } = this, { clips, clip } = this.death!;
    const replay = new Replay(clips, clip, pacing);
    replay.onEnd = (actor, end) => scene.burst(actor, { ...end, gain: 0 }, performance.now());
    const view = new ReplayView(
      viewport,
      scene,
      this.session.handling.physique,
      replay,
      pacing.besideCard,
    );
    this.showing = { replay, view, startMs, begun: false };
  }

  private stop(): void {
    this.showing = undefined;
    this.viewport.clearEffects();
    replayControl.value = { playing: false, toggle: () => this.start(performance.now()) };
  }

  private forget(): void {
    if (this.playing) this.viewport.clearEffects();
    this.death = this.showing = replayControl.value = undefined;
  }
}
