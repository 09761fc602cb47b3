/** A number that glides to its target. It depends on time alone, so frame rate cannot change it. */
export class Eased {
  private gap = 0;
  private sinceMs = -Infinity;

  /** The gap shrinks to 37% in each `easeMs`. */
  constructor(private readonly easeMs: number, public target = 0) {}

  at(nowMs: number): number {
    return this.target + this.gap * Math.exp((this.sinceMs - nowMs) / this.easeMs);
  }

  /** Glides to `target`, from where it is unless told otherwise. */
  glide(target: number, nowMs: number, from = this.at(nowMs)): void {
    this.gap = from - target;
    this.target = target;
    this.sinceMs = nowMs;
  }

  jump(target: number): void {
    this.glide(target, -Infinity, target);
  }
}
