import {
  type ArenaStatus,
  BATCH_RECORDS_MAX,
  OUTCOMES_MAX,
  type ReportedRun,
} from "../../../protocol/http/reports.ts";
import { PROTOCOL_VERSION } from "../../../protocol/wire/version.ts";
import { CHECKPOINT_SCORE_MIN, type LoadMode } from "../shared/workload.ts";
import type { Call, Service } from "./service.ts";

const CHECKPOINT_MS = 8_000;
const LIVE_RUNS = 1_000;
const MEDIAN_SCORES: Record<LoadMode, number> = { grow: 100, merge: 400 };
const TRIES_MAX = 5;
/** One run in this many looks fed, and so is a suspect for the moderators. */
const FED_EVERY = 10;
const FED = { newGuests: 0, repeatVictims: 80, sameAddress: 0, any: 80 };

type Draft = Omit<ReportedRun, "sequence" | "endedAtMs">;

/** Nearly log-normal, and so with a long tail of great runs. */
function drawScore(mode: LoadMode): number {
  const deviations = 2 * (Math.random() + Math.random() + Math.random()) - 3;
  return Math.round(MEDIAN_SCORES[mode] * Math.exp(0.75 * deviations));
}

/** Stands in for an arena: it invents runs and reports them, as the reporter would. */
export class FakeArena {
  finished = 0;
  checkpoints = 0;
  retries = 0;
  /** While true, `/play` sends nobody here. */
  draining = false;
  readonly #boot = crypto.randomUUID();
  readonly #home = crypto.randomUUID();
  /** Each live run's records still to come, the last first. */
  readonly #live: Draft[][] = Array.from({ length: LIVE_RUNS }, () => []);
  #sequence = 0;
  #runs = 0;

  constructor(
    readonly service: Pick<Service, "call" | "reportSecret">,
    readonly mode: LoadMode,
    public players: string[],
  ) {}

  get status(): ArenaStatus {
    return {
      home: this.#home,
      boot: this.#boot,
      url: "ws://127.0.0.1:9001/",
      modes: [this.mode],
      protocol: PROTOCOL_VERSION,
      players: LIVE_RUNS,
      seatsMax: 2 * LIVE_RUNS,
      spectatorsMax: LIVE_RUNS,
      admitting: true,
      draining: this.draining,
      sentAtMs: Date.now(),
    };
  }

  /** A report of only the arena's status. */
  report(): Call {
    return this.#report({});
  }

  /** A report of new runs whose players wait for their outcomes. The caller sends it, once. */
  resultsReport(count: number): Call {
    return this.#reportOf(this.#newResults(count), OUTCOMES_MAX);
  }

  /** Reports the next record of each live run. A run that has ended is replaced. */
  reportLive(): Promise<void> {
    return this.#send(
      this.#live.map((records) => {
        if (records.length === 0) records.push(...this.#newRun());
        return records.pop()!;
      }),
      OUTCOMES_MAX,
    );
  }

  /** Reports the result of every live run. */
  finishLive(): Promise<void> {
    return this.#send(this.#live.flatMap((records) => records.splice(0).slice(0, 1)));
  }

  /** Reports runs that had no checkpoints, and whose players have left. */
  async reportResults(count: number): Promise<void> {
    for (; count > 0; count -= BATCH_RECORDS_MAX) {
      await this.#send(this.#newResults(Math.min(count, BATCH_RECORDS_MAX)));
    }
  }

  #newResults(length: number): Draft[] {
    return Array.from({ length }, () => this.#newRun()[0]);
  }

  #newRun(): Draft[] {
    const { mode, players } = this;
    const run = ++this.#runs, score = drawScore(mode);
    const durationMs = mode === "grow" ? 20_000 + score * 250 : 180_000;
    const kills = Math.floor(Math.random() * score / MEDIAN_SCORES[mode] * 2);
    const player = players[run % players.length];
    const shares = Math.random() * FED_EVERY < 1 ? FED : undefined;
    const records = [{ run, final: true, player, mode, score, kills, durationMs, shares }];
    for (let atMs = durationMs - CHECKPOINT_MS; atMs > 0; atMs -= CHECKPOINT_MS) {
      const soFar = Math.round(score * atMs / durationMs);
      if (soFar < CHECKPOINT_SCORE_MIN[mode]) break;
      records.push({ ...records[0], final: false, score: soFar, durationMs: atMs });
    }
    return records;
  }

  #report(contents: object): Call {
    const body = { arena: this.status, ...contents };
    return { route: "POST /arena/reports", token: this.service.reportSecret, body };
  }

  /** Numbers the records, counts them as reported, and asks for up to `outcomesMax` outcomes. */
  #reportOf(drafts: Draft[], outcomesMax: number): Call {
    const endedAtMs = Date.now();
    const records = drafts.map((draft) => ({ ...draft, sequence: ++this.#sequence, endedAtMs }));
    const results = records.filter(({ final }) => final);
    this.finished += results.length;
    this.checkpoints += records.length - results.length;
    const outcomesWanted = results.slice(0, outcomesMax).map(({ sequence }) => sequence);
    return this.#report({ batch: { boot: this.#boot, records }, outcomesWanted });
  }

  async #send(drafts: Draft[], outcomesMax = 0): Promise<void> {
    if (drafts.length === 0) return;
    const report = this.#reportOf(drafts, outcomesMax);
    for (let tries = 1;; tries++, this.retries++) {
      const { status, text } = await this.service.call(report);
      if (status === 200) return;
      if (tries === TRIES_MAX) throw new Error(`Cannot report: ${status} ${text}`);
    }
  }
}
