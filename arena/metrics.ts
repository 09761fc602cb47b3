import { Counter, Gauge, Histogram, Registry } from "prom-client";
import { CLOSE_CODES } from "../protocol/wire/refusals.ts";
import type { Recordings } from "./recording/recordings.ts";
import { FATES, type Shelf } from "./recording/shelf.ts";
import type { Uploader } from "./recording/uploader.ts";
import type { Arena } from "./rooms/arena.ts";
import type { Gate, GateRefusal } from "./socket/gate.ts";
import { LOBBY_REFUSALS } from "./socket/lobby.ts";
import { isLate, TICK_BUDGET_MS } from "./rooms/pace.ts";
import type { Reporter } from "./report/reporter.ts";
import { cpuUs } from "./stats.ts";

const TICK_BUCKETS_MS = [1, 2, 4, 8, 12, 16, TICK_BUDGET_MS, 33, 50, 100, 250];

/** Prometheus metrics. A scrape only reads totals, so it costs the same however many play. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly ticks = new Histogram({
    ...this.described("tick_seconds", "How long ticks take, encoding and sending included"),
    buckets: TICK_BUCKETS_MS.map((ms) => ms / 1000),
  });
  private readonly lateTicks = new Counter(
    this.described("late_ticks_total", "Ticks that began more than one tick after their time"),
  );
  private readonly refusals = new Counter({
    ...this.described("refusals_total", "Connections that the arena refused or ended"),
    labelNames: ["reason"],
  });

  constructor() {
    // A series that first appears at 1 would show no increase.
    for (const reason of [...Object.keys(CLOSE_CODES), ...LOBBY_REFUSALS]) {
      this.refusals.inc({ reason }, 0);
    }
  }

  watch(arena: Arena, gate: Gate, reporter: Reporter): void {
    this.gauge("players", "Seats taken, by the connected and the dropped", () => arena.players);
    this.gauge("seats_max", "The most players", () => arena.seatsMax);
    this.gauge("rooms", "Open rooms", () => arena.rooms.length);
    this.gauge("private_rooms", "Open private rooms", () => arena.load.rooms.length);
    this.gauge("spectators", "Connections that only watch", () => arena.spectators);
    this.gauge("struggling", "1 while snapshots are slowed", () => +arena.pace.struggling);
    this.gauge("handshakes", "Connections not yet admitted or refused", () => gate.waiting);
    this.gauge("outbox_bytes", "Records waiting for the API", () => reporter.outboxBytes);
    this.gauge("recording", "0 while the outbox is full", () => +reporter.recording);
    this.gauge("reports_failing", "1 if the last report failed", () => +reporter.failing);
    this.gauge("resident_bytes", "Resident memory", () => Deno.memoryUsage().rss);
    this.gauge("heap_bytes", "JavaScript heap in use", () => Deno.memoryUsage().heapUsed);
    this.total("cpu_seconds_total", "Processor time", () => cpuUs() / 1e6);
    this.total("snapshots_total", "Snapshots sent", () => arena.sent.snapshots);
    this.total("snapshot_bytes_total", "Their bytes, without framing", () => arena.sent.bytes);
    this.total("replays_total", "Sockets passed to another machine", () => gate.replays);
    this.total("runs_refused_total", "Runs that found the outbox full", () => arena.runs.refused);
  }

  watchRecordings(recordings: Recordings, shelf: Shelf, uploader: Uploader): void {
    this.gauge("recorders", "Runs that are being recorded", () => recordings.live);
    this.gauge("recorder_bytes", "Their recordings so far", () => recordings.liveBytes);
    this.gauge("shelf_recordings", "Recordings waiting for the API", () => shelf.entries.length);
    this.gauge("shelf_bytes", "Their size", () => shelf.bytes);
    this.gauge("uploads_failing", "1 if the last upload failed", () => +uploader.failing);
    this.total("stills_total", "Top runs that ended with no recorder", () => recordings.stills);
    new Counter({
      ...this.described("recordings_total", "Recordings that have left the shelf"),
      labelNames: ["fate"],
      collect(): void {
        this.reset();
        for (const fate of FATES) this.inc({ fate }, shelf.fates[fate]);
      },
    });
  }

  recordTick(tookMs: number, lateMs: number): void {
    this.ticks.observe(tookMs / 1000);
    if (isLate(lateMs)) this.lateTicks.inc();
  }

  recordRefusal(reason: GateRefusal): void {
    this.refusals.inc({ reason });
  }

  async answer(request: Request): Promise<Response> {
    if (URL.parse(request.url)?.pathname !== "/metrics") return new Response(null, { status: 404 });
    const headers = { "content-type": this.registry.contentType };
    return new Response(await this.registry.metrics(), { headers });
  }

  private gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      ...this.described(name, help),
      collect(): void {
        this.set(read());
      },
    });
  }

  private total(name: string, help: string, read: () => number): void {
    new Counter({
      ...this.described(name, help),
      collect(): void {
        this.reset();
        this.inc(read());
      },
    });
  }

  private described(
    name: string,
    help: string,
  ): { name: string; help: string; registers: Registry[] } {
    return { name: `coil_${name}`, help, registers: [this.registry] };
  }
}
