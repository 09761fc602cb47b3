import { signal } from "@preact/signals";
import type { Mode } from "../../../protocol/modes/list.ts";
import { turnBetween } from "../../../protocol/motion/motion.ts";
import { browserStore } from "../../storage.ts";
import type { Device } from "../../ui/device.ts";
import type { PlayState } from "../session/play_state.ts";

/** A mode's name stands for the lesson on its aim, which a kill shows to be learned. */
export type Lesson = `${"steer" | "boost"}.${Device}` | Mode;

/** A quarter of a turn, in all. */
const STEERED_MIN = 64;
const BOOSTED_MS_MIN = 400;
/** Long enough to read in glances, while steering. */
export const HINT_MS = 6000;
/** A hint that comes back to finish stays at least this long. */
const GLANCE_MS = 2000;
/** The screen is left clear for this long before each hint, and so at the start of each life. */
export const PAUSE_MS = 1300;

const KEY = "coil.learned";

/** The lessons that this browser needs no hint for, and `seen:` each that has been shown once. */
export const learned = signal(browserStore.getItem(KEY)?.split(" ") ?? []);

export function learn(note: string): void {
  learned.value = [...learned.value, note];
  browserStore.setItem(KEY, learned.value.join(" "));
}

export function forgetLessons(): void {
  learned.value = [];
  browserStore.removeItem(KEY);
}

/**
 * Chooses the hint to show. A hint goes when the player does what it asks, or else after HINT_MS.
 * One that was not obeyed comes back once, in a later life.
 */
export class Tutor {
  private readonly practice = new Map<Lesson, number>();
  /** Time that a death or other news cut short is kept, so that no hint starts over for ever. */
  private readonly shownMs = new Map<Lesson, number>();
  private readonly shownInThisLife = new Set<Lesson>();
  private showing?: Lesson;
  private clearMs = 0;

  constructor(
    private readonly mode: Mode,
    private readonly knows: (note: string) => boolean,
    private readonly learn: (note: string) => void,
  ) {}

  /** While the screen is `busy` with other news, the hint waits. */
  watch(
    before: PlayState,
    now: PlayState,
    elapsedMs: number,
    device: Device,
    busy: boolean,
  ): Lesson | undefined {
    if (!before.alive || !now.alive) {
      this.shownInThisLife.clear();
      return this.clear();
    }
    // Steering and boosting count even before their hints have shown.
    const steer = `steer.${device}` as const, boost = `boost.${device}` as const;
    this.practise(steer, Math.abs(turnBetween(before.heading, now.heading)), STEERED_MIN);
    if (now.boosting) this.practise(boost, elapsedMs, BOOSTED_MS_MIN);
    if (now.kills > before.kills) this.practise(this.mode, 1, 1);
    if (busy) return this.clear();

    const due = [steer, this.mode, boost].filter((lesson) =>
      !this.knows(lesson) && !this.shownInThisLife.has(lesson)
    );
    if (this.showing) {
      const goesOn = due.includes(this.showing) && this.spend(this.showing, elapsedMs);
      return goesOn ? this.showing : this.clear();
    }
    this.clearMs += elapsedMs;
    if (this.clearMs < PAUSE_MS) return;
    const next = due.find((lesson) => lesson !== boost || now.canBoost);
    if (next) this.shownMs.set(next, Math.min(this.shownMs.get(next) ?? 0, HINT_MS - GLANCE_MS));
    return this.showing = next;
  }

  private clear(): undefined {
    this.showing = undefined;
    this.clearMs = 0;
  }

  /** Counts time on show, and says whether the hint has any left. */
  private spend(lesson: Lesson, elapsedMs: number): boolean {
    const shownMs = this.shownMs.get(lesson)! + elapsedMs;
    this.shownMs.set(lesson, shownMs);
    if (shownMs < HINT_MS) return true;
    this.shownMs.delete(lesson);
    this.shownInThisLife.add(lesson);
    this.learn(this.knows(`seen:${lesson}`) ? lesson : `seen:${lesson}`);
    return false;
  }

  private practise(lesson: Lesson, amount: number, enough: number): void {
    if (this.knows(lesson)) return;
    const total = (this.practice.get(lesson) ?? 0) + amount;
    this.practice.set(lesson, total);
    if (total >= enough) this.learn(lesson);
  }
}
