import { options } from "preact";
import { TICK_MS } from "../../protocol/motion.ts";
import type { Session } from "../play/session.ts";
import type { Stage } from "./stage.ts";

/** Snapshots come this many ticks apart, or more. One that is this overdue is no longer expected. */
const SNAPSHOT_TICKS = 2, OVERDUE_TICKS = 2;
/** A chore makes its frame about this much longer. */
const CHORE_TICKS = 0.3;

/**
 * Keeps a lean stage's costly jobs in separate frames, where they can wait: reading a snapshot,
 * rendering the HUD, and making a sprite.
 */
export class Chores {
  private tick = -1;
  private frameMs = 0;
  private render?: () => void;
  /** Whether a later frame than the first has been free since the last snapshot. */
  private served = false;
  private renderedLast = false;

  constructor(
    private readonly stage: Pick<Stage, "lean" | "leanBakes">,
    private readonly session: Pick<Session, "mirror" | "clock" | "feedWaits">,
    signal: AbortSignal,
  ) {
    // What a snapshot changes could not have shown before the next frame anyway.
    options.debounceRendering = (render) => {
      if (stage.lean && session.mirror.tick !== this.tick && !document.hidden) this.render = render;
      else queueMicrotask(render);
    };
    document.addEventListener("visibilitychange", () => this.flush(), { signal });
    signal.addEventListener("abort", () => {
      options.debounceRendering = undefined;
      this.flush();
    });
  }

  /** Call first in each frame, so that a fault in drawing cannot hold up the screens. */
  allot(nowMs: number): void {
    const { mirror: { tick }, clock } = this.session, frameTicks = (nowMs - this.frameMs) / TICK_MS;
    const dueInTicks = tick + SNAPSHOT_TICKS - clock.arrivingTick(nowMs);
    // The first frame after a snapshot has its news to show, so it serves only for want of another.
    const first = tick !== this.tick;
    const free = first
      ? !this.served
      : dueInTicks > frameTicks + CHORE_TICKS || dueInTicks < -OVERDUE_TICKS;
    this.served = !first && (free || this.served);
    this.tick = tick;
    this.frameMs = nowMs;
    this.session.feedWaits = this.stage.lean > 0;
    // The HUD and the sprites take turns, so that neither starves the other.
    const renders = !!this.render && !this.renderedLast;
    this.stage.leanBakes = free && !renders ? 1 : 0;
    if (!free) return;
    this.renderedLast = renders;
    if (renders) this.flush();
  }

  private flush(): void {
    if (this.render) queueMicrotask(this.render);
    this.render = undefined;
  }
}
