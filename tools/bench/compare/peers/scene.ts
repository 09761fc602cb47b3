import type { Findings } from "../../shared/crowd/decoder.ts";
import { STEP_M } from "./bodies.ts";
import { type Place, POINTS_APART, UNITS_PER_M } from "./wire.ts";

/** Rounding, which is towards zero, and turning change a distance by less than this. */
const SLACK_UNITS = 3.5;
const TICKS_PER_SNAPSHOT = 2;

/** What a peer's client knows. It throws unless the stream shows whole snakes that crawl. */
export class Scene {
  private heads = new Map<number, Place>();
  private readonly entered = new Set<number>();

  constructor(private readonly ownId: number, private readonly findings: Findings) {}

  /** Takes the bodies that came with a snapshot, before its heads. */
  enter(id: number, points: Place[]): void {
    if (points.length < 2 || points.some((p, i) => i && !apart(p, points[i - 1], POINTS_APART))) {
      throw new Error(`Snake ${id} has a broken body`);
    }
    if (id === this.ownId && this.heads.has(id)) this.findings.die();
    this.heads.set(id, points[0]);
    this.entered.add(id);
  }

  show(heads: Map<number, Place>): void {
    if (!heads.has(this.ownId)) throw new Error("A snapshot lacks the client's own snake");
    for (const [id, head] of heads) {
      const last = this.heads.get(id);
      if (!last) throw new Error(`Snake ${id} has no body`);
      const steps = this.entered.has(id) ? 0 : TICKS_PER_SNAPSHOT;
      if (!apart(head, last, steps)) throw new Error(`Snake ${id} is not where it should be`);
    }
    this.entered.clear();
    this.heads = heads;
    this.findings.look(heads.size);
  }
}

function apart(a: Place, b: Place, steps: number): boolean {
  const units = Math.hypot(a.x - b.x << 16 >> 16, a.y - b.y << 16 >> 16);
  return Math.abs(units - steps * STEP_M * UNITS_PER_M) <= SLACK_UNITS;
}
