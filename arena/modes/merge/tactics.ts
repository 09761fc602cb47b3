// How a Merge bot picks its next input: flee, else hunt, else forage, and mind the wall.
import { BOOST } from "../../../protocol/input.ts";
import { blockRadiusMm, headOf } from "../../../protocol/modes/merge/chain.ts";
import { staminaOf } from "../../../protocol/modes/merge/gauges.ts";
import {
  CRUISE_GEAR,
  headingOf,
  HEADINGS,
  SPEEDS_MM,
  strideX,
  strideY,
  TICK_HZ,
  turnBetween,
} from "../../../protocol/motion/motion.ts";
import { SHIELDED } from "../../../protocol/wire/snapshot.ts";
import { distanceMm } from "../../world/bodies.ts";
import type { Skill } from "../../world/bots.ts";
import { aim } from "../../world/pilot.ts";
import type { World } from "../../world/world.ts";
import { Blocks } from "./blocks.ts";
import type { Food } from "./food.ts";

const SIGHT_MM = 8000;
/** It flees a larger head across this gap, and a wider one for each tick that it looks ahead. */
const DANGER_MM = 900, DANGER_MM_PER_TICK = 80;
/** A bot ignores heads under a quarter of its own. Otherwise the first bot to lead always wins. */
const PREY_RATIO_MAX = 4;
/** A bot whose total has not changed for this long gives up the chase, and forages. */
const PATIENCE_TICKS = 4 * TICK_HZ;
const BOOST_MM = 3000;
/**
 * The stamina that a bot keeps back: in flight only enough not to be winded, in a chase enough to
 * flee with, and on the way to food half of it.
 */
const RESERVES = { fleeing: 3, chasing: 8, foraging: 15 };
/** It starts a boost to food only with this much stamina, and the food this nearly ahead. */
const BURST_STAMINA = 26, STRAIGHT_TURN = 32;
/** Bots leave a player's snake alone until it is this old, and keep this far from its head. */
const MERCY_TICKS = 30 * TICK_HZ, MERCY_MM = 5000;
/** Chasing often fails, so a snake or a block is worth less than the same value in food. */
const HEAD_WORTH = 0.15, BLOCK_WORTH = 0.4;
/** What a turn of one heading adds to the cost of a goal. */
const TURN_COST_MM = 45;
const WALL_GAP_MM = 450;

export class Tactics {
  private readonly blocks: Blocks;
  /** The best goal so far in this decision. */
  private wanted = 0;
  private worth = 0;
  private purpose: keyof typeof RESERVES = "foraging";

  constructor(private readonly world: World, private readonly food: Food) {
    this.blocks = new Blocks(world);
  }

  think(id: number, skill: Skill): void {
    const { heading, flags } = this.decide(id, skill);
    this.world.steer(id, heading, flags);
  }

  decide(id: number, skill: Skill): { heading: number; flags: number } {
    const { world } = this, { bodies, random } = world, head = headOf(world.value[id]);
    const looks = random.below(100) >= skill.lapses;
    this.wanted = bodies.heading(id) + random.around(10) & 255;
    this.worth = 0;
    this.purpose = "foraging";
    this.forage(id, head);
    this.meetSnakes(id, head, skill, looks);
    const heading = looks ? this.insideWall(id, this.wanted, skill.lookTicks) : this.wanted;
    return { heading, flags: skill.boosts && this.boosts(id, heading) ? BOOST : 0 };
  }

  private boosts(id: number, heading: number): boolean {
    const { bodies, gauges } = this.world, stamina = staminaOf(gauges[id]);
    if (stamina <= RESERVES[this.purpose]) return false;
    if (this.purpose !== "foraging" || bodies.boosted(id)) return true;
    // Gathering speed wastes stamina, so it goes for food in long bursts.
    const turn = Math.abs(turnBetween(bodies.heading(id), heading));
    return stamina >= BURST_STAMINA && turn < STRAIGHT_TURN;
  }

  private forage(id: number, head: number): void {
    const { food } = this, { x, y } = this.world.bodies;
    for (let i = food.grid.search(x[id], y[id], SIGHT_MM) - 1; i >= 0; i--) {
      const piece = food.grid.found[i], dx = food.x[piece] - x[id], dy = food.y[piece] - y[id];
      if (food.value[piece] > head || food.barred[piece] === id) continue;
      this.consider(id, headingOf(dx, dy), distanceMm(dx, dy), food.value[piece], false);
    }
  }

  private meetSnakes(id: number, head: number, skill: Skill, looks: boolean): void {
    const { world } = this, { bodies } = world, x = bodies.x[id], y = bodies.y[id];
    const hunting = skill.hunts && world.tick < world.changedTick[id] + PATIENCE_TICKS;
    let fleeX = 0, fleeY = 0, threatened = false;
    for (let i = bodies.near(x, y, SIGHT_MM, id) - 1; i >= 0; i--) {
      const other = bodies.nearIds[i], apartMm = bodies.apartMm(id, other) + 1;
      const gapMm = apartMm - blockRadiusMm(head) - blockRadiusMm(world.value[other]);
      const larger = headOf(world.value[other]) > head;
      const spared = world.holders[id].bot && !world.holders[other].bot &&
        world.tick < world.bornTick[other] + MERCY_TICKS;
      const feared = larger && looks && gapMm < DANGER_MM + skill.lookTicks * DANGER_MM_PER_TICK;
      if (feared || (spared && gapMm < MERCY_MM && headOf(world.value[other]) < head)) {
        fleeX += (x - bodies.x[other]) / apartMm / apartMm;
        fleeY += (y - bodies.y[other]) / apartMm / apartMm;
        threatened ||= feared;
      } else if (hunting && !spared && !(world.marks[other] & SHIELDED)) {
        this.hunt(id, head, other, apartMm);
      }
    }
    if (fleeX === 0 && fleeY === 0) return;
    this.wanted = headingOf(fleeX, fleeY);
    this.purpose = threatened ? "fleeing" : "foraging";
  }

  /** Goes for a smaller head, or else for the largest block that it can bite. */
  private hunt(id: number, head: number, other: number, apartMm: number): void {
    const { blocks, world } = this, { x, y } = world.bodies;
    blocks.lay(other);
    if (blocks.value[0] * PREY_RATIO_MAX < head) return;
    if (blocks.value[0] < head) {
      const way = aim(world, id, other, apartMm / 250 | 0, 0);
      return this.consider(id, way, apartMm, world.value[other] * HEAD_WORTH, true);
    }
    let block = 1;
    while (block < blocks.count && blocks.value[block] > head) block++;
    if (block === blocks.count) return;
    const awayMm = blocks.distanceMm(block, x[id], y[id]);
    const way = headingOf(blocks.x[block] - x[id], blocks.y[block] - y[id]);
    this.consider(id, way, awayMm, blocks.value[block] * BLOCK_WORTH, true);
  }

  private consider(id: number, way: number, awayMm: number, value: number, snake: boolean): void {
    const { bodies, physique } = this.world, turn = Math.abs(turnBetween(bodies.heading(id), way));
    // It skips a goal inside its turning circle, which it would orbit for ever.
    const circleMm = SPEEDS_MM[CRUISE_GEAR] * HEADINGS / Math.PI /
      physique.turnLimit(bodies.bodyMm[id]);
    if (awayMm < circleMm * strideY(turn, CRUISE_GEAR) / SPEEDS_MM[CRUISE_GEAR]) return;
    const worth = value / (500 + awayMm + turn * TURN_COST_MM);
    if (worth <= this.worth) return;
    this.wanted = way;
    this.worth = worth;
    this.purpose = snake && awayMm < BOOST_MM + bodies.radiusMm[id] ? "chasing" : "foraging";
  }

  /** The wanted heading, bent towards the middle until the way ahead is inside the wall. */
  private insideWall(id: number, wanted: number, lookTicks: number): number {
    const { bodies, wall } = this.world, x = bodies.x[id], y = bodies.y[id];
    const inward = headingOf(-x, -y), roomMm = wall.radiusMm - bodies.radiusMm[id] - WALL_GAP_MM;
    if (distanceMm(x, y) + lookTicks * SPEEDS_MM[CRUISE_GEAR] < roomMm) return wanted;
    // Bend on the side that the head is already on, or it would swing through the wall.
    const side = turnBetween(bodies.heading(id), inward) < 0 ? -1 : 1;
    for (let bend = 0; bend < 128; bend += 16) {
      const way = wanted + side * bend & 255;
      const aheadX = x + lookTicks * strideX(way, CRUISE_GEAR);
      if (distanceMm(aheadX, y + lookTicks * strideY(way, CRUISE_GEAR)) < roomMm) return way;
    }
    return inward;
  }
}
