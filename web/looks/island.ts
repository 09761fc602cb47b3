import type { Area, Context, Detail } from "./canvas.ts";
import { Sand } from "./sand.ts";
import { drawSea, type Shore } from "./sea.ts";

/** The ground that the modes and the menu share: sand, with the sea beyond the wall. */
export class Island {
  private readonly sand = new Sand();

  constructor(
    private readonly viewport: { ctx: Context; camera: Area; detail: Detail; scale: number },
  ) {}

  /** Fills the screen, in world millimetres. With no `shore`, it is all sand. */
  draw(shore: Shore | undefined, timeMs: number): void {
    const { ctx, camera, detail, scale } = this.viewport;
    this.sand.draw(ctx, camera, detail, scale);
    if (shore) drawSea(ctx, camera, shore, timeMs);
  }
}
