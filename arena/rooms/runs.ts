import type { ReportResponse, RunRecord } from "../../protocol/http/reports.ts";
import { TICK_HZ, TICK_MS } from "../../protocol/motion/motion.ts";
import { encodeText } from "../../protocol/wire/bytes.ts";
import { OUTCOME_BYTES_MAX } from "../../protocol/wire/snapshot.ts";
import type { Run } from "../world/world.ts";
import type { Directory } from "./directory.ts";
import type { Room } from "./room.ts";
import type { SavedRuns } from "./saved.ts";
import { type Seat, tell } from "./seats.ts";

export const CHECKPOINT_TICKS = 8 * TICK_HZ;

/** The API takes 32 bits, which is 24 days. A longer run is stored as that long. */
const DURATION_MS_MAX = 2 ** 31 - 1;

/**
 * Queues a record for the API. Returns its sequence, or 0 if it cannot be kept. Even a full outbox
 * takes a record that is `owed`: the last word on a run that began while runs were being recorded.
 * That is bounded, since each seat has at most one such run.
 */
export type Report = (record: RunRecord, owed: boolean, room: Room, run: Run) => number;

/**
 * Reports players' runs, and tells each player when theirs is stored. Bots' runs stay here,
 * and so do a private room's.
 */
export class Runs {
  /** How many finished runs could not be kept. */
  refused = 0;
  /** The sequence of each seat's last run, until the API has it. Oldest first. */
  private readonly waiting = new Map<Seat, number>();
  private numbered = 0;

  constructor(private readonly queue: Report) {}

  /** Call after each step of a room. */
  collect(room: Room): void {
    const { game, kind, runNumbers, seats, world: { idLimit, tick } } = room;
    this.collectFinished(room);
    if (!room.isPublic) return;
    for (let id = tick % CHECKPOINT_TICKS; id < idLimit; id += CHECKPOINT_TICKS) {
      const run = seats.byId[id] && game.liveRun(id);
      // The API takes a run for over once its checkpoints stop, so one that has had any gets more.
      if (run?.ticks && (run.score >= kind.checkpointScore || runNumbers[id] > 0)) {
        this.report(room, run, "checkpoint");
      }
    }
  }

  /** Reports every run as over, for a room that takes no more steps, even if its last one threw. */
  finishAll(room: Room): void {
    this.collectFinished(room);
    for (const run of liveRuns(room)) this.finish(room, run);
  }

  /** Reports every run as it stands, for a room that may go on in another process, or may not. */
  checkpointAll(room: Room): void {
    if (!room.isPublic) return;
    for (const run of liveRuns(room)) if (run.ticks > 0) this.report(room, run, "last checkpoint");
  }

  save(): SavedRuns {
    const waiting = [...this.waiting].filter(([seat]) => seat.seats.byId[seat.id] === seat);
    return {
      numbered: this.numbered,
      waiting: waiting.map(([{ player }, sequence]) => ({ player, sequence })),
    };
  }

  load({ numbered, waiting }: SavedRuns, directory: Directory): void {
    this.numbered = numbered;
    for (const { player, sequence } of waiting) {
      const seat = directory.of(player);
      if (!seat) throw new Error(`Cannot load the wait for record ${sequence}: it has no seat`);
      this.waiting.set(seat, sequence);
    }
  }

  /** The sequences of the runs whose players are connected, and so can hear their outcomes. */
  get awaited(): number[] {
    return [...this.waiting]
      .filter(([seat]) => seat.seats.byId[seat.id] === seat && seat.presence.state === "connected")
      .map(([, sequence]) => sequence);
  }

  /** The API has stored every record up to this sequence, except for the lost ones. */
  stored(
    throughSequence: number,
    lost?: Set<number>,
    outcomes: ReportResponse["outcomes"] = [],
  ): void {
    const encoded = new Map(
      outcomes.map(({ sequence, json }) => [sequence, encodeText(json)] as const)
        .filter(([, bytes]) => bytes.length <= OUTCOME_BYTES_MAX),
    );
    for (const [seat, sequence] of this.waiting) {
      if (sequence > throughSequence) return;
      this.waiting.delete(seat);
      tell(seat, { stored: !lost?.has(sequence), outcome: encoded.get(sequence) });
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
    const counts = run.ticks > 0 && room.isPublic;
    const sequence = counts ? this.report(room, run, "result") : 0;
    room.runNumbers[run.id] = 0;
    if (counts && sequence === 0) this.refused++;
    const seat = room.seats.byId[run.id];
    if (!seat) return;
    this.waiting.delete(seat);
    if (sequence > 0) this.waiting.set(seat, sequence);
    tell(seat, { stored: sequence > 0 ? undefined : false });
  }

  private report(
    room: Room,
    run: Run,
    as: "checkpoint" | "last checkpoint" | "result",
  ): number {
    const { kind, recordedTick, runNumbers, world } = room;
    const { id, score, kills, place, entrants, shares } = run;
    const record = {
      run: runNumbers[id] ||= ++this.numbered,
      final: as === "result",
      player: world.holders[id].key,
      mode: kind.mode,
      score,
      kills,
      durationMs: Math.min(DURATION_MS_MAX, Math.round(run.ticks * TICK_MS)),
      place,
      entrants,
      ...shares && { shares },
    };
    return this.queue(record, as !== "checkpoint" && run.fromTick <= recordedTick, room, run);
  }
}

/** The runs that players have under way in a room. */
function* liveRuns({ game, world: { holders, idLimit } }: Room): Iterable<Run> {
  for (let id = 0; id < idLimit; id++) {
    const run = game.liveRun(id);
    if (run && !holders[id].bot) yield run;
  }
}
