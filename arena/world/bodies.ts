import {
  BOOST_GEARS,
  type Pose,
  SPEEDS_MM,
  strideX,
  strideY,
} from "../../protocol/motion/motion.ts";
import { BODY_MAX_MM, type Physique, RADIUS_MAX_MM } from "../../protocol/motion/size.ts";
import { boxAt, boxMayMeet, Grid, shareCell } from "./grid.ts";
import { Pool } from "./pool.ts";
import { prefetch, PREFETCH_IDS } from "./prefetch.ts";
import type { Packs } from "./save.ts";

/**
 * The grid holds bodies as pieces: stretches that lie in one cell, also cut at every multiple of
 * this many points. A piece's box does not shrink as the tail eats into it, so pieces are short.
 */
export const PIECE_POINTS = 32;
const LAST_IN_PIECE = PIECE_POINTS - 1;

/** A cell with more pieces than this holds a pile: twice what fits in it without overlapping. */
const PILE_PIECES = 128;

const FIRST_RING_BITS = 7;
/** The low byte of a point's second number. */
const GEAR = 7, STARTS_PIECE = 8;

/**
 * When a head's point number reaches twice this, all the body's numbers are lowered by this much,
 * so that they never overflow. Grid keys and ring offsets use only the lower bits, and stay the
 * same.
 */
export const RENUMBER_POINTS = 1 << 16;

/** Less than any gap, even from the middle of the thickest body. */
export const INSIDE_MM = -RADIUS_MAX_MM - 1;

/** Scratch space for `prefetchMoves`. */
const ends = new Int32Array(2 * PREFETCH_IDS);

/** A piece's key: its first point's number in the high 16 bits, and its owner's id in the low. */
function keyOf(id: number, point: number): number {
  return point << 16 | id;
}

export function ownerOf(key: number): number {
  return key & 0xffff;
}

/**
 * Every snake's body, by id. Points are numbered from the spawn, one for each tick, and kept in a
 * ring as two numbers: `x << 8 | heading` and `y << 8 | gear`. A tick touches only the two ends, so
 * a long snake is no more work than a short one.
 */
export class Bodies implements Packs<Uint16Array> {
  static readonly unsaved = [
    "physique",
    "thickestMm",
    "pool",
    "ring",
    "numbering",
    "nearIds",
    "nearGapsMm",
    "nearIndex",
  ];

  readonly grid: Grid;
  /** The head's place. It stays after the body is gone, as does its length. */
  readonly x: Int32Array;
  readonly y: Int32Array;
  readonly bodyMm: Int32Array;
  readonly radiusMm: Int32Array;
  /** Point numbers. An id with no body has its head before its tail. */
  readonly head: Int32Array;
  readonly tail: Int32Array;
  /** Changes whenever those numbers come to mean other points. It may wrap. */
  readonly numbering: Int32Array;

  /** What the last `near` found: each owner once, and the gap to its surface. */
  readonly nearIds: Int32Array;
  readonly nearGapsMm: Int32Array;
  /** By id: its place in `nearIds`, if it is there. */
  private readonly nearIndex: Int32Array;

  /** The head's heading and gear, so that steering need not fetch them from the ring. */
  private readonly headings: Uint8Array;
  private readonly gears: Uint8Array;
  /** The greatest radius in this mode, which every search must allow for. */
  private readonly thickestMm: number;
  private readonly pool: Pool;
  private readonly ring: Int32Array;
  /** A ring's length, less one. */
  private readonly ringMask: Int32Array;
  private readonly headKey: Int32Array;
  private readonly headBox: Int32Array;
  private readonly headHint: Int32Array;
  private readonly tailKey: Int32Array;

  /** No body, and no search, may reach farther than `extentMm` from the origin. */
  constructor(capacity: number, extentMm: number, private readonly physique: Physique) {
    this.grid = new Grid(extentMm, capacity * 8);
    this.thickestMm = physique.radiusMm(BODY_MAX_MM);
    this.pool = new Pool(capacity * 512);
    this.x = new Int32Array(capacity);
    this.y = new Int32Array(capacity);
    this.bodyMm = new Int32Array(capacity);
    this.radiusMm = new Int32Array(capacity);
    this.head = new Int32Array(capacity).fill(-1);
    this.tail = new Int32Array(capacity);
    this.numbering = new Int32Array(capacity);
    this.nearIds = new Int32Array(capacity);
    this.nearGapsMm = new Int32Array(capacity);
    this.nearIndex = new Int32Array(capacity);
    this.headings = new Uint8Array(capacity);
    this.gears = new Uint8Array(capacity);
    this.ring = new Int32Array(capacity);
    this.ringMask = new Int32Array(capacity);
    this.headKey = new Int32Array(capacity);
    this.headBox = new Int32Array(capacity);
    this.headHint = new Int32Array(capacity);
    this.tailKey = new Int32Array(capacity);
  }

  points(id: number): number {
    return this.head[id] + 1 - this.tail[id];
  }

  /** The way that the head points. */
  heading(id: number): number {
    return this.headings[id];
  }

  /** Whether the head is in one of the boost gears, which it leaves only a gear at a time. */
  boosted(id: number): boolean {
    return this.gears[id] >= BOOST_GEARS;
  }

  /** Copies a point into `pose`. */
  read(id: number, point: number, pose: Pose): Pose {
    const { data } = this.pool, at = this.offset(id, point);
    pose.x = data[at] >> 8;
    pose.y = data[at + 1] >> 8;
    pose.heading = data[at] & 255;
    pose.gear = data[at + 1] & GEAR;
    return pose;
  }

  readHead(id: number, pose: Pose = { x: 0, y: 0, heading: 0, gear: 0 }): Pose {
    pose.x = this.x[id];
    pose.y = this.y[id];
    pose.heading = this.headings[id];
    pose.gear = this.gears[id];
    return pose;
  }

  /** Tells `listener` of every point after `from`, in order. */
  trace(id: number, from: number, listener: { point(heading: number, gear: number): void }): void {
    const { data } = this.pool, ring = this.ring[id], mask = this.ringMask[id];
    for (let point = from + 1, head = this.head[id]; point <= head; point++) {
      const at = ring + (point << 1 & mask);
      listener.point(data[at] & 255, data[at + 1] & GEAR);
    }
  }

  /** The first point of a piece that the tail has not passed. */
  firstOf(key: number): number {
    const id = ownerOf(key), head = this.head[id];
    return Math.max(this.tail[id], head - (head - (key >>> 16) & 0xffff));
  }

  /** Adds a head, or starts a body. */
  push(id: number, { x, y, heading, gear }: Pose): void {
    const point = this.head[id] + 1;
    const full = 2 * (point - this.tail[id]) >= this.ringMask[id];
    if (full) this.widenRing(id);
    const starts = (point & LAST_IN_PIECE) === 0 || !shareCell(x, y, this.x[id], this.y[id]);
    const { data } = this.pool, at = this.offset(id, point), box = boxAt(x, y);
    data[at] = x << 8 | heading;
    data[at + 1] = y << 8 | (starts ? STARTS_PIECE : 0) | gear;
    this.head[id] = point;
    this.x[id] = x;
    this.y[id] = y;
    this.headings[id] = heading;
    this.gears[id] = gear;
    this.bodyMm[id] += SPEEDS_MM[gear];
    if (starts) this.startPiece(id, box);
    else if (box & ~this.headBox[id]) {
      const { grid, headHint } = this, wider = this.headBox[id] |= box;
      headHint[id] = grid.setBox(grid.cellAt(x, y), this.headKey[id], wider, headHint[id]);
    }
  }

  /** Drops up to `most` tail points, keeping the body at least `keepMm` long. Returns how many. */
  trim(id: number, keepMm: number, most: number): number {
    const { data } = this.pool, ring = this.ring[id], mask = this.ringMask[id];
    const first = this.tail[id], last = Math.min(this.head[id], first + most);
    let tail = first, bodyMm = this.bodyMm[id];
    for (; tail < last; tail++) {
      const next = data[ring + (tail + 1 << 1 & mask) + 1], stepMm = SPEEDS_MM[next & GEAR];
      if (bodyMm - stepMm < keepMm) break;
      bodyMm -= stepMm;
      if (next & STARTS_PIECE) this.dropPiece(id, tail);
    }
    this.tail[id] = tail;
    this.bodyMm[id] = bodyMm;
    this.radiusMm[id] = this.physique.radiusMm(bodyMm);
    return tail - first;
  }

  clear(id: number): void {
    const { data } = this.pool,
      ring = this.ring[id],
      mask = this.ringMask[id],
      head = this.head[id];
    for (let point = this.tail[id]; point < head; point++) {
      if (data[ring + (point + 1 << 1 & mask) + 1] & STARTS_PIECE) this.dropPiece(id, point);
    }
    this.dropPiece(id, head);
    this.pool.give(ring, this.ringBits(id));
    this.head[id] = -1;
    this.tail[id] = this.ringMask[id] = 0;
  }

  /** Prefetches for the moves of PREFETCH_IDS snakes: both ends of each ring, and the head's cell. */
  prefetchMoves(firstId: number): void {
    const { head, tail } = this, endId = Math.min(firstId + PREFETCH_IDS, head.length);
    let count = 0;
    for (let id = firstId; id < endId; id++) {
      ends[count++] = this.offset(id, head[id] + 1);
      ends[count++] = this.offset(id, tail[id] + 2);
    }
    prefetch(this.pool.data, ends, count);
    this.grid.prefetchAround(this, firstId, 0);
  }

  /**
   * Finds the bodies, other than `except`, whose surface is less than `reachMm` from a point.
   * Fills `nearIds` and `nearGapsMm`, in no particular order, and returns how many.
   */
  near(x: number, y: number, reachMm: number, except: number): number {
    const { nearGapsMm, nearIds, nearIndex } = this;
    let count = 0;
    for (let i = 0, pieces = this.findPieces(x, y, reachMm); i < pieces; i++) {
      const id = this.ownerOfFound(i);
      if (id === except) continue;
      const listed = nearIndex[id] < count && nearIds[nearIndex[id]] === id;
      const beatMm = listed ? nearGapsMm[nearIndex[id]] : reachMm;
      const gapMm = this.gapToFound(i, x, y, beatMm);
      if (gapMm >= beatMm) continue;
      if (!listed) nearIds[nearIndex[id] = count++] = id;
      nearGapsMm[nearIndex[id]] = gapMm;
    }
    return count;
  }

  /** Whether `near` would find anything. */
  anyNear(x: number, y: number, reachMm: number, except: number): boolean {
    return this.clearanceMm(x, y, reachMm, except, reachMm - 1) < reachMm;
  }

  /**
   * The gap from a point to the nearest body other than `except`, or `reachMm` if it is more. The
   * search stops early at any gap of `enoughMm` or less.
   */
  clearanceMm(x: number, y: number, reachMm: number, except: number, enoughMm = INSIDE_MM): number {
    if (this.piledAt(x, y)) {
      const pieces = this.grid.search(x, y, reachMm, PILE_PIECES);
      const gapMm = this.nearestFoundMm(pieces, x, y, reachMm, except, enoughMm);
      if (gapMm <= enoughMm) return gapMm;
    }
    return this.nearestFoundMm(this.findPieces(x, y, reachMm), x, y, reachMm, except, enoughMm);
  }

  /** Whether bodies lie heaped on one another here, as shielded ones can in their thousands. */
  piledAt(x: number, y: number): boolean {
    return this.grid.countAt(x, y) > PILE_PIECES;
  }

  /** Finds every piece whose surface is within `reachMm` of a point, and some that are not. */
  findPieces(x: number, y: number, reachMm: number): number {
    return this.grid.search(x, y, reachMm + this.thickestMm);
  }

  /** The owner of the nth piece that the last search found. */
  ownerOfFound(n: number): number {
    return ownerOf(this.grid.found[n]);
  }

  /** The gap from a point to the nth piece of the last search, or `reachMm` if it is more. */
  gapToFound(n: number, x: number, y: number, reachMm: number): number {
    const key = this.grid.found[n], radiusMm = this.radiusMm[ownerOf(key)];
    if (!boxMayMeet(this.grid.foundBoxes[n], x, y, reachMm + radiusMm)) return reachMm;
    return Math.min(reachMm, this.distanceToPiece(key, x, y) - radiusMm);
  }

  /** The distance between two heads. */
  apartMm(a: number, b: number): number {
    return distanceMm(this.x[a] - this.x[b], this.y[a] - this.y[b]);
  }

  /** Breaks an exact tie between two snakes by where their heads are, which ids do not affect. */
  comesFirst(a: number, b: number): boolean {
    return (this.x[a] - this.x[b] || this.y[a] - this.y[b]) < 0;
  }

  /** Each body from head to tail, as the low bytes of its points. The places follow from those. */
  pack(): Uint16Array {
    const { data } = this.pool;
    const packed = new Uint16Array(this.head.reduce((sum, _, id) => sum + this.points(id), 0));
    for (let id = 0, to = 0; to < packed.length; id++) {
      for (let point = this.head[id]; point >= this.tail[id]; point--) {
        const at = this.offset(id, point);
        packed[to++] = data[at] << 8 | data[at + 1] & 255;
      }
    }
    return packed;
  }

  unpack(packed: Uint16Array): void {
    for (let id = 0, from = 0; from < packed.length; id++) {
      if (this.points(id) === 0) continue;
      this.ring[id] = this.pool.take(this.ringBits(id));
      const { data } = this.pool;
      let x = this.x[id], y = this.y[id];
      for (let point = this.head[id]; point >= this.tail[id]; point--) {
        const at = this.offset(id, point), heading = packed[from] >> 8, low = packed[from++] & 255;
        data[at] = x << 8 | heading;
        data[at + 1] = y << 8 | low;
        x -= strideX(heading, low & GEAR);
        y -= strideY(heading, low & GEAR);
      }
    }
  }

  private nearestFoundMm(
    pieces: number,
    x: number,
    y: number,
    gapMm: number,
    except: number,
    enoughMm: number,
  ): number {
    for (let i = 0; i < pieces && gapMm > enoughMm; i++) {
      if (this.ownerOfFound(i) !== except) gapMm = this.gapToFound(i, x, y, gapMm);
    }
    return gapMm;
  }

  private distanceToPiece(key: number, x: number, y: number): number {
    const { data } = this.pool, id = ownerOf(key), first = this.firstOf(key);
    // A ring's size is a multiple of PIECE_POINTS, so a piece does not wrap around it.
    const last = this.offset(id, Math.min(this.head[id], first | LAST_IN_PIECE));
    let at = this.offset(id, first), nearest = Infinity;
    do {
      const dx = (data[at] >> 8) - x, dy = (data[at + 1] >> 8) - y;
      nearest = Math.min(nearest, dx * dx + dy * dy);
    } while ((at += 2) <= last && !(data[at + 1] & STARTS_PIECE));
    return Math.sqrt(nearest) | 0;
  }

  private widenRing(id: number): void {
    const empty = this.ringMask[id] === 0, bits = empty ? FIRST_RING_BITS : this.ringBits(id) + 1;
    this.ring[id] = empty ? this.pool.take(bits) : this.pool.double(this.ring[id], bits - 1);
    this.ringMask[id] = (1 << bits) - 1;
  }

  private startPiece(id: number, box: number): void {
    const { grid } = this, point = this.head[id], key = this.headKey[id] = keyOf(id, point);
    grid.add(grid.cellAt(this.x[id], this.y[id]), key, this.headBox[id] = box);
    if (point === 0) {
      this.tailKey[id] = key;
      this.bodyMm[id] = 0;
      this.numbering[id]++;
    } else if (point === 2 * RENUMBER_POINTS) {
      this.head[id] -= RENUMBER_POINTS;
      this.tail[id] -= RENUMBER_POINTS;
      this.numbering[id]++;
    }
  }

  /** Takes the hindmost piece, which ends at the point `last`, out of the grid. */
  private dropPiece(id: number, last: number): void {
    const { grid } = this, { data } = this.pool, at = this.offset(id, last);
    grid.remove(grid.cellAt(data[at] >> 8, data[at + 1] >> 8), this.tailKey[id]);
    this.tailKey[id] = keyOf(id, last + 1);
  }

  private offset(id: number, point: number): number {
    return this.ring[id] + (point << 1 & this.ringMask[id]);
  }

  private ringBits(id: number): number {
    return 32 - Math.clz32(this.ringMask[id]);
  }
}

/** Rounded down. Unlike `Math.hypot`, a square root is the same on every engine. */
export function distanceMm(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy) | 0;
}
