import { FOOD_PITCH_MM } from "../../../protocol/modes/merge/records.ts";
import { TICK_HZ } from "../../../protocol/motion/motion.ts";
import { BODY_MAX_MM } from "../../../protocol/motion/size.ts";
import { distanceMm } from "../../world/bodies.ts";
import { boxAt, Grid } from "../../world/grid.ts";
import type { Holder, World } from "../../world/world.ts";
import { FOOD_AREAS_M2 } from "./rules.ts";

/** Food keeps this far inside the wall, so that it can be eaten without a split. */
const WALL_GAP_MM = 1800;
/** Ids are 16 bits. */
const CAPACITY_MAX = 0xffff;

function steadyCount(radiusMm: number, areaM2: number): number {
  const radiusM = (radiusMm - WALL_GAP_MM) / 1000;
  return Math.floor(Math.PI * radiusM * radiusM / areaM2);
}

/** The food of one world, as arrays by id. Its grid's keys are the ids. */
export class Food {
  static readonly unsaved = ["capacity", "lastGoneTick"];

  /** Room for all that spawns, and three times as much that falls. Overflow loses what falls. */
  readonly capacity: number;
  readonly grid: Grid;
  readonly x: Int32Array;
  readonly y: Int32Array;
  /** 0 for an id with no food. */
  readonly value: Float64Array;
  /** When the id's food was last removed or multiplied. */
  readonly goneTick: Float64Array;
  /** The latest of those. A loaded world has only new viewers, who do not need it. */
  lastGoneTick = 0;
  /** The one snake that may not eat it, or -1. */
  readonly barred: Int32Array;
  /** By id, for food that fell from a player: whose block it was. */
  readonly fellFrom = new Map<number, Holder>();
  /** From 1 for food that spawned, smallest first, and 0 for food that fell. */
  private readonly kind: Uint8Array;
  /** How much spawned food there is of each kind. */
  private readonly counts = new Int32Array(FOOD_AREAS_M2.length + 1);
  /** Every id that has been used is below this. */
  private idLimit = 0;
  private readonly freeIds: number[] = [];

  constructor(private readonly world: World) {
    const { wallMaxMm } = world;
    const steady = FOOD_AREAS_M2.reduce((sum, areaM2) => sum + steadyCount(wallMaxMm, areaM2), 0);
    const capacity = this.capacity = Math.min(CAPACITY_MAX, 4 * steady);
    this.grid = new Grid(wallMaxMm + BODY_MAX_MM, steady);
    this.x = new Int32Array(capacity);
    this.y = new Int32Array(capacity);
    this.value = new Float64Array(capacity);
    this.goneTick = new Float64Array(capacity);
    this.barred = new Int32Array(capacity);
    this.kind = new Uint8Array(capacity);
  }

  private get full(): boolean {
    return this.idLimit === this.capacity && this.freeIds.length === 0;
  }

  /** Leaves a block as food, as near to a place as food can lie. Returns its id, or -1. */
  drop(x: number, y: number, value: number, from?: Holder, barred = -1): number {
    if (this.full) return -1;
    const id = this.freeIds.pop() ?? this.idLimit++;
    const roomMm = this.world.wall.radiusMm - WALL_GAP_MM;
    const scale = Math.min(1, roomMm / distanceMm(x, y)) / FOOD_PITCH_MM;
    x = this.x[id] = (x * scale | 0) * FOOD_PITCH_MM;
    y = this.y[id] = (y * scale | 0) * FOOD_PITCH_MM;
    this.value[id] = value;
    this.barred[id] = barred;
    if (from && !from.bot) this.fellFrom.set(id, from);
    this.grid.add(this.grid.cellAt(x, y), id, boxAt(x, y));
    return id;
  }

  remove(id: number): void {
    if (this.kind[id]) this.counts[this.kind[id]]--;
    this.grid.remove(this.grid.cellAt(this.x[id], this.y[id]), id);
    this.value[id] = this.kind[id] = 0;
    this.goneTick[id] = this.lastGoneTick = this.world.tick;
    this.fellFrom.delete(id);
    this.freeIds.push(id);
  }

  clear(): void {
    for (let id = 0; id < this.idLimit; id++) if (this.value[id] > 0) this.remove(id);
  }

  /**
   * Keeps each kind at its density and its worth, and removes what a closing wall is about to
   * cover. Food that fell is never multiplied, or it would pay to drop blocks and eat them again.
   */
  tend(multiplier: number): void {
    const { random, tick, wall } = this.world, roomMm = wall.targetMm - WALL_GAP_MM;
    for (let id = tick % TICK_HZ; id < this.idLimit; id += TICK_HZ) {
      if (this.value[id] === 0) continue;
      if (distanceMm(this.x[id], this.y[id]) > wall.radiusMm - WALL_GAP_MM / 2) this.remove(id);
      if (this.kind[id] === 0 || this.value[id] === multiplier << this.kind[id]) continue;
      this.value[id] = multiplier << this.kind[id];
      // Viewers forget it, and then hear of it afresh.
      this.goneTick[id] = this.lastGoneTick = tick;
    }
    for (let kind = 1; kind <= FOOD_AREAS_M2.length; kind++) {
      const steady = steadyCount(wall.targetMm, FOOD_AREAS_M2[kind - 1]);
      while (this.counts[kind] < steady && !this.full) {
        const x = random.around(roomMm), y = random.around(roomMm);
        if (distanceMm(x, y) > roomMm) continue;
        this.kind[this.drop(x, y, multiplier << kind)] = kind;
        this.counts[kind]++;
      }
    }
  }
}
