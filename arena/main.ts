// One arena process, set up by the environment.
import { setFlagsFromString } from "node:v8";
import { TICK_HZ } from "../protocol/motion/motion.ts";
import { importTicketKey } from "../protocol/http/tickets.ts";
import { Arena } from "./rooms/arena.ts";
import { runLoop, systemClock } from "./loop.ts";
import { Metrics } from "./metrics.ts";
import { growRooms, mergeRooms, type RoomKind } from "./modes/list.ts";
import { CLOSE_TIMEOUT_MS, Gate } from "./socket/gate.ts";
import { HANDSHAKES_PER_TICK } from "./socket/lobby.ts";
import { isLate } from "./rooms/pace.ts";
import { logFatal, readOpenFilesMax, Stopping } from "./process.ts";
import { log } from "./report/log.ts";
import { CHECKPOINT_SCORE_MIN, Reporter } from "./report/reporter.ts";
import { publicUrl, readSettings, type Settings } from "./settings.ts";
import { Stats } from "./stats.ts";
import { GROW_DEFAULTS } from "./modes/grow/rules.ts";
import { MERGE_DEFAULTS } from "./modes/merge/rules.ts";

/** The last part of COIL_DRAIN_SECONDS: two seconds to deliver the last runs, and one to spare. */
const EXIT_SECONDS = 3;
/** Beyond one for each seat, so that strangers can come while every player reconnects. */
const WAITING_SPARE = 1000;
/** While draining, runs are reported this often, so that their players hear before they go. */
const DRAIN_REPORT_TICKS = TICK_HZ / 2;

function roomKinds(settings: Settings): RoomKind[] {
  const bots = settings.COIL_BOTS, areaPerSnakeM2 = settings.COIL_AREA_PER_SNAKE_M2;
  return [
    growRooms(settings.COIL_SEATS_MAX, {
      bots: bots ?? GROW_DEFAULTS.bots,
      areaPerSnakeM2: areaPerSnakeM2 ?? GROW_DEFAULTS.areaPerSnakeM2,
      startLengthsMm: settings.COIL_START_LENGTHS_M,
    }),
    mergeRooms({
      bots: bots ?? MERGE_DEFAULTS.bots,
      areaPerSnakeM2: areaPerSnakeM2 ?? MERGE_DEFAULTS.areaPerSnakeM2,
      roundTicks: settings.COIL_ROUND_SECONDS * TICK_HZ,
    }),
  ];
}

/** Resolves to the exit code. */
async function run(settings: Settings): Promise<number> {
  const stopping = new Stopping(settings.COIL_STOP_WITH_STDIN);
  const boot = crypto.randomUUID(), host = settings.COIL_HOST, seatsMax = settings.COIL_SEATS_MAX;
  const seed = settings.COIL_SEED ?? Math.floor(Math.random() * 2 ** 31);
  const kinds = roomKinds(settings);
  const arena: Arena = new Arena({
    kinds,
    seatsMax,
    seed,
    checkpointScores: CHECKPOINT_SCORE_MIN,
    report: (record, owed) => reporter.add(record, owed),
  });
  const stats = new Stats(arena), metrics = new Metrics();

  const gate = await Gate.open({
    host,
    port: settings.COIL_PORT,
    boot,
    machine: settings.FLY_MACHINE_ID,
    waitingMax: seatsMax + WAITING_SPARE,
    ticketKey: await importTicketKey(settings.COIL_TICKET_SECRET),
    now: Date.now,
    join: (ticket, link) => arena.join(ticket, link),
    resume: (token, link) => arena.resume(token, link),
    leave: (token) => arena.leave(token),
    onRefusal: (reason) => metrics.recordRefusal(reason),
  });
  const url = publicUrl(settings, gate.port), region = settings.COIL_REGION ?? settings.FLY_REGION;
  const reporter = await Reporter.open({
    apiUrl: settings.COIL_API_URL,
    secret: settings.COIL_REPORT_SECRET,
    outboxDir: settings.COIL_OUTBOX_DIR,
    outboxBytesMax: settings.COIL_OUTBOX_BYTES_MAX,
    boot,
    url,
    region,
    modes: kinds.map(({ mode }) => mode),
    load: () => ({
      players: arena.players,
      seatsMax,
      admitting: !arena.noRoom,
      draining: arena.draining,
    }),
    onSaved: (sequence, lost) => arena.runs.saved(sequence, lost),
    onChange: (change, cursor) => arena.applyChange(change, cursor),
    onEviction: (eviction) => arena.evict(eviction),
  });
  metrics.watch(arena, gate, reporter);
  const metricsPort = serve(host, settings.COIL_METRICS_PORT, (request) => metrics.answer(request));
  const statsPort = serve("127.0.0.1", settings.COIL_STATS_PORT, () => Response.json(stats.read()));
  const openFiles = await readOpenFilesMax() ?? settings.COIL_OPEN_FILES ?? null;

  const stopLoop = runLoop(systemClock, () => {
    arena.setRecording(reporter.recording);
    arena.tick();
    if (!arena.draining) return;
    if (arena.players === 0) stopping.stop();
    else if (arena.runs.awaited && arena.ticks % DRAIN_REPORT_TICKS === 0) reporter.announce();
  }, (tookMs, lateMs) => {
    const { pace } = arena, was = pace.struggling;
    gate.tick(isLate(lateMs));
    stats.recordTick(tookMs);
    metrics.recordTick(tookMs, lateMs);
    pace.record(tookMs, lateMs, arena.sendMs);
    if (pace.struggling !== was) {
      log(was ? "recovered" : "struggling", { seats: arena.players });
    }
  });
  log("listening", { url, region, port: gate.port, metricsPort, statsPort, boot, seed, openFiles });
  const needed = filesNeeded(seatsMax);
  if (openFiles && openFiles < needed) log("open_files_low", { openFiles, needed });

  stopping.draining.then(() => {
    const seconds = settings.COIL_DRAIN_SECONDS - EXIT_SECONDS;
    log("draining", { seats: arena.players, seconds: settings.COIL_DRAIN_SECONDS });
    arena.startDrain(seconds * TICK_HZ);
    reporter.announce();
    // The drain counts ticks, which can fall behind the clock.
    setTimeout(stopping.stop, seconds * 1000);
    setTimeout(giveUp, settings.COIL_DRAIN_SECONDS * 1000 - 200);
  });

  await stopping.stopped;
  stopLoop();
  try {
    arena.close();
  } finally {
    await Promise.all([reporter.close(), gate.close()]);
  }
  log("stopped");
  return stopping.exitCode;
}

/** A socket for each seat, and for each connection that waits or is being refused. */
function filesNeeded(seatsMax: number): number {
  return 2 * seatsMax + WAITING_SPARE + HANDSHAKES_PER_TICK * TICK_HZ * CLOSE_TIMEOUT_MS / 1000;
}

/** Returns the port that it listens on, if it was given one. */
function serve(
  hostname: string,
  port: number | undefined,
  answer: Deno.ServeHandler,
): number | undefined {
  if (port !== undefined) {
    return Deno.serve({ hostname, port, onListen: () => {} }, answer).addr.port;
  }
}

function giveUp(): never {
  logFatal("stop_overdue", "The arena did not stop within COIL_DRAIN_SECONDS");
  Deno.exit(1);
}

// Each socket holds its last message's lists until the next message, so V8 takes such lists for
// long-lived and puts them in the old heap. Dead ones there keep their buffers alive, which made
// scavenges three times as long and brought on a full collection every few seconds.
setFlagsFromString("--no-allocation-site-pretenuring");

try {
  Deno.exit(await run(readSettings((name) => Deno.env.get(name))));
} catch (error) {
  logFatal("failed", error);
  Deno.exit(1);
}
