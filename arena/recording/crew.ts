import type { Room } from "../rooms/room.ts";
import { RECORDERS_MAX } from "../stream/viewer.ts";
import type { Run } from "../world/world.ts";
import { type Footage, Recorder } from "./recorder.ts";

/** For each mode. Past it, the long recordings of the lowest scores are shortened. */
export const LIVE_BYTES_MAX = 64 * 2 ** 20;
/** A start costs as much as a player's joining. */
const STARTS_PER_TICK_MAX = 4;
/** A run must lead the lowest recorded one by this much, or close rivals would swap at every tick. */
const TAKEOVER_LEAD = 1.2;

/**
 * The recorders of one mode, which follow its best live runs. No score ever falls, so a run that
 * is behind all of those will end behind them too, unless it first catches up and gets a recorder.
 */
export class Crew {
  /** By player. */
  readonly recorders = new Map<string, Recorder<Room>>();

  constructor(private readonly bytesMax = LIVE_BYTES_MAX) {}

  get bytes(): number {
    let bytes = 0;
    for (const recorder of this.recorders.values()) bytes += recorder.bytes;
    return bytes;
  }

  /** Call after each step, once the runs that it ended have been released. */
  tick(rooms: Room[], leastScore: number): void {
    for (const recorder of this.recorders.values()) {
      if (recorder.score < leastScore) this.dismiss(recorder);
      else recorder.tick();
    }
    for (let i = 0; i < STARTS_PER_TICK_MAX && this.startBest(rooms, leastScore); i++);
    while (this.bytes > this.bytesMax) this.freeMemory();
  }

  start(room: Room, run: Run, earlier?: Footage): void {
    const recorder = new Recorder(room, run, earlier);
    this.recorders.set(recorder.player, recorder);
  }

  /** The recorder of a run, if it has one. */
  of(room: Room, { id }: Run): Recorder<Room> | undefined {
    const recorder = this.recorders.get(room.world.holders[id].key);
    return recorder?.setting === room && recorder.id === id ? recorder : undefined;
  }

  /** Ends a recording, and returns it. */
  release(recorder: Recorder<Room>, run: Run, over: boolean): Footage {
    this.recorders.delete(recorder.player);
    return recorder.stop(run, over);
  }

  dismiss(recorder: Recorder<Room>): void {
    this.recorders.delete(recorder.player);
    recorder.discard();
  }

  /** Gives a recorder to the best run that has none, if that deserves one. */
  private startBest(rooms: Room[], leastScore: number): boolean {
    const last = this.recorders.size < RECORDERS_MAX ? undefined : this.lowest(0);
    let needed = last ? last.score * TAKEOVER_LEAD + 1 : leastScore;
    let best: [Room, Run] | undefined;
    for (const room of rooms) {
      const { game, world: { holders, idLimit, playedTicks, score } } = room;
      for (let id = 0; id < idLimit; id++) {
        if (score[id] < needed || playedTicks[id] === 0) continue;
        const { bot, key } = holders[id];
        const run = bot || this.recorders.has(key) ? undefined : game.liveRun(id);
        if (run) [best, needed] = [[room, run], run.score + 1];
      }
    }
    if (best && last) this.dismiss(last);
    if (best) this.start(...best);
    return best !== undefined;
  }

  /** Takes from the lowest recording that has more than an equal share. */
  private freeMemory(): void {
    const recorder = this.lowest(this.bytesMax / this.recorders.size)!;
    if (!recorder.shorten()) this.dismiss(recorder);
  }

  private lowest(leastBytes: number): Recorder<Room> | undefined {
    let lowest: Recorder<Room> | undefined;
    for (const recorder of this.recorders.values()) {
      const lower = !lowest || recorder.score < lowest.score;
      if (lower && recorder.bytes >= leastBytes) lowest = recorder;
    }
    return lowest;
  }
}
