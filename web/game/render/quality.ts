import type { Detail } from "../../looks/canvas.ts";

/**
 * What a device that cannot keep up gives up, step by step. At `plain`, only the player's snake
 * keeps the full painter. At `minimal` nothing does, and the plain painters leave more out. Every
 * step keeps each snake's place, width, main colour and face, and all that tells of danger.
 */
export const QUALITY_STEPS: readonly { pixelRatioMax: number; detail: Detail }[] = [
  { pixelRatioMax: 2, detail: "full" },
  { pixelRatioMax: 1.5, detail: "full" },
  { pixelRatioMax: 1.5, detail: "plain" },
  { pixelRatioMax: 1, detail: "minimal" },
];

/** Frames are judged in windows of this length. */
const WINDOW_MS = 1000;
/** Under 45 frames a second. */
const SLOW_FRAME_MS = 22;
/** A longer gap counts as this long, so that one hitch or a hidden page cannot spoil a window. */
const HITCH_MS = 100;
/** Low Power Mode on iOS holds frames at 30 a second, however little they cost. */
const CAPPED_FRAME_MS = 1000 / 30, CAPPED_SLACK_MS = 4, CAPPED_SHARE = 0.85;
/** Capped frames begin on time, which tells them from those of an overloaded page. */
const ON_TIME_MS = 8;
/** Under 16 frames a second. A single such window drops the quality by two steps. */
const CRAWLING_FRAME_MS = 62;
const SLOW_WINDOWS_TO_DROP = 2, GOOD_WINDOWS_TO_RISE = 30;

/** Chooses the quality from the times at which frames come. */
export class Governor {
  /** An index of QUALITY_STEPS. */
  step = 0;
  /** A step that was tried again and failed again is given up, so that two never alternate. */
  private bestStep = 0;
  private readonly drops = QUALITY_STEPS.map(() => 0);
  /** Windows in a row: above zero for good ones, and below for slow ones. */
  private streak = 0;
  private lastMs?: number;
  private spentMs = 0;
  private frames = 0;
  private cappedFrames = 0;

  /** Forgets the window so far, which says nothing about what comes next. */
  restart(): void {
    this.spentMs = this.frames = this.cappedFrames = 0;
    this.lastMs = undefined;
  }

  /**
   * Call before drawing each frame, `lateMs` after its time. Returns whether the step has changed.
   */
  observe(nowMs: number, lateMs: number): boolean {
    const gapMs = nowMs - (this.lastMs ?? nowMs), { step } = this;
    this.lastMs = nowMs;
    if (gapMs === 0) return false;
    this.frames++;
    this.spentMs += Math.min(gapMs, HITCH_MS);
    const capped = Math.abs(gapMs - CAPPED_FRAME_MS) < CAPPED_SLACK_MS && lateMs < ON_TIME_MS;
    if (capped) this.cappedFrames++;
    if (this.spentMs < WINDOW_MS) return false;
    const frameMs = this.spentMs / this.frames;
    if (frameMs > CRAWLING_FRAME_MS) {
      this.drop();
      this.drop();
    } else {
      this.judge(frameMs > SLOW_FRAME_MS && this.cappedFrames < CAPPED_SHARE * this.frames);
    }
    this.restart();
    if (this.step !== step) this.streak = 0;
    return this.step !== step;
  }

  private judge(slow: boolean): void {
    this.streak = slow ? Math.min(0, this.streak) - 1 : Math.max(0, this.streak) + 1;
    if (this.streak >= GOOD_WINDOWS_TO_RISE && this.step > this.bestStep) this.step--;
    if (this.streak <= -SLOW_WINDOWS_TO_DROP) this.drop();
  }

  private drop(): void {
    if (this.step === QUALITY_STEPS.length - 1) return;
    if (++this.drops[this.step++] > 1) this.bestStep = this.step;
  }
}
