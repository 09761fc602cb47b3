import { TICK_HZ } from "../../../../protocol/motion/motion.ts";
import { Cells, END } from "./cells.ts";

/** How far a snake goes in a tick, and so how far apart its points are. */
export const STEP_M = 3 / TICK_HZ;
export const TOUCH_M = 0.4;
export const NOBODY = -1;
/** Two for each point. A full ring doubles. */
const RING_FLOATS = 256;

/** Every snake's points, and the cells that they lie in. */
export class Bodies {
  readonly cells: Cells;
  /** By id: how many points it has. */
  readonly points: Int32Array;
  private readonly rings: Float32Array[];
  /** By id: where the head's x is in the ring, before wrapping. */
  private readonly headAt: Int32Array;
  private readonly headCell: Int32Array;
  private readonly tailCell: Int32Array;

  constructor(snakes: number, reachM: number) {
    this.cells = new Cells(reachM);
    this.points = new Int32Array(snakes);
    this.rings = Array.from({ length: snakes }, () => new Float32Array(RING_FLOATS));
    this.headAt = new Int32Array(snakes);
    this.headCell = new Int32Array(snakes).fill(END);
    this.tailCell = new Int32Array(snakes);
  }

  /** Of the point that is `back` steps behind the head. */
  x(id: number, back: number): number {
    const ring = this.rings[id];
    return ring[this.headAt[id] - 2 * back & ring.length - 1];
  }

  y(id: number, back: number): number {
    const ring = this.rings[id];
    return ring[this.headAt[id] - 2 * back + 1 & ring.length - 1];
  }

  addHead(id: number, x: number, y: number): void {
    if (2 * this.points[id] === this.rings[id].length) this.doubleRing(id);
    const ring = this.rings[id], at = (this.headAt[id] += 2) & ring.length - 1;
    ring[at] = x;
    ring[at + 1] = y;
    // From the rounded values, which are what the tail will find.
    const cell = this.cells.at(ring[at], ring[at + 1]);
    if (cell !== this.headCell[id]) this.cells.open(this.headCell[id] = cell, id);
    if (this.points[id]++ === 0) this.tailCell[id] = cell;
  }

  /** Drops points from the tail until at most `keep` are left. */
  trim(id: number, keep: number): void {
    while (this.points[id] > keep) {
      const tail = --this.points[id] - 1;
      const cell = tail < 0 ? END : this.cells.at(this.x(id, tail), this.y(id, tail));
      if (cell !== this.tailCell[id]) this.cells.close(this.tailCell[id], id);
      this.tailCell[id] = cell;
    }
    if (keep === 0) this.headCell[id] = END;
  }

  /** Another snake that this one's head touches, or `NOBODY`. */
  touchedBy(id: number, x: number, y: number): number {
    const { cells } = this, { first, next, visitor, columns } = cells;
    const west = cells.line(x - TOUCH_M), east = cells.line(x + TOUCH_M);
    for (let row = cells.line(y - TOUCH_M), last = cells.line(y + TOUCH_M); row <= last; row++) {
      for (let cell = row * columns + west; cell <= row * columns + east; cell++) {
        for (let visit = first[cell]; visit !== END; visit = next[visit]) {
          const other = visitor[visit];
          if (other !== id && this.passes(other, x, y)) return other;
        }
      }
    }
    return NOBODY;
  }

  private passes(id: number, x: number, y: number): boolean {
    for (let back = 0; back < this.points[id];) {
      const dx = this.x(id, back) - x, dy = this.y(id, back) - y;
      const gapM = Math.sqrt(dx * dx + dy * dy) - TOUCH_M;
      if (gapM < 0) return true;
      // Each point is at most a step nearer than the last, so those that cannot touch are skipped.
      back += Math.max(1, gapM / STEP_M | 0);
    }
    return false;
  }

  /** With the ring laid twice end to end, every index finds the same point under the wider mask. */
  private doubleRing(id: number): void {
    const ring = this.rings[id], doubled = this.rings[id] = new Float32Array(2 * ring.length);
    doubled.set(ring);
    doubled.set(ring, ring.length);
  }
}
