import type { RunRecord } from "../../protocol/http/reports.ts";
import { type Mode, MODE_NAMES } from "../../protocol/modes/list.ts";
import type { Bars } from "../report/bars.ts";
import type { Room } from "../rooms/room.ts";
import type { Run } from "../world/world.ts";
import { Crew } from "./crew.ts";
import { RANKS_KEPT } from "./ranking.ts";
import { Recorder } from "./recorder.ts";
import type { Shelf } from "./shelf.ts";

export interface RecordingsOptions {
  boot: string;
  /** The arena's own list, as it changes. */
  rooms: readonly Room[];
  shelf: Shelf;
  bars: Bars;
  now(): number;
  liveBytesMax?: number;
}

interface Result {
  record: RunRecord;
  /** Its place in the outbox, or 0 if it could not be kept. */
  sequence: number;
  room: Room;
  run: Run;
}

/** Records an arena's runs that are heading for the top of a board, and shelves those that get there. */
export class Recordings {
  /** How many runs were shelved with only their last moment. */
  stills = 0;
  /** The time that its ticks have taken. */
  spentMs = 0;
  private readonly crews: Map<Mode, Crew>;
  /** The runs that have ended in this tick. */
  private readonly results: Result[] = [];

  constructor(private readonly options: RecordingsOptions) {
    this.crews = new Map(MODE_NAMES.map((mode) => [mode, new Crew(options.liveBytesMax)]));
  }

  /** How many runs are being recorded. */
  get live(): number {
    return this.crews.values().reduce((sum, { recorders }) => sum + recorders.size, 0);
  }

  get liveBytes(): number {
    return this.crews.values().reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** Call with every record that goes to the outbox. */
  noteRecord(record: RunRecord, sequence: number, room: Room, run: Run): void {
    if (record.final) this.results.push({ record, sequence, room, run });
  }

  /** Call after each of the arena's ticks. It touches only memory. */
  tick(): void {
    const startMs = performance.now(), nowMs = this.options.now();
    this.shelveResults(nowMs);
    for (const [mode, crew] of this.crews) {
      const rooms = this.options.rooms.filter((room) => room.isPublic && room.kind.mode === mode);
      if (rooms.length > 0) crew.tick(rooms, this.bar(mode, nowMs) * rooms[0].kind.promisingShare);
    }
    this.spentMs += performance.now() - startMs;
  }

  /**
   * Call once the arena has closed, or has been saved. Each run that goes on is shelved as its last
   * checkpoint has it, which is how it counts if the next process does not take it up.
   */
  stop(): void {
    const { boot, now, shelf } = this.options, endedAtMs = now();
    this.shelveResults(endedAtMs);
    for (const [mode, crew] of this.crews) {
      for (const recorder of crew.recorders.values()) {
        const { id, player, setting: { game, runNumbers } } = recorder, run = game.liveRun(id)!;
        const label = { boot, run: runNumbers[id], sequence: 0, player, mode, endedAtMs };
        shelf.put({ ...label, score: run.score }, crew.release(recorder, run, false));
      }
    }
  }

  /** Call before the first tick. It takes the recordings of runs that go on back from the shelf. */
  async resume(): Promise<void> {
    const { boot, rooms, shelf } = this.options;
    for (const entry of shelf.entries.filter((entry) => entry.boot === boot)) {
      const room = rooms.find(({ runNumbers }) => runNumbers.includes(entry.run));
      const run = room?.game.liveRun(room.runNumbers.indexOf(entry.run));
      if (!room || !run) continue;
      this.crews.get(entry.mode)!.start(room, run, await shelf.read(entry));
      shelf.remove(entry);
    }
  }

  private bar(mode: Mode, nowMs: number): number {
    const { bars, shelf } = this.options;
    return Math.max(bars.of(mode, nowMs), shelf.bar(mode, nowMs));
  }

  private shelveResults(nowMs: number): void {
    const { bars, boot, shelf } = this.options, shelved = new Map<Mode, number>();
    const results = this.results.splice(0).sort((a, b) => b.run.score - a.run.score);
    for (const { record: { mode, player, run: number, score }, sequence, room, run } of results) {
      const crew = this.crews.get(mode)!, recorder = crew.of(room, run);
      const ahead = shelved.get(mode) ?? 0;
      if (sequence === 0 || score < this.bar(mode, nowMs) || ahead === RANKS_KEPT) {
        if (recorder) crew.dismiss(recorder);
        continue;
      }
      if (!recorder) this.stills++;
      const footage = recorder
        ? crew.release(recorder, run, true)
        : new Recorder(room, run).stop(run, true);
      shelf.put({ boot, run: number, sequence, player, mode, score, endedAtMs: nowMs }, footage);
      shelved.set(mode, ahead + 1);
    }
    if (shelved.size > 0) shelf.trim((mode) => bars.of(mode, nowMs), nowMs);
  }
}
