import process from "node:process";
import type { Recordings } from "./recording/recordings.ts";
import type { Arena } from "./rooms/arena.ts";
import { Life } from "./world/world.ts";

export const TICK_BUCKETS_PER_MS = 10;
/** The last bucket takes every tick of 200 ms or more. */
const TICK_BUCKETS = 200 * TICK_BUCKETS_PER_MS;
/** A body of this length counts as long. */
const LONG_MM = 100_000;

/** Counts run from the start, so two readings give the figures for the time between them. */
export interface Reading {
  atMs: number;
  cpuUs: number;
  rssBytes: number;
  heapBytes: number;
  ticks: number;
  /** How many ticks took each tenth of a millisecond, encoding and sending included. */
  tickBuckets: number[];
  struggling: boolean;
  snapshots: number;
  bytes: number;
  known: number;
  /** The time in ticks, and the parts of it that went on encoding and on sending. */
  tickMs: number;
  encodeMs: number;
  sendMs: number;
  /** The part that went on recording, and how many runs are being recorded now. */
  recordMs: number;
  recorders: number;
  rooms: number;
  seats: number;
  alive: number;
  bodyMm: number;
  longBodies: number;
}

export function cpuUs(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/** What an operator or a benchmark can read of a running arena. */
export class Stats {
  private readonly tickBuckets = new Float64Array(TICK_BUCKETS);
  private tickMs = 0;

  constructor(private readonly arena: Arena, private readonly recordings: Recordings) {}

  recordTick(tookMs: number): void {
    this.tickMs += tookMs;
    this.tickBuckets[Math.min(TICK_BUCKETS - 1, Math.floor(tookMs * TICK_BUCKETS_PER_MS))]++;
  }

  read(): Reading {
    const { pace, players, rooms, sent, ticks } = this.arena;
    const { rss, heapUsed } = Deno.memoryUsage();
    let alive = 0, bodyMm = 0, longBodies = 0;
    for (const { world: { bodies, idLimit, life } } of rooms) {
      for (let id = 0; id < idLimit; id++) {
        if (life[id] !== Life.alive) continue;
        alive++;
        bodyMm += bodies.bodyMm[id];
        if (bodies.bodyMm[id] >= LONG_MM) longBodies++;
      }
    }
    return {
      atMs: performance.now(),
      cpuUs: cpuUs(),
      rssBytes: rss,
      heapBytes: heapUsed,
      ticks,
      tickBuckets: [...this.tickBuckets],
      struggling: pace.struggling,
      tickMs: this.tickMs,
      ...sent,
      recordMs: this.recordings.spentMs,
      recorders: this.recordings.live,
      rooms: rooms.length,
      seats: players,
      alive,
      bodyMm,
      longBodies,
    };
  }
}
