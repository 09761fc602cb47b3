// What every scenario has: arenas that report to the backend, and guests who play in them.
import { globSync } from "node:fs";
import { decodeJwt } from "jose";
import type { PlayResponse } from "../../../protocol/http/play.ts";
import type { GuestResponse } from "../../../protocol/http/profile.ts";
import { type ArenaProcess, startArenaProcess } from "../shared/arena/process.ts";
import type { Outcome } from "../benchmark.ts";
import { Crowd } from "../shared/crowd/crowd.ts";
import type { ToldRun } from "../shared/crowd/run_log.ts";
import { sum, tickQuantileMs } from "../figures.ts";
import { Player } from "../shared/crowd/player.ts";
import { until } from "../../testing/until.ts";
import { LinuxNetwork } from "../shared/network/linux_network.ts";
import { portableNetwork } from "../shared/network/network.ts";
import { areaPerSnakeM2, type LoadMode } from "../shared/workload.ts";
import { audit, type Verdict } from "./audit.ts";
import type { Backend } from "./backend.ts";
import { Ledger } from "./ledger.ts";

export type Size = {
  players: number;
  /** How long an outage lasts. Other scenarios take a share of it. */
  seconds: number;
  kills: number;
  seed: number;
};

export type Scenario = (testbed: Testbed) => Promise<void>;

/** One guest in this many plays Merge. */
const MERGE_EVERY = 5;
/** An arena's default. */
const SEATS_MIN = 3000;
const CALLS_AT_ONCE = 64;
/** For checks that go through every guest, and so take time from the crowd. */
export const POLL_MS = 100;

export class Guest extends Player {
  readonly id: string;
  /** Hears when the arena ends the link. */
  onSentAway: (() => void) | undefined;

  constructor(
    crowd: Crowd,
    mode: LoadMode,
    private readonly backend: Backend,
    readonly token: string,
  ) {
    super(crowd, mode);
    this.id = decodeJwt(token).sub!;
  }

  /** One try at getting a seat by way of the API. Resolves to whether it has one. */
  async play(): Promise<boolean> {
    const answer = await this.backend.post<PlayResponse>("/play", this.token, { mode: this.mode })
      .catch(() => undefined);
    return answer !== undefined && !await this.join(answer.url);
  }
}

export class Testbed {
  /**
   * Thousands of ordinary clients would leave this process no time to decode their streams. Every
   * turn waits on a timer, since the API reaches the database through this process too.
   */
  readonly crowd = new Crowd(Deno.build.os === "linux" ? new LinuxNetwork(1) : portableNetwork);
  readonly guests: Guest[] = [];
  readonly ledger: Ledger;
  readonly figures: Outcome["figures"] = {};
  private readonly faults: string[] = [];
  private readonly arenas: ArenaProcess[] = [];
  /** Its arenas use this one after the other. */
  readonly outboxDir = Deno.makeTempDirSync({ prefix: "coil-faults-" });
  /** The reasons for which a guest's connection may end just now. */
  private expected: string[] = [];

  private constructor(readonly backend: Backend, readonly size: Size) {
    this.ledger = new Ledger(backend);
  }

  static async run(scenario: Scenario, backend: Backend, size: Size): Promise<Outcome> {
    const testbed = new Testbed(backend, size);
    try {
      await testbed.enrol();
      await scenario(testbed);
    } catch (error) {
      testbed.faults.push(error instanceof Error ? error.message : String(error));
    } finally {
      testbed.crowd.stop();
      for (const arena of testbed.arenas) await arena[Symbol.asyncDispose]();
      await Deno.remove(testbed.outboxDir, { recursive: true });
    }
    const kinds = Map.groupBy([...testbed.faults, ...testbed.crowd.faults], (fault) => fault);
    const faults = [...kinds].map(([fault, { length }]) => `${fault} (${length}×)`);
    return { figures: testbed.figures, faults };
  }

  /** Short, so that rounds end during every outage. */
  get roundSeconds(): number {
    return Math.max(5, Math.round(this.size.seconds / 3));
  }

  get runs(): ToldRun[] {
    return this.guests.flatMap(({ runLog }) => runLog.runs);
  }

  check(holds: boolean, fault: string): void {
    if (!holds) this.faults.push(fault);
  }

  async startArena(env: Record<string, string> = {}): Promise<ArenaProcess> {
    const { players, seed } = this.size;
    const arena = await startArenaProcess({
      ...this.backend.arenaEnv,
      COIL_OUTBOX_DIR: this.outboxDir,
      // An arena keeps some of its seats for friends, and the API sends no stranger to those.
      COIL_SEATS_MAX: `${Math.max(SEATS_MIN, 2 * players)}`,
      COIL_SEED: `${seed + this.arenas.length}`,
      COIL_AREA_PER_SNAKE_M2: `${areaPerSnakeM2(players)}`,
      // Half of the runs are worth a checkpoint from the start.
      COIL_START_LENGTHS_M: "2,16",
      COIL_ROUND_SECONDS: `${this.roundSeconds}`,
      ...env,
    });
    this.arenas.push(arena);
    return arena;
  }

  /** Gets a seat for each guest who has none, unless `giveUp` aborts first. */
  async seatGuests(giveUp?: AbortSignal): Promise<void> {
    await inParallel(
      this.guests.filter((guest) => !guest.connected),
      (guest) => until(async () => giveUp?.aborted || await guest.play(), "a seat", 1000),
    );
  }

  /** Runs `task`, which may end guests' connections for these reasons. */
  async closing(reasons: string[], task: () => Promise<unknown>): Promise<void> {
    this.expected = reasons;
    await task();
    this.expected = [];
  }

  /** Stops an arena for good, which ends its runs. */
  stop(arena: ArenaProcess): Promise<void> {
    return this.closing(["shutting_down"], async () => {
      arena.kill("SIGINT");
      this.check((await arena.status).success, "The arena exited with an error");
      await this.untilUnseated();
    });
  }

  untilUnseated(): Promise<unknown> {
    return until(() => this.crowd.clients.length === 0, "every connection to end");
  }

  untilSighted(): Promise<unknown> {
    return until(
      () => this.crowd.clients.every(({ sighted }) => sighted),
      "everyone's first snapshot",
    );
  }

  /** Waits until one more run ends. */
  untilNextEnd(): Promise<unknown> {
    return this.untilNext("end", ({ result }) => result !== undefined);
  }

  /** Waits until some guest is told "saved" of a run that has yet to end. */
  untilNextSave(): Promise<unknown> {
    return this.untilNext("be saved", ({ saved }) => saved === true);
  }

  /** Notes that the arena was killed, so each run that it had not told as saved may be cut short. */
  markCrashed(): void {
    // Records are stored in order, so "saved" vouches for a player's earlier runs too.
    for (const { runLog: { runs } } of this.guests) {
      for (const run of runs.slice(runs.findLastIndex(({ saved }) => saved) + 1)) {
        run.crashed = true;
      }
    }
  }

  /** Runs `task`, and notes how the arena and its guests fared meanwhile. */
  async measure(arena: ArenaProcess, task: () => Promise<void>): Promise<void> {
    const lateBefore = await arena.lateTicks(),
      first = await arena.read(),
      { clients } = this.crowd;
    this.crowd.resetCounts();
    await task();
    const counts = clients.map(({ snapshots }) => snapshots);
    const last = await arena.read(), seconds = (last.atMs - first.atMs) / 1000;
    Object.assign(this.figures, {
      seconds,
      ticks_per_s: (last.ticks - first.ticks) / seconds,
      late_ticks: await arena.lateTicks() - lateBefore,
      tick_p99_ms: tickQuantileMs(first, last, 0.99),
      tick_max_ms: tickQuantileMs(first, last, 1),
      snapshots_per_s: sum(counts, (count) => count) / counts.length / seconds,
      worst_snapshots_per_s: Math.min(...counts) / seconds,
    });
  }

  /** Stops the last arena, and compares every guest's run log with the database. */
  async finish(arena: ArenaProcess): Promise<Verdict> {
    await this.stop(arena);
    // An arena that is stopping has only moments to deliver, and leaves the rest to its successor.
    if (arena.log.has("runs_left_in_outbox")) {
      const successor = await this.startArena();
      const batches = () => globSync("[0-9]*.jsonl", { cwd: this.outboxDir });
      await until(() => batches().length === 0, "the outbox to empty");
      return this.finish(successor);
    }
    await this.ledger.closeSilentRuns();

    const accounts = await this.ledger.accounts(), { runs } = this;
    const verdicts = this.guests.map(({ id, mode, runLog }) =>
      audit(mode, runLog, accounts.get(id)!)
    );
    const verdict = {
      faults: verdicts.flatMap(({ faults }) => faults),
      checkpointAgesMs: verdicts.flatMap(({ checkpointAgesMs }) => checkpointAgesMs),
      forfeited: sum(verdicts, ({ forfeited }) => forfeited),
    };
    for (const fault of verdict.faults) this.faults.push(fault);
    Object.assign(this.figures, {
      runs_seen: runs.length,
      runs_told_saved: runs.filter(({ saved }) => saved).length,
      runs_stored: sum([...accounts.values()], ({ totals }) => totals.runs),
    });
    return verdict;
  }

  /** The same, where no run may have been lost. */
  async finishWhole(arena: ArenaProcess): Promise<void> {
    await this.finish(arena);
    this.check(!this.runs.some(({ saved }) => saved === false), "A run was told as lost");
  }

  private untilNext(what: string, holds: (run: ToldRun) => boolean): Promise<unknown> {
    const over = new Set(this.runs.filter(({ result }) => result));
    return until(
      () => this.runs.some((run) => holds(run) && !over.has(run)),
      `a run to ${what}`,
      POLL_MS,
    );
  }

  private async enrol(): Promise<void> {
    const modes = Array.from(
      { length: this.size.players },
      (_, index): LoadMode => (index + 1) % MERGE_EVERY === 0 ? "merge" : "grow",
    );
    await inParallel(modes, async (mode) => {
      const { token } = await this.backend.post<GuestResponse>("/guests");
      const guest = new Guest(this.crowd, mode, this.backend, token);
      guest.onClosed = (reason) => {
        this.check(this.expected.includes(reason), `A guest was closed: ${reason}`);
        guest.onSentAway?.();
      };
      this.guests.push(guest);
      this.ledger.follow(guest.id);
    });
  }
}

async function inParallel<Item>(
  items: Item[],
  task: (item: Item) => Promise<unknown>,
): Promise<void> {
  const queue = items.values();
  await Promise.all(Array.from({ length: CALLS_AT_ONCE }, async () => {
    for (const item of queue) await task(item);
  }));
}
