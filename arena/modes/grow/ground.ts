import { Ground } from "../../../protocol/modes/grow/gauges.ts";
import { distanceMm } from "../../world/bodies.ts";
import { GROUND_REACH_MM, GROUND_STALE_SECONDS, GROUND_WARN_SECONDS } from "./rules.ts";

const SAMPLES = GROUND_STALE_SECONDS + 1;

/** Where each head has been, second by second, and whether it has been staying in one place. */
export class FreshGround {
  /** By id: a Ground. */
  readonly state: Uint8Array;
  private readonly taken: Int32Array;
  private readonly xs: Int32Array;
  private readonly ys: Int32Array;

  constructor(capacity: number) {
    this.state = new Uint8Array(capacity);
    this.taken = new Int32Array(capacity);
    this.xs = new Int32Array(capacity * SAMPLES);
    this.ys = new Int32Array(capacity * SAMPLES);
  }

  /** Forgets where the head has been. */
  reset(id: number): void {
    this.taken[id] = 0;
    this.state[id] = Ground.fresh;
  }

  /** Call once a second for each snake. */
  sample(id: number, x: number, y: number): void {
    const at = this.index(id, this.taken[id]++);
    this.xs[at] = x;
    this.ys[at] = y;
    if (!this.stayed(id, GROUND_WARN_SECONDS)) this.state[id] = Ground.fresh;
    else this.state[id] = this.stayed(id, GROUND_STALE_SECONDS) ? Ground.stale : Ground.warned;
  }

  /** The spot is the head's average place over those seconds, so a wide circle is caught too. */
  private stayed(id: number, seconds: number): boolean {
    const { xs, ys } = this, last = this.taken[id] - 1, first = last - seconds;
    if (first < 0) return false;
    let x = 0, y = 0;
    for (let sample = first; sample <= last; sample++) {
      x += xs[this.index(id, sample)] / (seconds + 1);
      y += ys[this.index(id, sample)] / (seconds + 1);
    }
    for (let sample = first; sample <= last; sample++) {
      const at = this.index(id, sample);
      if (distanceMm(xs[at] - x | 0, ys[at] - y | 0) > GROUND_REACH_MM) return false;
    }
    return true;
  }

  private index(id: number, sample: number): number {
    return id * SAMPLES + sample % SAMPLES;
  }
}
