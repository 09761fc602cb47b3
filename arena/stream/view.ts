import { type Pose, SPEED_MAX_MM } from "../../protocol/motion/motion.ts";
import { type Physique, SCREEN_REACH_MM, viewReachMm } from "../../protocol/motion/size.ts";
import {
  ENTERING_POINTS_MAX,
  KNOWN_SNAKES_MAX,
  SHIELDED,
  SNAPSHOT_TICKS_MAX,
} from "../../protocol/wire/snapshot.ts";
import { distanceMm, ownerOf } from "../world/bodies.ts";
import type { ReadonlyGrid, ReadonlyWorld } from "../world/game.ts";
import { shieldEndsSoon } from "../world/shield.ts";
import type { KnownSet, Viewer } from "./viewer.ts";

/** A sort key has a distance, in units of 16 mm, in its high bits, and an id in its low bits. */
const ID_BITS = 16, ID_MASK = (1 << ID_BITS) - 1, DISTANCE_BITS = 4, FARTHEST = 0x7fff;

/** Two heads cannot close this gap within two snapshots. A snake nearer than this is a threat. */
const THREAT_MM = 2 * SPEED_MAX_MM * 2 * SNAPSHOT_TICKS_MAX;
/** A shielded snake harms nobody, so it counts as this much farther: beyond any view's corner. */
const SHIELDED_FARTHER_MM = 60_000;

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
  /** Things with the least of this are sent first. It goes by the followed snake's head. */
  distanceMm(key: number, followed: number): number;
  /** Calls `visit` for the things that could soon kill the followed snake, perhaps several times. */
  threats?(followed: number, visit: (id: number, distanceMm: number) => void): void;
}

export function visibleSnakes(world: ReadonlyWorld): Visible {
  const { bodies, marks, safeMarks } = world;
  const pose: Pose = { x: 0, y: 0, heading: 0, gear: 0 };
  return {
    grid: bodies.grid,
    capacity: bodies.x.length,
    includes: (followed) => bodies.points(followed) > 0,
    points: (id) => bodies.points(id),
    distanceMm(key, followed): number {
      const id = ownerOf(key);
      if (id === followed) return -SHIELDED_FARTHER_MM;
      if (marks[id] & SHIELDED) return SHIELDED_FARTHER_MM + bodies.apartMm(id, followed);
      const { x, y } = bodies.read(id, bodies.firstOf(key), pose);
      return distanceMm(x - bodies.x[followed], y - bodies.y[followed]);
    },
    threats(followed, visit): void {
      if (bodies.points(followed) === 0 || marks[followed] & safeMarks) return;
      const x = bodies.x[followed], y = bodies.y[followed];
      const reachMm = bodies.radiusMm[followed] + THREAT_MM;
      for (let i = bodies.findPieces(x, y, reachMm) - 1; i >= 0; i--) {
        const id = bodies.ownerOfFound(i), shielded = marks[id] & SHIELDED;
        if (shielded && !shieldEndsSoon(world, id)) continue;
        const gapMm = bodies.gapToFound(i, x, y, reachMm);
        // What can kill now is below 0, which puts it before all that is merely in view.
        if (gapMm < reachMm) visit(id, shielded ? Math.max(0, gapMm) : gapMm - reachMm);
      }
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

  /** Each look takes a new stamp, so that the arrays need no clearing. */
  private stamp = 0;
  private readonly knownStamp: Int32Array;
  private readonly seenStamp: Int32Array;
  private readonly seen: Int32Array;
  private readonly distance: Int32Array;

  constructor(private readonly world: ReadonlyWorld, private readonly things: Visible) {
    this.leaving = new Int32Array(things.capacity);
    this.entering = new Int32Array(things.capacity);
    this.knownStamp = new Int32Array(things.capacity);
    this.seenStamp = new Int32Array(things.capacity);
    this.seen = new Int32Array(things.capacity + 1);
    this.distance = new Int32Array(things.capacity);
  }

  /** Updates one of a viewer's known sets. A dead snake's view stays where it died. */
  look({ follows }: Viewer, known: KnownSet): void {
    this.leavingCount = this.enteringCount = 0;
    if (!this.rests(follows, known)) this.search(follows, known);
    this.admit(known);
  }

  /**
   * Wide and crowded views cost more, and are searched less often. A reset or a spawn cannot wait,
   * and nor can a threat that has been left out.
   */
  private rests(follows: number, known: KnownSet): boolean {
    const { bornTick, tick } = this.world;
    if (tick >= known.restUntilTick || known.count === 0) return false;
    return bornTick[follows] <= known.searchTick &&
      !(known.partial && this.missesThreat(follows, known));
  }

  private missesThreat(follows: number, known: KnownSet): boolean {
    let misses = false;
    this.stampKnown(known);
    this.things.threats?.(follows, (id) => misses ||= this.knownStamp[id] !== this.stamp);
    return misses;
  }

  /** Drops from the known set what is out of view, and has all that is new wait to enter. */
  private search(follows: number, known: KnownSet): void {
    const { bodies, idLimit, physique, tick } = this.world, { grid } = this.things;
    const bodyMm = bodies.bodyMm[follows], max = known.ids.length;
    // In a small world, no pile is large enough to be worth cutting short.
    const perCell = idLimit > KNOWN_SNAKES_MAX ? CELL_PIECES_MAX : undefined;
    let pieces = grid.search(
      bodies.x[follows],
      bodies.y[follows],
      viewReachMm(physique, bodyMm),
      perCell,
    );
    if (this.things.includes?.(follows)) grid.found[pieces++] = follows;
    this.stampKnown(known);
    let count = this.listOwners(pieces);
    known.crowded = count > max || grid.cutShort;
    if (known.crowded || this.unknownPoints(count) > ENTERING_POINTS_MAX) {
      count = this.keepNearest(follows, pieces, count, known);
    }
    this.dropUnseen(known);
    this.queueUnknown(known, count);
    const restTicks = known.crowded ? pieces / PIECES_PER_REST_TICK : spareTicks(physique, bodyMm);
    known.searchTick = tick;
    known.restUntilTick = tick + Math.ceil(restTicks);
  }

  /** Takes a new stamp, and puts it on all that is known. */
  private stampKnown({ count, ids }: KnownSet): void {
    if (this.stamp === STAMP_MAX) {
      this.knownStamp.fill(this.stamp = 0);
      this.seenStamp.fill(0);
    }
    const { knownStamp } = this, stamp = ++this.stamp;
    for (let i = 0; i < count; i++) knownStamp[ids[i]] = stamp;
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

  /** Sorts `seen` by the distance to each thing's nearest piece, threats first, and caps it. */
  private keepNearest(follows: number, pieces: number, count: number, known: KnownSet): number {
    const { distance, seen, things } = this, max = known.ids.length;
    for (let i = 0; i < count; i++) distance[seen[i]] = FARTHEST;
    for (let i = 0; i < pieces; i++) {
      const key = things.grid.found[i], id = ownerOf(key);
      // With room for all, only the order of entering matters.
      if (!known.crowded && this.knownStamp[id] === this.stamp) continue;
      distance[id] = Math.min(distance[id], things.distanceMm(key, follows) >> DISTANCE_BITS);
    }
    things.threats?.(follows, (id, distanceMm) => {
      // A search that was cut short can have missed it.
      if (this.seenStamp[id] !== this.stamp) distance[seen[count++] = id] = FARTHEST;
      this.seenStamp[id] = this.stamp;
      distance[id] = Math.min(distance[id], distanceMm >> DISTANCE_BITS);
    });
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
    let kept = 0;
    for (let i = 0; i < known.count; i++) {
      if (this.seenStamp[ids[i]] === this.stamp) ids[kept++] = ids[i];
      else this.leaving[this.leavingCount++] = ids[i];
    }
    known.count = kept;
  }

  private queueUnknown(known: KnownSet, count: number): void {
    const { knownStamp, seen, stamp } = this, { ids } = known;
    let first = ids.length;
    for (let i = count - 1; i >= 0; i--) if (knownStamp[seen[i]] !== stamp) ids[--first] = seen[i];
    known.waiting = ids.length - first;
  }

  /** Lets in as many of those that wait as one snapshot has room for. */
  private admit(known: KnownSet): void {
    const { ids } = known;
    for (let total = 0; known.waiting > 0 && total < ENTERING_POINTS_MAX; known.waiting--) {
      const id = ids[ids.length - known.waiting], points = this.things.points(id);
      // It may have ended while it waited.
      if (points > 0) ids[known.count++] = this.entering[this.enteringCount++] = id;
      total += points;
    }
  }
}
