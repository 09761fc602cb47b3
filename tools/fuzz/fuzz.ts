import { Random } from "../../arena/world/random.ts";
import { MODE_NAMES } from "../../protocol/modes/list.ts";
import { gateTarget, inputTarget, orderTarget, ticketTarget } from "./arena_targets.ts";
import { mirrorTarget, welcomeTarget } from "./client_targets.ts";
import { frameTarget } from "./frame_target.ts";

/** One decoder under test. */
export interface Target {
  name: string;
  /** How many cases make its share of a round. */
  share: number;
  /** Tries one case. Returns whether the decoder took it, and throws if it broke a rule. */
  attempt(random: Random): boolean | Promise<boolean>;
}

export interface Tally {
  name: string;
  cases: number;
  /** How many the decoder took, which shows that the changes reach past its first check. */
  taken: number;
  slowestMs: number;
  /** The first seed to show each fault. */
  faults: Record<string, number>;
}

/** Runs a round for each seed. A round depends on nothing but its seed. */
export async function fuzz(seeds: Iterable<number>): Promise<Tally[]> {
  await using gate = await gateTarget();
  const targets = [
    inputTarget(),
    orderTarget(),
    await ticketTarget(),
    gate,
    frameTarget(),
    welcomeTarget(),
    ...MODE_NAMES.map(mirrorTarget),
  ];
  const tallies = targets.map(({ name }): Tally => ({
    name,
    cases: 0,
    taken: 0,
    slowestMs: 0,
    faults: {},
  }));
  for (const seed of seeds) {
    for (const [i, target] of targets.entries()) {
      const random = new Random(seed), tally = tallies[i];
      for (let left = target.share; left > 0; left--) {
        const startMs = performance.now();
        try {
          if (await target.attempt(random)) tally.taken++;
        } catch (error) {
          tally.faults[String(error)] ??= seed;
        }
        tally.cases++;
        tally.slowestMs = Math.max(tally.slowestMs, performance.now() - startMs);
      }
    }
  }
  return tallies;
}
