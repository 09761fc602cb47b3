import { TICK_HZ } from "../../protocol/motion/motion.ts";
import type { Holder } from "./world.ts";

export const REPEAT_TICKS = 60 * TICK_HZ;

interface Kill {
  killer: string;
  tick: number;
  /** The victim's death before this one. */
  earlier: Kill | undefined;
}

/** Remembers who killed whom, so that one player cannot feed another by dying again and again. */
export class RepeatKills {
  static readonly unsaved = ["allowed"];

  /**
   * Each player's last death. It is kept by player and not by id, so rejoining does not clear it.
   */
  private recent = new Map<string, Kill>();
  /** Every REPEAT_TICKS, `recent` moves here and what was here is forgotten. That bounds both. */
  private older = new Map<string, Kill>();
  private turnTick = 0;

  /** Where repeats are `allowed`, only killing oneself does not pay. */
  constructor(private readonly allowed = false) {}

  /** Notes a kill, and says whether it pays. Killing a bot always does. */
  pays(killer: Holder, victim: Holder, tick: number): boolean {
    if (victim.bot) return true;
    // The snake that a player has just left may meet their new one.
    if (victim.key === killer.key) return false;
    if (this.allowed) return true;
    if (tick >= this.turnTick) {
      this.older = this.recent;
      this.recent = new Map();
      this.turnTick = tick + REPEAT_TICKS;
    }
    const earlier = this.recent.get(victim.key);
    this.recent.set(victim.key, { killer: killer.key, tick, earlier });
    return !repeats(earlier, killer, tick) && !repeats(this.older.get(victim.key), killer, tick);
  }
}

function repeats(kill: Kill | undefined, killer: Holder, tick: number): boolean {
  for (; kill && tick - kill.tick < REPEAT_TICKS; kill = kill.earlier) {
    if (kill.killer === killer.key) return true;
  }
  return false;
}
