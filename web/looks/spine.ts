import { length } from "./maths.ts";

/** More than the longest body needs. Overflow cuts the drawn tail short. */
export const SAMPLES_MAX = 1024;

/**
 * A body's centre line, sampled at set distances from the head, so that whatever is drawn at a
 * sample travels with the snake. Call `begin`, `extend` while it returns true, then `end`.
 * Reusable.
 */
export class Spine {
  count = 0;
  /** Between the samples at the head. */
  spacingMm = 0;
  /** To the last sample, which may be nearer than `spacingMm` to the one before. */
  lengthMm = 0;
  readonly x = new Float32Array(SAMPLES_MAX);
  readonly y = new Float32Array(SAMPLES_MAX);
  /** The unit vector across the body. */
  readonly acrossX = new Float32Array(SAMPLES_MAX);
  readonly acrossY = new Float32Array(SAMPLES_MAX);
  private limitMm = 0;
  private atX = 0;
  private atY = 0;
  /** How much shorter each gap is than the one before. */
  private shrinkMm = 0;

  /**
   * With `tipSpacingMm`, the samples close up to that at the tail, so that a pattern keeps its
   * shape on a body that narrows all the way.
   */
  constructor(private readonly tipSpacingMm = Infinity) {}

  /** The way that its head faces. */
  get angle(): number {
    return Math.atan2(-this.acrossX[0], this.acrossY[0]);
  }

  /** How far along the body a sample lies. */
  backMm(sample: number): number {
    return sample * (this.spacingMm - this.shrinkMm * sample / 2);
  }

  /** The sample, with a fraction, that lies so far along the body. */
  sampleAt(backMm: number): number {
    const { spacingMm, shrinkMm } = this;
    return 2 * backMm / (spacingMm + Math.sqrt(spacingMm * spacingMm - 2 * shrinkMm * backMm));
  }

  begin(x: number, y: number, spacingMm: number, limitMm: number): void {
    this.x[0] = this.atX = x;
    this.y[0] = this.atY = y;
    this.count = 1;
    this.lengthMm = 0;
    this.spacingMm = spacingMm;
    const tipMm = Math.min(spacingMm, this.tipSpacingMm);
    this.limitMm = Math.min(limitMm, (SAMPLES_MAX - 2) * (spacingMm + tipMm) / 2);
    // Over a body of a few samples they close up less, or they might step past its end.
    const overMm = Math.max(this.limitMm, spacingMm * spacingMm / tipMm);
    this.shrinkMm = (spacingMm * spacingMm - tipMm * tipMm) / (2 * overMm);
  }

  /** Goes on towards the tail. Returns whether there is length left. */
  extend(x: number, y: number): boolean {
    const dx = x - this.atX, dy = y - this.atY, stepMm = length(dx, dy);
    if (stepMm === 0) return true;
    const endMm = Math.min(this.limitMm, this.lengthMm + stepMm);
    for (; this.backMm(this.count) < endMm; this.count++) {
      const share = (this.backMm(this.count) - this.lengthMm) / stepMm;
      this.x[this.count] = this.atX + dx * share;
      this.y[this.count] = this.atY + dy * share;
    }
    this.atX += dx * (endMm - this.lengthMm) / stepMm;
    this.atY += dy * (endMm - this.lengthMm) / stepMm;
    this.lengthMm = endMm;
    return endMm < this.limitMm;
  }

  end(): void {
    const { x, y } = this, last = this.count++;
    x[last] = this.atX;
    y[last] = this.atY;
    for (let i = 0; i <= last; i++) {
      // The last gap can be too short to have a direction.
      const before = Math.max(0, Math.min(i - 1, last - 2)), after = Math.min(last, i + 1);
      const dx = x[before] - x[after], dy = y[before] - y[after], gapMm = length(dx, dy) || 1;
      this.acrossX[i] = -dy / gapMm;
      this.acrossY[i] = dx / gapMm;
    }
  }
}
