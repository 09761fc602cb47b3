import type { Mirror, MirrorEvent, Profile } from "../../../protocol/mirror.ts";
import { TICK_HZ } from "../../../protocol/motion/motion.ts";
import type { End } from "./actor.ts";

/** A kill this soon after the last one adds to a multi-kill. */
export const MULTI_KILL_TICKS = 5 * TICK_HZ;
/**
 * How many boards, a second apart, must have shown somebody else in front for the crown to be news.
 * The first wait outlasts the scramble at a round's start, and the second that of two close rivals.
 */
export const CHASE_BOARDS = { first: 10, again: 45 };

export type Moment =
  | { kind: "multiKill"; kills: number }
  | { kind: "revenge"; victim: Profile }
  | { kind: "crown" };

/** Who wears the crown. Nobody does in a tie, or without a rival. */
export function crowned({ board: { scores }, leaders }: Mirror): Profile | undefined {
  return leaders.length > 1 && scores[0] > scores[1] ? leaders[0] : undefined;
}

/** Finds the player's big moments in what the arena tells. */
export class Moments {
  /** The snake that last killed the player, until they have paid it back. */
  private killer?: Profile;
  private kills = 0;
  private killTick = -Infinity;
  /** How many boards have shown the player behind since they last led, and how many must. */
  private behindBoards = 0;
  private chaseBoards = CHASE_BOARDS.first;

  /** Call once for each snapshot, after the mirror has applied it. */
  find(events: MirrorEvent[], mirror: Mirror): Moment[] {
    const found: Moment[] = [];
    for (const event of events) {
      if (event.kind === "enter" && event.snake === mirror.own) this.beginSnake();
      if (event.kind === "end") found.push(...this.noteEnd(event, mirror));
      if (event.kind === "board" && this.takesCrown(mirror)) found.push({ kind: "crown" });
    }
    // A reset tells of what happened while nobody was listening.
    return mirror.own && events[0]?.kind !== "reset" ? found : [];
  }

  /**
   * Whether this is the snake that last killed the player. An id's new holder has a new profile.
   * So does a person after a reconnect, and their name tells them apart, where bots share names.
   */
  isKiller(profile: Profile): boolean {
    const { killer } = this;
    if (!killer || profile.bot || killer.bot) return profile === killer;
    return profile.id === killer.id && profile.nickname === killer.nickname;
  }

  /** A reset also brings the player's snake anew, so nothing is counted across a gap. */
  private beginSnake(): void {
    this.killTick = -Infinity;
    this.behindBoards = 0;
    this.chaseBoards = CHASE_BOARDS.first;
  }

  private noteEnd({ victim, other, gain }: End, { ownId, tick }: Mirror): Moment[] {
    if (victim.id === ownId) this.killer = other ?? this.killer;
    // A kill that pays nothing, such as that of a friend, is no feat.
    if (other?.id !== ownId || gain === 0) return [];
    const found: Moment[] = [];
    if (this.isKiller(victim)) {
      this.killer = undefined;
      found.push({ kind: "revenge", victim });
    }
    this.kills = tick - this.killTick <= MULTI_KILL_TICKS ? this.kills + 1 : 1;
    this.killTick = tick;
    if (this.kills > 1) found.push({ kind: "multiKill", kills: this.kills });
    return found;
  }

  private takesCrown(mirror: Mirror): boolean {
    const wears = crowned(mirror)?.id === mirror.ownId;
    const takes = wears && this.behindBoards >= this.chaseBoards;
    if (takes) this.chaseBoards = CHASE_BOARDS.again;
    if (wears || mirror.population < 2) this.behindBoards = 0;
    else if (mirror.rank > 1) this.behindBoards++;
    return takes;
  }
}
