// Keeps account of where each run's score came from, so that a moderator can see a fed one.
// The rules tell it what happens and never read it, so it cannot change how a world plays.
import type { Shares } from "../../protocol/http/reports.ts";
import { TICK_HZ } from "../../protocol/motion/motion.ts";
import type { Holder } from "./world.ts";

/** A guest who came as brand-new stays so for this long in their seat. */
export const NEW_GUEST_TICKS = 10 * 60 * TICK_HZ;
/** What one victim loses within this time, such as two bites and a kill, is one encounter. */
export const ENCOUNTER_TICKS = 15 * TICK_HZ;
/** Rivals in a small room often meet twice, so a victim is a repeat one from this encounter on. */
export const REPEAT_ENCOUNTER = 3;
/** A run remembers this many victims. One more makes it forget the earliest. */
export const VICTIMS_MAX = 256;

const SOURCES = ["newGuests", "repeatVictims", "sameAddress", "any"] as const;

interface Victim {
  encounters: number;
  /** When the last encounter began. */
  tick: number;
  /** The points that they have lost to the run: in all, and before the last encounter. */
  lost: number;
  lostBefore: number;
}

/** The account of a run that has gained from another player. */
interface Account {
  /** The snake's size, in points. */
  total: number;
  /** How many of those points came from each source. A loss takes from all points alike. */
  held: Shares;
  /** The percentages when the snake was at its largest, which is what a score measures. */
  atPeak: Shares;
  /** By their keys. */
  victims: Map<string, Victim>;
}

/** What it needs to know of a world. */
interface Scoreboard {
  readonly tick: number;
  readonly holders: Holder[];
  readonly score: Int32Array;
}

export class Feeding {
  static readonly unsaved = ["followed"];

  /** By id. Most runs never gain from a player, and have none. */
  private readonly accounts: (Account | undefined)[] = [];
  /** By id: the size that its account has caught up with, or NaN. This spares most ticks a look. */
  private readonly followed: Float64Array;

  constructor(private readonly world: Scoreboard) {
    this.followed = new Float64Array(world.score.length).fill(NaN);
  }

  begin(id: number): void {
    this.accounts[id] = undefined;
  }

  /** Notes that a snake of `total` points is about to gain some that were the victim's. */
  gain(id: number, total: number, points: number, victim: Holder): void {
    if (victim.bot || this.world.holders[id].bot) return;
    const account = this.accounts[id] ??= {
      total,
      held: noShares(),
      atPeak: noShares(),
      victims: new Map(),
    };
    const parts = this.partsOf(account, this.world.holders[id], victim, points);
    for (const source of SOURCES) account.held[source] += parts[source];
    account.total += points;
    this.followed[id] = NaN;
  }

  /** Call in each tick, once the snake's size and score are settled. */
  follow(id: number, total: number): void {
    const account = this.accounts[id];
    if (!account || total === this.followed[id]) return;
    this.followed[id] = total;
    const { atPeak, held } = account;
    if (total < account.total) {
      for (const source of SOURCES) {
        held[source] *= total / account.total;
      }
    }
    account.total = total;
    if (total < this.world.score[id] || held.any === 0) return;
    for (const source of SOURCES) atPeak[source] = Math.round(100 * held[source] / total);
  }

  /** Undefined if nothing to speak of came from these sources. */
  sharesOf(id: number): Shares | undefined {
    const atPeak = this.accounts[id]?.atPeak;
    return atPeak?.any ? { ...atPeak } : undefined;
  }

  /** How many of the points count for each source. */
  private partsOf(account: Account, taker: Holder, victim: Holder, points: number): Shares {
    const { tick } = this.world, parts = noShares();
    // Dropping blocks and eating them again must not make them honest.
    if (victim.key === taker.key) {
      const { held, total } = account;
      for (const source of SOURCES) parts[source] = points * held[source] / Math.max(total, 1);
      return parts;
    }
    const { addressTag, key, newUntilTick = 0 } = victim;
    if (tick < newUntilTick) parts.newGuests = points;
    if (addressTag !== undefined && addressTag === taker.addressTag) parts.sameAddress = points;
    parts.repeatVictims = noteLoss(account.victims, key, points, tick);
    parts.any = Math.max(parts.newGuests, parts.repeatVictims, parts.sameAddress);
    return parts;
  }
}

/**
 * Notes what a victim lost to a run, and says how much of that is a repeat. It is no more than they
 * lost before, or two early nibbles would make all of a late kill suspect.
 */
function noteLoss(victims: Map<string, Victim>, key: string, points: number, tick: number): number {
  const victim = victims.get(key) ?? { encounters: 1, tick, lost: 0, lostBefore: 0 };
  victims.set(key, victim);
  if (victims.size > VICTIMS_MAX) victims.delete(victims.keys().next().value!);
  if (tick >= victim.tick + ENCOUNTER_TICKS) {
    victim.encounters++;
    victim.tick = tick;
    victim.lostBefore = victim.lost;
  }
  victim.lost += points;
  return victim.encounters >= REPEAT_ENCOUNTER ? Math.min(points, victim.lostBefore) : 0;
}

function noShares(): Shares {
  return { newGuests: 0, repeatVictims: 0, sameAddress: 0, any: 0 };
}
