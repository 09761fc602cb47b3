/** By then a billionth of the gap is left. Most numbers are at rest, and this spares them the maths. */
const EASES_MAX = 21;

/** A number that glides to its target. It depends on time alone, so frame rate cannot change it. */
export class Eased {
  private gap = 0;
  private sinceMs = -Infinity;

  /** The gap shrinks to 37% in each `easeMs`. */
  constructor(private readonly easeMs: number, public target = 0) {}

  at(nowMs: number): number {
    if (this.gap === 0) return this.target;
    const eases = (nowMs - this.sinceMs) / this.easeMs;
    return eases > EASES_MAX ? this.target : this.target + this.gap * Math.exp(-eases);
  }

  /** Glides to `target`, from where it is unless told otherwise. */
  glide(target: number, nowMs: number, from = this.at(nowMs)): void {
    this.gap = from - target;
    this.target = target;
    this.sinceMs = nowMs;
  }

  jump(target: number): void {
    this.target = target;
    this.gap = 0;
  }
}
