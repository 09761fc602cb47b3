// The spatial hash. A cell lists what lies in it, side by side in memory, as pairs of numbers:
// a key that the caller chooses, and a box. A box has one bit for each half-metre column of the
// cell that it covers, and one for each row, so testing it against a square is two ANDs. Such a
// column or row is called a lane.
import { Pool } from "./pool.ts";
import { prefetch, PREFETCH_IDS } from "./prefetch.ts";
import type { Packs } from "./save.ts";

/** Cells are 8.2 m wide. */
const CELL_BITS = 13;
const LANE_BITS = CELL_BITS - 4, ALL_LANES = 0xffff;
/** A search can return what lies this much outside its square. */
export const GRID_SLOP_MM = 1 << LANE_BITS;

const START = 0, LENGTH = 1, BITS = 2, FIELDS = 4;
const FIRST_BLOCK_BITS = 3;
/** A search reaches at most this far, which is six times the widest view. */
const REACH_MAX_MM = 31 << CELL_BITS;
/** The most cells that such a search meets. */
const LISTED_MAX = 64 * 64;
/** More entries than any cell has. */
const ALL = 1 << 28;

/** The box of one point. OR boxes together to cover more points of the same cell. */
export function boxAt(x: number, y: number): number {
  return 1 << (x >> LANE_BITS & 15) | 1 << 16 + (y >> LANE_BITS & 15);
}

export function shareCell(x: number, y: number, otherX: number, otherY: number): boolean {
  return (x ^ otherX | y ^ otherY) >> CELL_BITS === 0;
}

/** The lanes of a cell from that of a place on, and up to it. */
function lanesFrom(place: number): number {
  return ALL_LANES << (place >> LANE_BITS & 15) & ALL_LANES;
}

function lanesUpTo(place: number): number {
  return (2 << (place >> LANE_BITS & 15)) - 1;
}

/** The lanes within `reachMm` of a place on one axis, in whichever cell they are. */
function lanesAround(place: number, reachMm: number): number {
  const first = place - reachMm >> LANE_BITS, count = (place + reachMm >> LANE_BITS) + 1 - first;
  const wrapping = (1 << Math.min(16, count)) - 1 << (first & 15);
  return (wrapping | wrapping >>> 16) & 0xffff;
}

/** False only if a box, whichever cell it is in, misses a square around a point. */
export function boxMayMeet(box: number, x: number, y: number, reachMm: number): boolean {
  return meets(box, lanesAround(x, reachMm), lanesAround(y, reachMm)) !== 0;
}

/** 1 or 0, with no branch. */
function meets(box: number, columns: number, rows: number): number {
  return (-(box & columns) & -(box >>> 16 & rows)) >>> 31;
}

/**
 * The cells that a search reads: where their entries start and end, and the box of the square in
 * each. All grids share it, so that it stays in the processor's cache.
 */
const [starts, ends, squares] = [0, 1, 2].map(() => new Int32Array(LISTED_MAX));
/** Scratch space for `prefetchAround`. */
const corners = new Int32Array(4 * PREFETCH_IDS);

export class Grid implements Packs<Int32Array> {
  static readonly unsaved = [
    "found",
    "foundBoxes",
    "cutShort",
    "sideBits",
    "mask",
    "cells",
    "pool",
    "entries",
  ];

  /** The keys that the last `search` found, and their boxes. */
  found: Int32Array;
  foundBoxes: Int32Array;
  /** Whether the last `search` left out some entries of a cell. */
  cutShort = false;
  private readonly sideBits: number;
  private readonly mask: number;
  private readonly cells: Int32Array;
  private readonly pool: Pool;
  private entries = 0;

  /** Cells wrap around, far enough out that nothing within `extentMm` of the origin shares one. */
  constructor(extentMm: number, expectedEntries: number) {
    this.sideBits = Math.max(1, 32 - Math.clz32(2 * extentMm - 1) - CELL_BITS);
    this.mask = (1 << this.sideBits) - 1;
    this.cells = new Int32Array(FIELDS << 2 * this.sideBits);
    this.pool = new Pool(expectedEntries * 8);
    this.found = new Int32Array(expectedEntries);
    this.foundBoxes = new Int32Array(expectedEntries);
  }

  cellAt(x: number, y: number): number {
    return ((y >> CELL_BITS & this.mask) << this.sideBits | x >> CELL_BITS & this.mask) * FIELDS;
  }

  add(cell: number, key: number, box: number): void {
    const { cells, pool } = this, length = cells[cell + LENGTH];
    if (length === 0) {
      cells[cell + START] = pool.take(cells[cell + BITS] = FIRST_BLOCK_BITS);
    } else if (length === 1 << cells[cell + BITS]) {
      cells[cell + START] = pool.double(cells[cell + START], cells[cell + BITS]++);
    }
    pool.data[cells[cell + START] + length] = key;
    pool.data[cells[cell + START] + length + 1] = box;
    cells[cell + LENGTH] += 2;
    if (++this.entries < this.found.length) return;
    this.found = new Int32Array(2 * this.entries);
    this.foundBoxes = new Int32Array(2 * this.entries);
  }

  /** Returns the entry's place in its cell. Given as the next `hint`, that saves looking for it. */
  setBox(cell: number, key: number, box: number, hint: number): number {
    const { cells } = this, { data } = this.pool, start = cells[cell + START];
    const stayed = hint < cells[cell + LENGTH] && data[start + hint] === key;
    const at = stayed ? start + hint : this.offsetOf(cell, key);
    data[at + 1] = box;
    return at - start;
  }

  remove(cell: number, key: number): void {
    const { cells, pool } = this, at = this.offsetOf(cell, key);
    const last = cells[cell + START] + (cells[cell + LENGTH] -= 2);
    pool.data[at] = pool.data[last];
    pool.data[at + 1] = pool.data[last + 1];
    if (cells[cell + LENGTH] === 0) pool.give(cells[cell + START], cells[cell + BITS]);
    this.entries--;
  }

  /** How many entries share a point's cell. */
  countAt(x: number, y: number): number {
    return this.cells[this.cellAt(x, y) + LENGTH] >> 1;
  }

  /**
   * Fills `found` with the keys whose boxes meet a square around a point. Returns how many. It
   * tries only the first `perCell` entries of each cell.
   */
  search(x: number, y: number, reachMm: number, perCell = ALL): number {
    const cellCount = this.listCells(x, y, reachMm, perCell);
    const { found, foundBoxes } = this, { data } = this.pool;
    prefetch(data, starts, cellCount);
    let count = 0;
    for (let i = 0; i < cellCount; i++) {
      const columns = squares[i] & 0xffff, rows = squares[i] >>> 16;
      for (let at = starts[i], end = ends[i]; at < end; at += 2) {
        // Write every key and count only the hits: a branch here would often be mispredicted.
        const box = foundBoxes[count] = data[at + 1];
        found[count] = data[at];
        count += meets(box, columns, rows);
      }
    }
    return count;
  }

  /** Prefetches for a search around each of PREFETCH_IDS heads, of a square no wider than a cell. */
  prefetchAround(
    { x, y }: { x: Int32Array; y: Int32Array },
    firstId: number,
    reachMm: number,
  ): void {
    let count = 0;
    for (let id = firstId, endId = Math.min(firstId + PREFETCH_IDS, x.length); id < endId; id++) {
      corners[count++] = this.cellAt(x[id] - reachMm, y[id] - reachMm);
      if (reachMm === 0) continue;
      corners[count++] = this.cellAt(x[id] + reachMm, y[id] - reachMm);
      corners[count++] = this.cellAt(x[id] - reachMm, y[id] + reachMm);
      corners[count++] = this.cellAt(x[id] + reachMm, y[id] + reachMm);
    }
    for (let i = 0; i < count; i++) corners[i] = this.cells[corners[i] + START];
    prefetch(this.pool.data, corners, count);
  }

  /**
   * Three numbers for each entry: its cell's row and column, its key and its box. Each cell keeps
   * its order, which can decide a bot's choice. A wider grid can unpack them.
   */
  pack(): Int32Array {
    const { cells, sideBits } = this, { data } = this.pool;
    const packed = new Int32Array(3 * this.entries), signBits = 32 - sideBits;
    for (let index = 0, to = 0; to < packed.length; index++) {
      const column = index << signBits >> signBits, row = index >> sideBits << signBits >> signBits;
      const start = cells[index * FIELDS + START], end = start + cells[index * FIELDS + LENGTH];
      for (let at = start; at < end; at += 2) {
        packed[to++] = row << 16 | column & 0xffff;
        packed[to++] = data[at];
        packed[to++] = data[at + 1];
      }
    }
    return packed;
  }

  unpack(packed: Int32Array): void {
    for (let at = 0; at < packed.length; at += 3) {
      const column = packed[at] << 16 >> 16, row = packed[at] >> 16;
      this.add(this.cellAt(column << CELL_BITS, row << CELL_BITS), packed[at + 1], packed[at + 2]);
    }
  }

  /** Lists the cells that meet a square and are not empty. Returns how many. */
  private listCells(x: number, y: number, reachMm: number, perCell: number): number {
    if (reachMm > REACH_MAX_MM) throw new RangeError(`Cannot search as far as ${reachMm} mm`);
    const { cells, mask, sideBits } = this;
    const left = x - reachMm, right = x + reachMm, top = y - reachMm, bottom = y + reachMm;
    const lastColumn = right >> CELL_BITS, lastRow = bottom >> CELL_BITS;
    let count = 0, longest = 0;
    for (let row = top >> CELL_BITS, rows = lanesFrom(top); row <= lastRow; row++) {
      if (row === lastRow) rows &= lanesUpTo(bottom);
      const rowStart = (row & mask) << sideBits;
      for (
        let column = left >> CELL_BITS, columns = lanesFrom(left);
        column <= lastColumn;
        column++
      ) {
        const cell = (rowStart | column & mask) * FIELDS, length = cells[cell + LENGTH];
        ends[count] = (starts[count] = cells[cell + START]) + Math.min(length, 2 * perCell);
        squares[count] = rows << 16 |
          (column === lastColumn ? columns & lanesUpTo(right) : columns);
        count += +(length > 0);
        longest = Math.max(longest, length);
        columns = ALL_LANES;
      }
      rows = ALL_LANES;
    }
    this.cutShort = longest > 2 * perCell;
    return count;
  }

  /** Searches from the end, where the entries that heads are still drawing tend to be. */
  private offsetOf(cell: number, key: number): number {
    const { data } = this.pool, start = this.cells[cell + START];
    for (let at = start + this.cells[cell + LENGTH] - 2; at >= start; at -= 2) {
      if (data[at] === key) return at;
    }
    throw new Error(`Cannot find key ${key} in cell ${cell / FIELDS}`);
  }
}
