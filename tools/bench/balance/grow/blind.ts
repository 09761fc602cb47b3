// What becomes of a long snake that drives a pattern blind.
import type { Grow } from "../../../../arena/modes/grow/grow.ts";
import { Life } from "../../../../arena/world/world.ts";
import { MM_PER_POINT } from "../../../../protocol/modes/grow/physique.ts";
import { CRUISE_GEAR, headingOf } from "../../../../protocol/motion/motion.ts";
import { BODY_MAX_MM } from "../../../../protocol/motion/size.ts";
import { play, Player, type Script } from "../player.ts";
import { type Arena, MINUTE_TICKS } from "./arenas.ts";
import { follow, type Pattern } from "./patterns.ts";
import { blind } from "./roster.ts";

export interface BlindRun {
  score: number;
  /** The points that its score rose by after the first minute. */
  lateGain: number;
  ticks: number;
}

const TICKS_MAX = 10 * MINUTE_TICKS;

/** Starts a snake of `points` on the pattern, and plays until it dies or ten minutes have passed. */
export function driveBlind(arena: Arena, pattern: Pattern, points: number): BlindRun {
  const { game, players } = arena, { world } = game;
  let laidM = 0;
  const script: Script = (view, id) => blind(pattern, laidM)(view, id);
  const player = new Player(world, `blind ${world.tick}`, script, 0, { runsMax: 1 });
  const { id } = player, all = [...players, player], dead = (): boolean => player.done;
  while (world.life[id] !== Life.alive) play(game, players, 1);
  laidM = layAlong(game, id, pattern, points * MM_PER_POINT);

  play(game, all, MINUTE_TICKS, dead);
  const early = world.score[id];
  play(game, all, TICKS_MAX - MINUTE_TICKS, dead);
  world.send({ kind: "leave", id });
  const score = world.score[id];
  return { score, lateGain: score - early, ticks: world.tick - world.bornTick[id] };
}

/** Gives a new snake the body that driving the pattern leaves. Returns how far along its head is. */
function layAlong({ growth, world }: Grow, id: number, pattern: Pattern, lengthMm: number): number {
  const { bodies } = world, islandM = world.wall.targetMm / 1000;
  const [x, y] = pattern(0, islandM), [nextX, nextY] = pattern(0.1, islandM);
  const heading = headingOf(nextX - x, nextY - y);
  bodies.clear(id);
  bodies.push(id, { x: x * 1000 | 0, y: y * 1000 | 0, heading, gear: CRUISE_GEAR });
  let alongM = 0;
  const next = follow(world, id, (atM) => pattern(alongM = atM, islandM), 0);
  while (bodies.bodyMm[id] < Math.min(lengthMm, BODY_MAX_MM)) {
    world.point(id, next());
    world.move(id, CRUISE_GEAR, BODY_MAX_MM);
  }
  growth.begin(id, lengthMm);
  return alongM;
}
