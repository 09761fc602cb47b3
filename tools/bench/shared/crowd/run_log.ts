import type { Mirror, MirrorEvent } from "../../../../protocol/mirror.ts";

export interface Result {
  score: number;
  kills: number;
  ticks: number;
}

/** One run, as its player saw it. */
export interface ToldRun {
  /** The first and the last tick at which it was seen under way. `tick` leaves out any time away. */
  fromTick: number;
  tick: number;
  /** Each rise of its score, oldest first. */
  scores: { tick: number; score: number }[];
  result?: Result;
  /** The arena's tick when the result came. */
  overAtTick?: number;
  /** Whether the arena said that it is stored or that it is lost, if it said either. */
  saved?: boolean;
  /** Set if its arena was killed before it said that the run is stored. */
  crashed?: boolean;
}

/** What one player has been told of their runs, over all their connections. */
export class RunLog {
  readonly runs: ToldRun[] = [];
  /** How many connections have ended. A run can begin in one's last moments and never be seen. */
  breaks = 0;
  /** The latest run of the present seat. */
  private latest: ToldRun | undefined;
  private lastTick = 0;

  get live(): ToldRun | undefined {
    return this.latest?.result ? undefined : this.latest;
  }

  note(mirror: Mirror, events: MirrorEvent[]): void {
    const { live } = this;
    if (live && events[0]?.kind !== "reset") live.tick += mirror.tick - this.lastTick;
    this.lastTick = mirror.tick;
    for (const event of events) {
      if (event.kind === "run_over") {
        // A resumed seat is told its last result again.
        const { score, kills, ticks } = event;
        const run = this.latest ?? this.begin(mirror.tick);
        run.result ??= { score, kills, ticks };
        run.overAtTick ??= mirror.tick;
      } else if (event.kind === "run_stored") {
        const run = this.runs.findLast(({ result }) => result);
        if (run) run.saved = event.stored;
      }
    }
    if (!mirror.own) return;
    const run = this.live ?? this.begin(mirror.tick), { score } = mirror;
    if (score > (run.scores.at(-1)?.score ?? -1)) run.scores.push({ tick: run.tick, score });
  }

  /** The player has another seat, so nothing more will be heard of the runs so far. */
  changeSeat(): void {
    this.latest = undefined;
  }

  private begin(tick: number): ToldRun {
    this.latest = { fromTick: tick, tick, scores: [] };
    this.runs.push(this.latest);
    return this.latest;
  }
}
