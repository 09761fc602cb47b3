import { eatReachMm, START_TOTAL } from "../../../protocol/modes/merge/chain.ts";
import { CRUISE_GEAR, headingOf, strideX, strideY } from "../../../protocol/motion/motion.ts";
import { Cause } from "../../../protocol/wire/snapshot.ts";
import { distanceMm } from "../../world/bodies.ts";
import { PREFETCH_IDS } from "../../world/prefetch.ts";
import type { RepeatKills } from "../../world/repeat_kills.ts";
import { mayEarn } from "../../world/shield.ts";
import { type Holder, Life, NEVER, type World } from "../../world/world.ts";
import { Blocks } from "./blocks.ts";
import { type Contacts, NOBODY } from "./contacts.ts";
import type { Food } from "./food.ts";
import { DAZE_TICKS, SPLIT_PIECES, SPLIT_REST_TICKS } from "./rules.ts";

/** A split head's pieces land in a fan, this many ticks of travel away from it. */
const SPLIT_THROW_TICKS = 60;
const SPLIT_FAN = 14;
/** About how far a head reaches for food. */
const USUAL_REACH_MM = 1500;

/** Rounded up, since a 2 cannot be halved. */
function halfOf(total: number): number {
  return START_TOTAL * Math.ceil(total / START_TOTAL / 2);
}

/**
 * Moves value between snakes and food as a tick's contacts say. None is made or lost. Every claim
 * is judged on the totals as the tick began, and an exact tie goes to nobody.
 */
export class Exchange {
  /** These mean nothing outside `settle`. */
  static readonly unsaved = [
    "contacts",
    "change",
    "firstBiter",
    "nextBiter",
    "claimed",
    "claimant",
    "claimMm",
    "blocks",
  ];

  /** By id: this tick's gains less its losses. */
  private readonly change: Float64Array;
  /** By id: the first head that bites this snake; and by biter, the next that bites the same. */
  private readonly firstBiter: Int32Array;
  private readonly nextBiter: Int32Array;
  /** By id: when it was last bitten, and last split by the wall. */
  private readonly bittenTick: Float64Array;
  private readonly splitTick: Float64Array;
  /** The food that is claimed in this tick; and by food, its nearest head and the gap, below 0. */
  private readonly claimed: Int32Array;
  private readonly claimant: Int32Array;
  private readonly claimMm: Int32Array;
  private readonly blocks: Blocks;

  constructor(
    private readonly world: World,
    private readonly contacts: Contacts,
    private readonly food: Food,
    private readonly repeatKills: RepeatKills,
  ) {
    this.change = new Float64Array(world.capacity);
    this.firstBiter = new Int32Array(world.capacity).fill(NOBODY);
    this.nextBiter = new Int32Array(world.capacity);
    this.bittenTick = new Float64Array(world.capacity).fill(NEVER);
    this.splitTick = new Float64Array(world.capacity).fill(NEVER);
    this.claimed = new Int32Array(food.capacity);
    this.claimant = new Int32Array(food.capacity);
    this.claimMm = new Int32Array(food.capacity);
    this.blocks = new Blocks(world);
  }

  /** The wall splits no head below `leastTotal`. */
  settle(leastTotal: number): void {
    const { change, world } = this, { eater, hitWall } = this.contacts;
    // Food is eaten before any falls, so that nobody eats in a tick what fell in it.
    this.eatFood();
    this.listBiters();
    for (let id = 0; id < world.idLimit; id++) {
      if (eater[id] !== NOBODY) this.takeSnake(id);
      if (this.firstBiter[id] !== NOBODY) this.biteTail(id);
      if (hitWall[id] && this.survives(id)) this.split(id, leastTotal);
    }
    for (let id = 0; id < world.idLimit; id++) {
      if (change[id] !== 0) world.setValue(id, world.value[id] + change[id]);
      change[id] = 0;
    }
  }

  private survives(id: number): boolean {
    return this.world.life[id] === Life.alive && this.contacts.eater[id] === NOBODY;
  }

  /** Gives a snake value that was the victim's, or with none, that was no player's. */
  private give(id: number, value: number, victim: Holder | undefined): void {
    this.change[id] += value;
    if (victim) this.world.feeding.gain(id, this.world.value[id], value, victim);
  }

  private eatFood(): void {
    const { claimant, claimed, claimMm, food, world } = this, { x, y } = world.bodies;
    let count = 0;
    for (let id = 0; id < world.idLimit; id++) {
      if (id % PREFETCH_IDS === 0) food.grid.prefetchAround(world.bodies, id, USUAL_REACH_MM);
      if (!this.survives(id) || !mayEarn(world, id)) continue;
      const head = this.contacts.head[id];
      for (let i = food.grid.search(x[id], y[id], eatReachMm(head, head)) - 1; i >= 0; i--) {
        const piece = food.grid.found[i];
        if (food.value[piece] > head || food.barred[piece] === id) continue;
        const gapMm = distanceMm(food.x[piece] - x[id], food.y[piece] - y[id]) -
          eatReachMm(head, food.value[piece]);
        if (gapMm >= 0) continue;
        if (claimMm[piece] === 0) claimed[count++] = piece;
        if (gapMm <= claimMm[piece]) claimant[piece] = gapMm < claimMm[piece] ? id : NOBODY;
        claimMm[piece] = Math.min(claimMm[piece], gapMm);
      }
    }
    for (let i = 0; i < count; i++) {
      const piece = claimed[i];
      claimMm[piece] = 0;
      if (claimant[piece] === NOBODY) continue;
      this.give(claimant[piece], food.value[piece], food.fellFrom.get(piece));
      food.remove(piece);
    }
  }

  private listBiters(): void {
    for (let id = 0; id < this.world.idLimit; id++) {
      const victim = this.contacts.bitten[id];
      if (victim === NOBODY || !this.survives(id) || !this.survives(victim)) continue;
      if (this.world.tick < this.bittenTick[id] + DAZE_TICKS) continue;
      this.nextBiter[id] = this.firstBiter[victim];
      this.firstBiter[victim] = id;
    }
  }

  /**
   * The eaten lose half of each block, and come back with the rest. A kill that does not pay leaves
   * that half as food, for anyone but the killer.
   */
  private takeSnake(id: number): void {
    const { blocks, world } = this, { eater } = this.contacts, killer = eater[id];
    const lost = halfOf(world.value[id]), victim = world.holders[id];
    const pays = !world.parties.together(killer, id) &&
      this.repeatKills.pays(world.holders[killer], victim, world.tick);
    if (pays) {
      // An eater that is itself eaten in this tick passes the gain on. Each eater is larger than
      // the last, so this loop ends.
      let last = killer;
      while (eater[last] !== NOBODY) last = eater[last];
      this.give(last, lost, victim);
      world.kills[killer]++;
    } else {
      blocks.lay(id);
      for (let block = 0; block < blocks.count; block++) {
        const half = halfOf(blocks.value[block]);
        this.food.drop(blocks.x[block], blocks.y[block], half, victim, killer);
      }
    }
    this.change[id] = -lost;
    world.end(id, Cause.headOn, killer, pays ? lost : 0);
  }

  /** Each bitten block goes to its nearest biter, and the rest behind the first bite fall. */
  private biteTail(id: number): void {
    const { blocks } = this,
      { biteMm, bittenBlock } = this.contacts,
      victim = this.world.holders[id];
    let cut = false;
    blocks.lay(id);
    for (let block = 1; block < blocks.count; block++) {
      let taker = NOBODY, nearestMm = Infinity;
      for (let biter = this.firstBiter[id]; biter !== NOBODY; biter = this.nextBiter[biter]) {
        if (bittenBlock[biter] !== block || biteMm[biter] > nearestMm) continue;
        taker = biteMm[biter] < nearestMm ? biter : NOBODY;
        nearestMm = biteMm[biter];
        cut = true;
      }
      if (!cut) continue;
      const value = blocks.value[block];
      this.change[id] -= value;
      if (taker === NOBODY) this.food.drop(blocks.x[block], blocks.y[block], value, victim);
      else this.give(taker, value, victim);
    }
    this.firstBiter[id] = NOBODY;
    this.bittenTick[id] = this.world.tick;
  }

  private split(id: number, leastTotal: number): void {
    const { bodies, tick } = this.world, half = this.contacts.head[id] / 2;
    if (half < leastTotal || tick < this.splitTick[id] + SPLIT_REST_TICKS) return;
    this.splitTick[id] = tick;
    this.change[id] -= half;
    const x = bodies.x[id], y = bodies.y[id], pieces = Math.min(SPLIT_PIECES, half / START_TOTAL);
    for (let i = 0; i < pieces; i++) {
      const way = headingOf(-x, -y) + (2 * i + 1 - pieces) * SPLIT_FAN / 2;
      this.food.drop(
        x + SPLIT_THROW_TICKS * strideX(way, CRUISE_GEAR),
        y + SPLIT_THROW_TICKS * strideY(way, CRUISE_GEAR),
        half / pieces,
        this.world.holders[id],
      );
    }
  }
}
