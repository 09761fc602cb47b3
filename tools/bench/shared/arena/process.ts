// The real arena as a child process, on loopback, with its log and its counters in reach.
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import type { Reading } from "../../../../arena/stats.ts";
import {
  importTicketKey,
  signTicket,
  type TicketClaims,
} from "../../../../protocol/http/tickets.ts";
import type { Mode } from "../../../../protocol/modes/list.ts";
import { readPauseMs } from "./gc_trace.ts";

const ARENA_MAIN = fileURLToPath(new URL("../../../../arena/main.ts", import.meta.url));
const HEAP_PROBE = import.meta.resolve("./heap_probe.ts");

export interface ArenaProcess extends AsyncDisposable {
  url: string;
  port: number;
  boot: string;
  pid: number;
  /** Resolves once it has exited and its whole log has been read. */
  status: Promise<Deno.CommandStatus>;
  /** The latest entry so far of each event in its log. */
  log: Map<string, Record<string, string | number>>;
  /** Resolves at the next entry of this event. */
  logged(event: string): Promise<unknown>;
  /** An address with a ticket minted here, for a new player unless `claims` names one. */
  admit(claims?: Partial<TicketClaims>, nowMs?: number): Promise<string>;
  /** An address with a spectator's ticket. */
  admitSpectator(mode: Mode): Promise<string>;
  /** Whether its public port answers over HTTP. */
  isListening(): Promise<boolean>;
  read(): Promise<Reading>;
  /** How many ticks have begun more than a tick after their time. */
  lateTicks(): Promise<number>;
  /** Forces a full collection, and resolves to what is left: the heap and its buffers. */
  liveBytes(): Promise<number>;
  /** Every garbage collection's pause so far, if V8 was given `--trace-gc`. */
  pausesMs: number[];
  /** Does nothing if it has exited. */
  kill(signal: Deno.Signal): void;
}

/** `under` is a command to run the arena under. Disposing of it stops it, with its runs saved. */
export async function startArenaProcess(
  env: Record<string, string> & { COIL_TICKET_SECRET: string },
  under: string[] = [],
): Promise<ArenaProcess> {
  const key = await importTicketKey(env.COIL_TICKET_SECRET);
  const [command, ...args] = [...under, Deno.execPath(), "run", "-A"];
  const child = new Deno.Command(command, {
    args: [...args, "--v8-flags=--expose-gc", `--preload=${HEAP_PROBE}`, ARENA_MAIN],
    stdin: "piped",
    stdout: "piped",
    env: {
      COIL_HOST: "127.0.0.1",
      COIL_PORT: "0",
      COIL_STATS_PORT: "0",
      COIL_METRICS_PORT: "0",
      COIL_STOP_WITH_STDIN: "1",
      NO_PROXY: "*",
      ...env,
    },
  }).spawn();

  const events = new EventEmitter(), ended = new AbortController(), pausesMs: number[] = [];
  const log: ArenaProcess["log"] = new Map();
  createInterface({ input: Readable.from(child.stdout) })
    .on("line", (line) => {
      const pauseMs = readPauseMs(line);
      if (pauseMs !== undefined) return pausesMs.push(pauseMs);
      const entry = JSON.parse(line);
      log.set(entry.event, entry);
      events.emit(entry.event, entry);
    })
    .on("close", () => ended.abort());
  const logged = (event: string) =>
    once(events, event, { signal: ended.signal }).then(([entry]) => entry, () => {
      throw new Error(`The arena stopped before it logged "${event}"`);
    });

  let exited = false;
  const status = Promise.all([
    child.status.finally(() => exited = true),
    once(ended.signal, "abort"),
  ]).then(([status]) => status);

  const { port, statsPort, metricsPort, boot } = await logged("listening");
  const url = `ws://127.0.0.1:${port}/`;
  let minted = 0, stopped: Promise<unknown> | undefined;
  return {
    url,
    port,
    boot,
    pid: child.pid,
    status,
    log,
    logged,
    pausesMs,
    async admit(claims = {}, nowMs = Date.now()): Promise<string> {
      const guest = {
        player: crypto.randomUUID(),
        nickname: `Brave Otter${minted}`,
        skin: minted++ & 255,
      };
      const ticket = await signTicket(key, { ...guest, mode: "grow", boot, ...claims }, nowMs);
      return `${url}?ticket=${ticket}`;
    },
    admitSpectator: async (mode) =>
      `${url}?ticket=${await signTicket(key, { spectator: true, mode, boot }, Date.now())}`,
    isListening: () =>
      fetch(`http://127.0.0.1:${port}/healthz`).then((reply) => reply.text()).then(
        () => true,
        () => false,
      ),
    read: async () => (await fetch(`http://127.0.0.1:${statsPort}/`)).json(),
    async lateTicks(): Promise<number> {
      const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
      return Number(/^coil_late_ticks_total (\d+)$/m.exec(metrics)![1]);
    },
    async liveBytes(): Promise<number> {
      child.kill("SIGUSR2");
      return (await logged("collected")).liveBytes;
    },
    kill(signal): void {
      if (!exited) child.kill(signal);
    },
    async [Symbol.asyncDispose](): Promise<void> {
      await (stopped ??= child.stdin.close().then(() => child.status));
    },
  };
}
