import {
  CRUISE_GEAR,
  SPEEDS_MM,
  strideX,
  strideY,
  TICK_HZ,
} from "../../../protocol/motion/motion.ts";
import { distanceMm } from "../../world/bodies.ts";
import type { Bot } from "../../world/bots.ts";
import { Life, type World } from "../../world/world.ts";
import { NEWCOMER_WALL_GAP_MM } from "./rules.ts";
import { escort, GROW_SKILLS, think } from "./tactics.ts";

export const GREET_TICKS = 10 * TICK_HZ;
/** How far ahead of a bot its room is judged. */
const AHEAD_TICKS = 2 * TICK_HZ, AHEAD_MM = AHEAD_TICKS * SPEEDS_MM[CRUISE_GEAR];

/** Starts each newcomer beside an easy bot, so that a first kill is one turn away. */
export class Greeter {
  /** By a bot's id: the player that it escorts while it is busy. */
  private readonly guest: Int32Array;

  constructor(private readonly world: World) {
    this.guest = new Int32Array(world.capacity);
  }

  /** Picks a bot to escort a player who is about to spawn. Returns its id, or -1. */
  greet(player: number, bots: readonly Bot[]): number {
    const { bodies, life, tick, wall } = this.world;
    let host: Bot | undefined, bestMm = -Infinity;
    for (const bot of bots) {
      if (bot.level !== "easy" || life[bot.id] !== Life.alive) continue;
      if (tick < bot.busyUntilTick && this.guest[bot.id] !== player) continue;
      // The one with the most room where it is going: from other snakes, and from the wall.
      const x = bodies.x[bot.id] + AHEAD_TICKS * strideX(bodies.heading(bot.id), CRUISE_GEAR);
      const y = bodies.y[bot.id] + AHEAD_TICKS * strideY(bodies.heading(bot.id), CRUISE_GEAR);
      const outMm = Math.max(distanceMm(x, y), distanceMm(bodies.x[bot.id], bodies.y[bot.id]));
      const insideMm = wall.targetMm - NEWCOMER_WALL_GAP_MM - outMm;
      const roomMm = bodies.clearanceMm(x, y, 2 * AHEAD_MM, bot.id) + Math.min(0, insideMm);
      if (roomMm <= bestMm) continue;
      host = bot;
      bestMm = roomMm;
    }
    if (!host) return -1;
    this.guest[host.id] = player;
    host.busyUntilTick = tick + GREET_TICKS;
    return host.id;
  }

  /** Steers a living bot: beside its guest while it has one, and otherwise in its own way. */
  steer({ id, level, busyUntilTick }: Bot): void {
    const { world } = this, guest = this.guest[id], skill = GROW_SKILLS[level];
    if (world.tick < busyUntilTick && world.life[guest] === Life.alive) {
      escort(world, id, skill, guest);
    } else think(world, id, skill);
  }
}
