import { options } from "preact";
import type { Connection } from "../net/connection.ts";
import type { Session } from "../session/session.ts";
import type { Viewport } from "./viewport.ts";

/** A score that changes with each snapshot would have the page laid out 15 times a second. */
const RENDER_GAP_MS = 200;

/**
 * Keeps a lean viewport's costly jobs in separate frames: reading a snapshot, rendering the HUD, and
 * each step in the making of a sprite.
 */
export class Chores {
  private tick = -1;
  private readLast = false;
  private renderedMs = -Infinity;
  private render?: () => void;

  constructor(
    private readonly viewport: Pick<Viewport, "lean" | "leanBakes">,
    private readonly session: Pick<Session, "mirror">,
    private readonly connection: Pick<Connection, "catchUp">,
    signal: AbortSignal,
  ) {
    // Only what a snapshot changes has to wait.
    options.debounceRendering = (render) => {
      if (viewport.lean && session.mirror.tick !== this.tick && !document.hidden) {
        this.render = render;
      } else queueMicrotask(render);
    };
    // Preact has one queue, so what the player does would wait behind it.
    for (const type of ["click", "keydown", "visibilitychange"]) {
      document.addEventListener(type, () => this.flush(), { signal, capture: true });
    }
    signal.addEventListener("abort", () => {
      options.debounceRendering = undefined;
      this.flush();
    });
  }

  /** Call first in each frame, so that a fault in drawing cannot hold up the screens. */
  allot(nowMs: number): void {
    const { session, viewport } = this;
    // A snapshot could not have shown before this frame, which goes over the same snakes anyway.
    this.connection.catchUp(viewport.lean > 0);
    const read = session.mirror.tick !== this.tick, free = !read || this.readLast;
    this.tick = session.mirror.tick;
    this.readLast = read;
    const renders = free && this.render && nowMs - this.renderedMs >= RENDER_GAP_MS;
    viewport.leanBakes = free && !renders ? 1 : 0;
    if (!renders) return;
    this.renderedMs = nowMs;
    this.flush();
  }

  private flush(): void {
    if (this.render) queueMicrotask(this.render);
    this.render = undefined;
  }
}
