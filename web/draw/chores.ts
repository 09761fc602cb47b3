import { options } from "preact";
import { TICK_MS } from "../../protocol/motion.ts";
import type { Session } from "../play/session.ts";
import type { Stage } from "./stage.ts";

/** Snapshots come this many ticks apart, or more. One that is this overdue is no longer expected. */
const SNAPSHOT_TICKS = 2, OVERDUE_TICKS = 2;

/**
 * Keeps a lean stage's costly jobs in separate frames, where they can wait: reading a snapshot,
 * rendering the HUD, and making a sprite.
 */
export class Chores {
  private tick = -1;
  private frameMs = 0;
  private render?: () => void;
  private renderedLast = false;

  constructor(
    private readonly stage: Pick<Stage, "lean" | "leanBakes">,
    private readonly session: Pick<Session, "mirror" | "clock">,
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
    const free = tick !== this.tick || dueInTicks > frameTicks || dueInTicks < -OVERDUE_TICKS;
    this.tick = tick;
    this.frameMs = nowMs;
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
