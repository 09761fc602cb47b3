import { signal } from "@preact/signals";
import type { Mode } from "../../../protocol/modes/list.ts";
import { browserStore } from "../../storage.ts";
import type { Device } from "../../ui/device.ts";
import type { PlayState } from "../session/play_state.ts";

/** A mode's name stands for the lesson on its aim. */
export type Lesson = `${"steer" | "boost"}.${Device}` | Mode;

/** A quarter of a turn, in all. */
const STEERED_MIN = 64;
const BOOSTED_MS_MIN = 400;
/** A mode's aim is learned by reading it. */
export const READ_MS = 7000;

const KEY = "coil.learned";

/** The lessons that this browser needs no hint for. */
export const learned = signal(browserStore.getItem(KEY)?.split(" ") ?? []);

export function learn(lesson: string): void {
  learned.value = [...learned.value, lesson];
  browserStore.setItem(KEY, learned.value.join(" "));
}

export function forgetLessons(): void {
  learned.value = [];
  browserStore.removeItem(KEY);
}

/** Chooses the hint to show, and notices when the player has done what it asks. */
export class Tutor {
  private readonly progress = new Map<Lesson, number>();

  constructor(
    private readonly mode: Mode,
    private readonly knows: (lesson: Lesson) => boolean,
    private readonly learn: (lesson: Lesson) => void,
  ) {}

  /** Steering and boosting count even before their hints have shown. */
  watch(before: PlayState, now: PlayState, elapsedMs: number, device: Device): Lesson | undefined {
    if (!before.alive || !now.alive) return;
    const steer = `steer.${device}` as const, boost = `boost.${device}` as const;
    const turn = Math.abs((now.heading - before.heading) << 24 >> 24);
    this.advance(steer, turn, STEERED_MIN);
    if (now.boosting) this.advance(boost, elapsedMs, BOOSTED_MS_MIN);
    const due = [steer, this.mode, ...now.canBoost ? [boost] : []].find((one) => !this.knows(one));
    if (due === this.mode) this.advance(due, elapsedMs, READ_MS);
    return due;
  }

  private advance(lesson: Lesson, amount: number, enough: number): void {
    if (this.knows(lesson)) return;
    const total = (this.progress.get(lesson) ?? 0) + amount;
    this.progress.set(lesson, total);
    if (total >= enough) this.learn(lesson);
  }
}
