import type { stampDecal } from "../game/render/decal_sprites.ts";
import type { Pen } from "./canvas.ts";

export type Extent = [halfWidth: number, halfHeight: number, middleX: number, middleY: number];

let made = 0, stamp: typeof stampDecal | undefined;

/** Until this is called, decals are drawn shape by shape, which looks the same and is slower. */
export function stampWith(stamper: typeof stampDecal): void {
  stamp = stamper;
}

/** A small picture of several shapes that never changes, so that one call can draw it. */
export class Decal {
  readonly id = made++;
  /** Where its last stamp is in a `DecalLayer`, if one is waiting. */
  waiting = -1;

  /** Without an `extent`, a trial finds it. */
  constructor(readonly paint: (pen: Pen) => void, public extent?: Extent) {}

  /** In the pen's own units, each of which is `px` pixels. With 0, it is drawn shape by shape. */
  draw(pen: Pen, px: number): void {
    if (px > 0 && stamp) stamp(pen, this, px);
    else this.paint(pen);
  }
}

/**
 * Decals that differ by a colour or two and a small number. Snakes of one colour share theirs, so a
 * newcomer seldom needs any.
 */
export function decalsOf(
  extent: Extent,
  paint: (pen: Pen, fill: string, line: string, variant: number) => void,
): (fill: string, line: string, variant: number) => Decal {
  const kept: Record<string, Record<string, Decal[]>> = {};
  const create = (fill: string, line: string, variant: number): Decal =>
    new Decal((pen) => paint(pen, fill, line, variant), extent);
  return (fill, line, variant) =>
    ((kept[fill] ??= {})[line] ??= [])[variant] ??= create(fill, line, variant);
}
