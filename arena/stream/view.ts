import { type Pose, SPEED_MAX_MM } from "../../protocol/motion/motion.ts";
import { type Physique, SCREEN_REACH_MM, viewReachMm } from "../../protocol/motion/size.ts";
import { ENTERING_POINTS_MAX } from "../../protocol/wire/snapshot.ts";
import { distanceMm, ownerOf } from "../world/bodies.ts";
import type { ReadonlyBodies, ReadonlyGrid, ReadonlyWorld } from "../world/game.ts";
import { type KnownSet, slotCount, type Viewer } from "./viewer.ts";

/** A sort key has a distance, in units of 8 mm, in its high bits, and an id in its low bits. */
const ID_BITS = 16, ID_MASK = (1 << ID_BITS) - 1, FARTHEST = 0x7fff;

/** Only a pile of shielded snakes puts more pieces than this in a cell. The rest go unseen. */
const CELL_PIECES_MAX = 256;
/** A look that finds too many things is costly. The next waits a tick for each this many pieces. */
const PIECES_PER_REST_TICK = 40;

/** A full arena uses up this many stamps in a day. Then they are wiped, and start again from 1. */
export const STAMP_MAX = 2 ** 30 - 1;

/** One kind of thing that can be seen. Its grid's keys have a thing's id in their low 16 bits. */
export interface Visible {
  readonly grid: ReadonlyGrid;
  /** Every id is below this. */
  readonly capacity: number;
  /** Whether the followed snake is itself one of these things. No limit may leave it out. */
  includes?(followed: number): boolean;
  /** How much of ENTERING_POINTS_MAX a thing takes. */
  points(id: number): number;
  /** From the followed snake's head to what a key stands for. */
  distanceMm(key: number, followed: number): number;
}

export function visibleSnakes(bodies: ReadonlyBodies): Visible {
  const pose: Pose = { x: 0, y: 0, heading: 0, gear: 0 };
  return {
    grid: bodies.grid,
    capacity: bodies.x.length,
    includes: (followed) => bodies.points(followed) > 0,
    points: (id) => bodies.points(id),
    distanceMm(key, followed): number {
      // No limit may leave out the followed snake.
      if (ownerOf(key) === followed) return -1;
      const { x, y } = bodies.read(ownerOf(key), bodies.firstOf(key), pose);
      return distanceMm(x - bodies.x[followed], y - bodies.y[followed]);
    },
  };
}

/**
 * A zoomed-out view can put off a look for as long as two boosting heads need to cross the
 * extra width of its margin.
 */
function spareTicks(physique: Physique, bodyMm: number): number {
  const marginMm = viewReachMm(physique, bodyMm) - SCREEN_REACH_MM * physique.zoom(bodyMm);
  return (marginMm - marginMm / physique.zoom(bodyMm)) / (2 * SPEED_MAX_MM);
}

/** Works out how a viewer's known set must change. The result lasts until the next `look`. */
export class View {
  readonly leaving: Int32Array;
  leavingCount = 0;
  readonly entering: Int32Array;
  enteringCount = 0;
  /** False when some things in view had to wait. */
  complete = true;

  /** Each look takes a new stamp, so that the arrays need no clearing. */
  private stamp = 0;
  private readonly knownStamp: Int32Array;
  private readonly seenStamp: Int32Array;
  private readonly seen: Int32Array;
  private readonly distance: Int32Array;
  /** By slot: the ticks at which its rest began and ends. */
  private readonly restFrom: Float64Array;
  private readonly restUntil: Float64Array;

  constructor(private readonly world: ReadonlyWorld, private readonly things: Visible) {
    this.leaving = new Int32Array(things.capacity);
    this.entering = new Int32Array(things.capacity);
    this.knownStamp = new Int32Array(things.capacity);
    this.seenStamp = new Int32Array(things.capacity);
    this.seen = new Int32Array(things.capacity + 1);
    this.distance = new Int32Array(things.capacity);
    this.restFrom = new Float64Array(slotCount(world));
    this.restUntil = new Float64Array(slotCount(world));
  }

  /** Updates one of a viewer's known sets. A dead snake's view stays where it died. */
  look(viewer: Viewer, known: KnownSet): void {
    const { slot, follows } = viewer;
    if (this.rests(viewer, known)) {
      this.leavingCount = this.enteringCount = 0;
      this.complete = true;
      return;
    }
    const { bodies, physique, tick } = this.world, { grid } = this.things, stamp = this.nextStamp();
    for (let i = 0; i < known.count; i++) this.knownStamp[known.ids[i]] = stamp;
    const reachMm = viewReachMm(physique, bodies.bodyMm[follows]);
    let pieces = grid.search(bodies.x[follows], bodies.y[follows], reachMm, CELL_PIECES_MAX);
    if (this.things.includes?.(follows)) grid.found[pieces++] = follows;
    let count = this.listOwners(pieces);
    const crowded = count > known.ids.length;
    if (crowded || this.unknownPoints(count) > ENTERING_POINTS_MAX) {
      count = this.keepNearest(follows, pieces, count, known.ids.length);
    }
    this.dropUnseen(known);
    this.addUnknown(known, count);
    this.restFrom[slot] = tick;
    if (crowded) this.restUntil[slot] = tick + pieces / PIECES_PER_REST_TICK;
    else {this.restUntil[slot] = this.complete
        ? tick + spareTicks(physique, bodies.bodyMm[follows])
        : 0;}
  }

  /**
   * Wide and crowded views cost more, and are searched less often. A reset or a spawn cannot wait.
   */
  private rests({ slot, follows }: Viewer, known: KnownSet): boolean {
    const { bornTick, tick } = this.world;
    return tick < this.restUntil[slot] && known.count > 0 &&
      bornTick[follows] <= this.restFrom[slot];
  }

  private nextStamp(): number {
    if (this.stamp === STAMP_MAX) {
      this.knownStamp.fill(this.stamp = 0);
      this.seenStamp.fill(0);
    }
    return ++this.stamp;
  }

  /** Fills `seen` with the owners of the pieces found, each once. */
  private listOwners(pieces: number): number {
    const { seen, seenStamp, stamp } = this, { found } = this.things.grid;
    let count = 0;
    for (let i = 0; i < pieces; i++) {
      const id = seen[count] = ownerOf(found[i]);
      count += +(seenStamp[id] !== stamp);
      seenStamp[id] = stamp;
    }
    return count;
  }

  private unknownPoints(count: number): number {
    let points = 0;
    for (let i = 0; i < count; i++) {
      const id = this.seen[i];
      if (this.knownStamp[id] !== this.stamp) points += this.things.points(id);
    }
    return points;
  }

  /** Sorts `seen` by the distance to each thing's nearest piece, and caps it. */
  private keepNearest(follows: number, pieces: number, count: number, max: number): number {
    const { distance, seen, things } = this;
    for (let i = 0; i < count; i++) distance[seen[i]] = FARTHEST;
    for (let i = 0; i < pieces; i++) {
      const key = things.grid.found[i], id = ownerOf(key);
      // With room for all, only the order of entering matters.
      if (count <= max && this.knownStamp[id] === this.stamp) continue;
      distance[id] = Math.min(distance[id], things.distanceMm(key, follows) >> 3);
    }
    for (let i = 0; i < count; i++) seen[i] |= distance[seen[i]] << ID_BITS;
    seen.subarray(0, count).sort();
    for (let i = 0; i < count; i++) {
      seen[i] &= ID_MASK;
      if (i >= max) this.seenStamp[seen[i]] = this.stamp - 1;
    }
    return Math.min(count, max);
  }

  private dropUnseen(known: KnownSet): void {
    const { ids } = known;
    let kept = this.leavingCount = 0;
    for (let i = 0; i < known.count; i++) {
      if (this.seenStamp[ids[i]] === this.stamp) ids[kept++] = ids[i];
      else this.leaving[this.leavingCount++] = ids[i];
    }
    known.count = kept;
  }

  private addUnknown(known: KnownSet, count: number): void {
    let points = this.enteringCount = 0;
    this.complete = true;
    for (let i = 0; i < count; i++) {
      const id = this.seen[i];
      if (this.knownStamp[id] === this.stamp) continue;
      this.complete = points < ENTERING_POINTS_MAX;
      if (!this.complete) return;
      points += this.things.points(id);
      known.ids[known.count++] = this.entering[this.enteringCount++] = id;
    }
  }
}
