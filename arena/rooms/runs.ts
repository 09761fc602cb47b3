import { TICK_HZ, TICK_MS } from "../../protocol/motion/motion.ts";
import type { Mode } from "../../protocol/modes/list.ts";
import { type Seat, tell } from "./seats.ts";
import type { RunRecord } from "../report/reporter.ts";
import type { Room } from "./room.ts";
import type { Run } from "../world/world.ts";

export const CHECKPOINT_TICKS = 8 * TICK_HZ;

/** The API takes 32 bits, which is 24 days. A longer run is stored as that long. */
const DURATION_MS_MAX = 2 ** 31 - 1;

export interface RunsOptions {
  /**
   * Queues a record for the API. Returns its sequence, or 0 if it cannot be kept. The result of a run
   * that was under way while runs were recorded is `owed`. Once they are not, each seat has one at most.
   */
  report: (record: RunRecord, owed: boolean) => number;
  /** From this score on, a live run is worth a checkpoint. */
  checkpointScores: Record<Mode, number>;
}

/** Reports players' runs, and tells each player when theirs is stored. Bots' runs stay here. */
export class Runs {
  /** How many finished runs could not be kept. */
  refused = 0;
  /** The sequence of each seat's last run, until the API has it. Oldest first. */
  private readonly unsaved = new Map<Seat, number>();
  private numbered = 0;

  constructor(private readonly options: RunsOptions) {}

  /** Whether any player has yet to hear that their run is stored. */
  get awaited(): boolean {
    return this.unsaved.size > 0;
  }

  /** Call after each step of a room. */
  collect(room: Room): void {
    const { game, kind, seats, world: { idLimit, tick } } = room;
    this.collectFinished(room);
    for (let id = tick % CHECKPOINT_TICKS; id < idLimit; id += CHECKPOINT_TICKS) {
      const run = seats.byId[id] && game.liveRun(id);
      if (run?.ticks && run.score >= this.options.checkpointScores[kind.mode]) {
        this.report(room, run, false);
      }
    }
  }

  /** Reports every run as it stands, for a room that takes no more steps, even if one has thrown. */
  finishAll(room: Room): void {
    const { game, world: { holders, idLimit } } = room;
    this.collectFinished(room);
    for (let id = 0; id < idLimit; id++) {
      const run = game.liveRun(id);
      if (run && !holders[id].bot) this.finish(room, run);
    }
  }

  /** The API has stored every record up to this sequence, except for the lost ones. */
  saved(throughSequence: number, lost?: Set<number>): void {
    for (const [seat, sequence] of this.unsaved) {
      if (sequence > throughSequence) return;
      this.unsaved.delete(seat);
      tell(seat, { stored: !lost?.has(sequence) });
    }
  }

  private collectFinished(room: Room): void {
    const { finished, holders, tick } = room.world;
    if (room.collectedTick === tick) return;
    room.collectedTick = tick;
    for (let i = 0; i < finished.length; i++) {
      if (!holders[finished[i].id].bot) this.finish(room, finished[i]);
    }
  }

  private finish(room: Room, run: Run): void {
    const played = run.ticks > 0, seat = room.seats.byId[run.id];
    const sequence = played ? this.report(room, run, true) : 0;
    room.runNumbers[run.id] = 0;
    if (played && sequence === 0) this.refused++;
    if (!seat) return;
    this.unsaved.delete(seat);
    if (sequence > 0) this.unsaved.set(seat, sequence);
    tell(seat, { stored: sequence > 0 ? undefined : false });
  }

  private report(
    { kind, recordedTick, runNumbers, world }: Room,
    run: Run,
    final: boolean,
  ): number {
    const { id, score, kills, place, entrants } = run;
    return this.options.report({
      run: runNumbers[id] ||= ++this.numbered,
      final,
      player: world.holders[id].key,
      mode: kind.mode,
      score,
      kills,
      durationMs: Math.min(DURATION_MS_MAX, Math.round(run.ticks * TICK_MS)),
      place,
      entrants,
    }, final && run.fromTick <= recordedTick);
  }
}
