import type { Mode } from "../../../protocol/modes/list.ts";
import type { Moment } from "../session/moment.ts";
import type { Device } from "../../ui/device.ts";

export type Lesson = `${"steer" | "boost"}.${Device}` | Mode;

/** A quarter of a turn, in all. */
const STEERED_MIN = 64;
const BOOSTED_MS_MIN = 400;
/** A mode's aim is learned by reading it. */
export const READ_MS = 7000;

/** Chooses the hint to show, and notices when the player has done what it asks. */
export class Tutor {
  private readonly progress = new Map<Lesson, number>();

  constructor(
    private readonly knows: (lesson: Lesson) => boolean,
    private readonly learn: (lesson: Lesson) => void,
  ) {}

  /** Steering and boosting count even before their hints have shown. */
  watch(before: Moment, now: Moment, elapsedMs: number, device: Device): Lesson | undefined {
    if (!before.alive || !now.alive) return;
    const steer = `steer.${device}` as const, boost = `boost.${device}` as const;
    const turn = Math.abs((now.heading - before.heading) << 24 >> 24);
    this.advance(steer, turn, STEERED_MIN);
    if (now.boosting) this.advance(boost, elapsedMs, BOOSTED_MS_MIN);
    const due = [steer, now.mode, ...now.canBoost ? [boost] : []].find((one) => !this.knows(one));
    if (due === now.mode) this.advance(due, elapsedMs, READ_MS);
    return due;
  }

  private advance(lesson: Lesson, amount: number, enough: number): void {
    if (this.knows(lesson)) return;
    const total = (this.progress.get(lesson) ?? 0) + amount;
    this.progress.set(lesson, total);
    if (total >= enough) this.learn(lesson);
  }
}
