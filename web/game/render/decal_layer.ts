import type { Decal } from "../../looks/decal.ts";
import { blitDecal, spriteOfDecal } from "./decal_sprites.ts";
import { load, sizeFor, type Sprite } from "./sprites.ts";
import type { Viewport } from "./viewport.ts";

const X = 0, Y = 1, DX = 2, DY = 3, SIZE = 4, EARLIER = 5, FIELDS = 6;
/** Directions are kept as whole numbers, in this many parts to a unit. */
const PARTS = 64;

/**
 * Decals that wait to be drawn. Those of one kind are drawn together, since taking up another
 * sprite costs as much as a stamp. A decal may wait in only one layer.
 */
export class DecalLayer {
  private readonly kinds: Decal[] = [];
  private readonly stamps: number[] = [];
  private kindCount = 0;
  private end = 0;

  /** With its origin at (x, y) and its x axis along (dx, dy). `px` is that axis's length in pixels. */
  add(decal: Decal, x: number, y: number, dx: number, dy: number, px: number): void {
    const { stamps, end } = this;
    if (decal.waiting < 0) this.kinds[this.kindCount++] = decal;
    stamps[end + X] = x | 0;
    stamps[end + Y] = y | 0;
    stamps[end + DX] = dx * PARTS | 0;
    stamps[end + DY] = dy * PARTS | 0;
    stamps[end + SIZE] = sizeFor(px);
    stamps[end + EARLIER] = decal.waiting;
    decal.waiting = end;
    this.end += FIELDS;
  }

  draw(viewport: Viewport): void {
    const { kinds, stamps } = this, { pen } = viewport;
    for (let i = 0; i < this.kindCount; i++) {
      const decal = kinds[i];
      let size = -1, sprite: Sprite | undefined;
      for (let at = decal.waiting; at >= 0; at = stamps[at + EARLIER]) {
        if (stamps[at + SIZE] !== size) {
          sprite = spriteOfDecal(decal, size = stamps[at + SIZE]);
          if (sprite) load(pen, sprite);
        }
        const dx = stamps[at + DX] / PARTS, dy = stamps[at + DY] / PARTS;
        viewport.enter(stamps[at + X], stamps[at + Y], dx, dy);
        if (sprite) blitDecal(pen, sprite);
        else decal.paint(pen);
      }
      decal.waiting = -1;
    }
    this.kindCount = this.end = 0;
  }
}
