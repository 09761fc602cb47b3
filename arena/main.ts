// One arena process, set up by the environment.
import { TICK_HZ } from "../protocol/motion/motion.ts";
import { importTicketKey } from "../protocol/http/tickets.ts";
import { runLoop, systemClock } from "./loop.ts";
import { Metrics } from "./metrics.ts";
import { roomKinds } from "./modes/list.ts";
import { Gate } from "./socket/gate.ts";
import { CLOSE_TIMEOUT_MS } from "./socket/limits.ts";
import { HANDSHAKES_PER_TICK } from "./socket/lobby.ts";
import { openSockets } from "./socket/sockets.ts";
import { isLate } from "./rooms/pace.ts";
import { logFatal, readOpenFilesMax, Stopping } from "./process.ts";
import { Recordings } from "./recording/recordings.ts";
import { Shelf } from "./recording/shelf.ts";
import { Uploader } from "./recording/uploader.ts";
import { claimHome } from "./report/home.ts";
import { log } from "./report/log.ts";
import { Reporter } from "./report/reporter.ts";
import { loadOrStartAfresh, openAtSamePort, shutDown } from "./restart.ts";
import { discardSave } from "./rooms/save_file.ts";
import { publicUrl, readSettings, type Settings } from "./settings.ts";
import { Stats } from "./stats.ts";

/** Beyond one for each seat, so that strangers can come while every player reconnects. */
const WAITING_SPARE = 1000;
/**
 * Once Deno has run out of files it never accepts again, so the gate leaves this many. They are for
 * the arena's own, and for connections that are being turned away, which Deno accepts 128 at a time.
 */
const FILES_SPARE = 512;

/** Resolves to the exit code. */
async function run(settings: Settings): Promise<number> {
  const stopping = new Stopping(settings.COIL_STOP_WITH_STDIN);
  const openFiles = await readOpenFilesMax() ?? settings.COIL_OPEN_FILES ?? null;
  const sockets = openSockets(settings.COIL_SOCKETS);
  // The calls that are loaded go on working, and no other native code can be loaded.
  Deno.permissions.revokeSync({ name: "ffi" });
  const host = settings.COIL_HOST, seatsMax = settings.COIL_SEATS_MAX;
  const seed = settings.COIL_SEED ?? Math.floor(Math.random() * 2 ** 31);
  const kinds = roomKinds({
    seatsMax,
    bots: settings.COIL_BOTS,
    areaPerSnakeM2: settings.COIL_AREA_PER_SNAKE_M2,
    startLengthsMm: settings.COIL_START_LENGTHS_M,
    roundSeconds: settings.COIL_ROUND_SECONDS,
  });
  const ticketKey = await importTicketKey(settings.COIL_TICKET_SECRET);
  const home = await claimHome(settings.COIL_OUTBOX_DIR);
  const { arena, save } = loadOrStartAfresh(home, {
    kinds,
    seatsMax,
    spectatorsMax: settings.COIL_SPECTATORS_MAX,
    privateRoomsMax: settings.COIL_PRIVATE_ROOMS_MAX,
    seed,
    report(record, owed, room, run): number {
      const sequence = reporter.add(record, owed);
      recordings.noteRecord(record, sequence, room, run);
      return sequence;
    },
  });
  const boot = save?.boot ?? crypto.randomUUID();
  const metrics = new Metrics();
  const healthCheck = Promise.withResolvers<void>();

  const gate = await openAtSamePort(home, settings.COIL_PORT, (port) =>
    Gate.open({
      host,
      port,
      boot,
      sockets,
      machine: settings.FLY_MACHINE_ID,
      waitingMax: seatsMax + WAITING_SPARE,
      socketsMax: openFiles ? Math.max(openFiles - FILES_SPARE, openFiles / 2) : undefined,
      ticketKey,
      savedTickets: save?.tickets,
      now: Date.now,
      join: (ticket, link) => arena.join(ticket, link),
      watch: (ticket, link) => arena.watch(ticket, link),
      resume: (token, link) => arena.resume(token, link),
      leave: (token) => arena.leave(token),
      onRefusal: (reason) => metrics.recordRefusal(reason),
      onHealthCheck: healthCheck.resolve,
    }));
  const url = publicUrl(settings, gate.port), region = settings.COIL_REGION ?? settings.FLY_REGION;
  const api = { apiUrl: settings.COIL_API_URL, secret: settings.COIL_REPORT_SECRET };
  const reporter: Reporter = await Reporter.open({
    ...api,
    home,
    outboxBytesMax: settings.COIL_OUTBOX_BYTES_MAX,
    boot,
    saved: save?.reporter,
    url,
    // Fly's proxy routes nothing to a machine until it has passed a health check.
    reachable: settings.FLY_MACHINE_ID ? healthCheck.promise : undefined,
    region,
    modes: kinds.map(({ mode }) => mode),
    load: () => arena.load,
    onStored: (sequence, lost, outcomes) => arena.runs.stored(sequence, lost, outcomes),
    outcomesWanted: () => arena.runs.awaited,
    onChange: (change, cursor) => arena.applyChange(change, cursor),
    onEviction: (eviction) => arena.evict(eviction),
  });
  const shelf = await Shelf.open(home.dir), { bars } = reporter;
  const recordings = new Recordings({ boot, rooms: arena.rooms, shelf, bars, now: Date.now });
  const stats = new Stats(arena, recordings);
  const metricsPort = serve(host, settings.COIL_METRICS_PORT, (request) => metrics.answer(request));
  const statsPort = serve("127.0.0.1", settings.COIL_STATS_PORT, () => Response.json(stats.read()));

  // Only now, so that a start that fails on a port or a setting leaves the save for the next try.
  discardSave(home.dir);
  await recordings.resume();
  const uploader = new Uploader(shelf, api, reporter);
  metrics.watch(arena, gate, reporter);
  metrics.watchRecordings(recordings, shelf, uploader);
  const stopLoop = runLoop(systemClock, () => {
    arena.setRecording(reporter.recording);
    arena.tick();
    recordings.tick();
  }, (tookMs, lateMs) => {
    const { pace } = arena, was = pace.struggling;
    gate.tick(isLate(lateMs));
    stats.recordTick(tookMs);
    metrics.recordTick(tookMs, lateMs);
    pace.record(tookMs, lateMs, arena.sendMs);
    if (pace.struggling !== was) {
      log(was ? "recovered" : "struggling", { seats: arena.players });
    }
  }, () => sockets.read());
  const ports = { port: gate.port, metricsPort, statsPort };
  log("listening", {
    url,
    region,
    ...ports,
    sockets: settings.COIL_SOCKETS,
    boot,
    seed,
    openFiles,
  });
  const needed = filesNeeded(seatsMax);
  if (openFiles && openFiles < needed) log("open_files_low", { openFiles, needed });

  const ending = await stopping.requested;
  stopLoop();
  await shutDown({ home, boot, arena, gate, reporter, recordings, uploader }, ending);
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

try {
  Deno.exit(await run(readSettings((name) => Deno.env.get(name))));
} catch (error) {
  logFatal("failed", error);
  Deno.exit(1);
}
