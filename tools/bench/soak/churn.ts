// A population that never stands still: each place in it is held by one visitor after another.
import { setTimeout as delay } from "node:timers/promises";
import { Random } from "../../../arena/world/random.ts";
import type { ArenaProcess } from "../shared/arena/process.ts";
import { Crowd } from "../shared/crowd/crowd.ts";
import { Player } from "../shared/crowd/player.ts";
import type { LoadMode } from "../shared/workload.ts";

/** A visitor plays for up to this long, and then leaves, vanishes, or drops and comes back. */
const SPELL_MS_MAX = 40_000;
const FATES = ["leave", "vanish", "return", "return"];
const DROP_MS_MAX = 5000;
const ARRIVALS_PER_S = 200;
/** Of every ten places, so many play Merge, and so many come in pairs by a friend link. */
const MERGE_PLACES = 3, PARTY_PLACES = 4;
/** A link's code lasts this long, so that parties come and go too. */
const PARTY_MS = 60_000;

export class Churn {
  readonly crowd = new Crowd();
  readonly counts = { joins: 0, leaves: 0, drops: 0, resumes: 0, refusals: 0, runs: 0 };
  private readonly random = new Random(1);
  private readonly stopping = new AbortController();
  private readonly places: Promise<unknown>;

  constructor(private readonly arena: ArenaProcess, players: number) {
    this.places = Promise.all(Array.from({ length: players }, (_, place) => this.hold(place)));
  }

  /** Everyone leaves. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await this.places;
    this.crowd.stop();
  }

  private async hold(place: number): Promise<void> {
    const mode: LoadMode = Math.floor(place / 2) % 10 < MERGE_PLACES ? "merge" : "grow";
    await this.pause(place * 1000 / ARRIVALS_PER_S);
    while (!this.stopping.signal.aborted) {
      const code = `${place >> 1}x${Math.floor(performance.now() / PARTY_MS)}`.padStart(10, "x");
      const party = place % 10 < PARTY_PLACES ? code : undefined;
      const player = new Player(this.crowd, mode);
      player.onClosed = (reason) => this.crowd.faults.push(`A player was closed: ${reason}`);
      const refusal = await player.join(await this.arena.admit({ mode, party }));
      if (!refusal) await this.visit(player);
      else {
        // A busy machine makes the arena turn newcomers away, as it should.
        if (refusal !== "overloaded") this.crowd.faults.push(`A player was refused: ${refusal}`);
        this.counts.refusals++;
        await this.pause(1000);
      }
    }
  }

  private async visit(player: Player): Promise<void> {
    const { counts, random } = this;
    counts.joins++;
    for (;;) {
      await this.pause(random.below(SPELL_MS_MAX));
      const fate = this.stopping.signal.aborted ? "leave" : random.pick(FATES);
      await player.hangUp(fate === "leave" ? "leave" : "drop");
      counts[fate === "leave" ? "leaves" : "drops"]++;
      if (fate !== "return") break;
      await this.pause(random.below(DROP_MS_MAX));
      const refusal = await player.resume();
      if (refusal) this.crowd.faults.push(`A player could not resume: ${refusal}`);
      else counts.resumes++;
    }
    counts.runs += player.runLog.runs.length;
  }

  /** Ends early on stopping. */
  private pause(ms: number): Promise<void> {
    const signal = AbortSignal.any([this.stopping.signal]);
    return delay(ms, undefined, { signal }).catch(() => {});
  }
}
