import { signal } from "@preact/signals";
import { MERGE_PHYSIQUE } from "../../../protocol/modes/merge/chain.ts";
import { wantedGear } from "../../../protocol/modes/merge/gauges.ts";
import { type KnownFood, MergeMirror, type Round } from "../../../protocol/modes/merge/mirror.ts";
import { RESPAWN_TICKS } from "../../../protocol/modes/merge/records.ts";
import { Mirror } from "../../../protocol/mirror.ts";
import { type Send, Session, type SessionOptions } from "../../game/session/session.ts";

/** A session that also knows the food in view, and the round. */
export class MergeSession extends Session {
  readonly round = signal<Round | undefined>(undefined);
  /** While fallen. It stays at 1 if the arena takes longer. */
  readonly secondsToRespawn = signal(0);
  onFoodGone?: (food: KnownFood) => void;
  private records = new MergeMirror();

  constructor(send: Send, options?: SessionOptions) {
    super({ physique: MERGE_PHYSIQUE, gearRule: wantedGear }, send, options);
  }

  get food(): ReadonlyMap<number, KnownFood> {
    return this.records.food;
  }

  protected override createMirror(id: number): Mirror {
    this.records = new MergeMirror();
    this.records.onFoodGone = (food) => this.onFoodGone?.(food);
    return new Mirror(id, this.records);
  }

  protected override publishMode(): void {
    const { round } = this.records, life = this.life.value;
    if (!round) return;
    const resting = round.phase === "results";
    if (!resting) this.endsAtTick = round.endsAtTick;
    this.placing = resting && round.place > 0 ? round : undefined;
    this.round.value = round;
    this.resting.value = resting;
    this.results.value = resting ? round : undefined;
    this.secondsLeft.value = this.secondsUntil(resting ? round.nextAtTick : round.endsAtTick);
    if (life.state !== "fallen") return;
    this.secondsToRespawn.value = this.secondsUntil(life.tick + RESPAWN_TICKS);
  }
}
