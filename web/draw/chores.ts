import { options } from "preact";
import type { Session } from "../play/session.ts";
import type { Stage } from "./stage.ts";

/** Counted from a snapshot, these frames are likely to have the next one to pay for. */
const BUSY_FROM = 2, BUSY_UNTIL = 6;

/**
 * Keeps a lean stage's costly jobs in separate frames, where they can wait: reading a snapshot,
 * rendering the HUD, and making a sprite.
 */
export class Chores {
  private tick = -1;
  private framesSinceSnapshot = 0;
  private render?: () => void;

  constructor(
    private readonly stage: Stage,
    private readonly session: Session,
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
  allot(): void {
    const { tick } = this.session.mirror;
    const since = this.framesSinceSnapshot = tick === this.tick ? this.framesSinceSnapshot + 1 : 0;
    this.tick = tick;
    const busy = this.render || since >= BUSY_FROM && since < BUSY_UNTIL;
    this.stage.leanBakes = busy ? 0 : 1;
    this.flush();
  }

  private flush(): void {
    if (this.render) queueMicrotask(this.render);
    this.render = undefined;
  }
}
