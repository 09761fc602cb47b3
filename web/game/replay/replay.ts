import { TICK_MS } from "../../../protocol/motion/motion.ts";
import { Actor, type End } from "../session/actor.ts";
import { clamp } from "../../looks/maths.ts";
import type { Pacing } from "./pacing.ts";
import type { Clip } from "./recorder.ts";

/** The last ticks before the contact, which are stretched over `slowMs`. */
const SLOW_TICKS = 8;

interface Part {
  clip: Clip;
  actor: Actor;
  firstTick: number;
}

/** One showing of a death. Unlike play, it has every snake at the same tick of the arena's. */
export class Replay {
  /** The snakes to draw, as of the last `seek`. */
  actors: Actor[] = [];
  readonly victim: Actor;
  readonly killer?: Actor;
  readonly end: End;
  /** The time from the start to the contact. */
  readonly contactMs: number;
  readonly durationMs: number;
  /** Called for the other snakes' ends, as they are shown. */
  onEnd?: (actor: Actor, end: End) => void;
  private parts: Part[];
  private readonly contactTick: number;

  /** `death` is the clip of the snake whose end is shown. */
  constructor(clips: Clip[], death: Clip, private readonly pacing: Pacing) {
    this.end = death.actor.end!;
    const tick = this.contactTick = death.lastTick, killerId = this.end.other?.id;
    const parts = this.parts = clips.map((clip) => {
      const snake = clip.rewind();
      return { clip, actor: new Actor(snake), firstTick: snake.tick };
    });
    const victim = parts[clips.indexOf(death)];
    this.victim = victim.actor;
    this.killer = parts.find(({ actor, clip }) =>
      actor.snake.profile.id === killerId && clip.lastTick >= tick
    )?.actor;
    const runUpTicks = clamp(tick - SLOW_TICKS - victim.firstTick, 0, pacing.runUpTicks);
    this.contactMs = runUpTicks * TICK_MS + pacing.slowMs;
    this.durationMs = this.contactMs + pacing.holdMs;
  }

  /** How far the slow part has got: 0 until it begins, and 1 at the contact. */
  slowing(atMs: number): number {
    return clamp(1 - (this.contactMs - atMs) / this.pacing.slowMs, 0, 1);
  }

  /** The arena's tick that is shown `atMs` after the start. */
  tickAt(atMs: number): number {
    const { slowMs } = this.pacing, left = 1 - this.slowing(atMs);
    const runUpTicks = Math.max(0, this.contactMs - slowMs - atMs) / TICK_MS;
    // It enters at full speed, and slows to a crawl that never quite stops.
    const power = 2 * slowMs / TICK_MS / SLOW_TICKS - 1;
    return this.contactTick - runUpTicks - SLOW_TICKS * (left + left ** power) / 2;
  }

  /** Places every snake. Time only goes forward. */
  seek(atMs: number): void {
    const tick = this.tickAt(atMs), first = this.actors.length === 0;
    this.actors = [];
    this.parts = this.parts.filter(({ clip, actor, firstTick }) => {
      const { snake } = actor, { end } = clip.actor;
      while (snake.tick < Math.min(tick, clip.lastTick)) clip.advance(snake);
      actor.interpolate(tick, atMs);
      actor.lengthMm = snake.trail.bodyMm;
      const gone = tick > clip.lastTick;
      if (gone && end && !first) this.onEnd?.(actor, end);
      if (!gone && (tick >= firstTick || actor === this.victim)) this.actors.push(actor);
      return !gone;
    });
  }
}
