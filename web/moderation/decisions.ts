import { batch, computed, signal } from "@preact/signals";
import type {
  DecisionRequest,
  DecisionResponse,
  DecisionResult,
  LogEntry,
} from "../../protocol/http/moderation.ts";
import { codeOf } from "../api/transport.ts";
import type { Call } from "./api.ts";
import type { Queue } from "./queue/queue.ts";
import type { Target, Verdict } from "./queue/verdict.ts";

/** A name or a log entry. */
type Subject = Pick<LogEntry, "id" | "nickname">;

export type Warning =
  | { kind: "failed"; subjects: Subject[]; code: string }
  | { kind: "conflict" | "unchanged" | "gone"; subject: Subject; entry: LogEntry | null };

/** Overflow forgets the oldest, which the log can still undo. */
const STEPS_MAX = 200;

/** Sends decisions and undos, and keeps what came of them. */
export class Decisions {
  /** The log entries of what was done last. */
  readonly latest = signal<LogEntry[]>([]);
  /** What was not done, newest first. Each stays until dismissed, so fast work cannot bury it. */
  readonly warnings = signal<Warning[]>([]);
  /** Counts answers, for views that must then fetch again. */
  readonly revision = signal(0);
  /** A step can be undone before the API has answered it. */
  private readonly steps = signal<Promise<LogEntry[]>[]>([]);
  readonly undoneIds = signal<ReadonlySet<number>>(new Set());
  readonly canUndo = computed(() => this.steps.value.length > 0);

  constructor(private readonly call: Call, private readonly queue: Queue) {}

  async decide(verdict: Verdict, wanted: Target[]): Promise<void> {
    const targets = wanted.filter(({ id }) => !this.queue.pending.value.has(id));
    if (targets.length === 0) return;
    const rows = targets.map(({ id, version, run }) => ({ id, version, run }));
    const ids = rows.map(({ id }) => id);
    this.queue.begin(verdict, ids);
    const answer = this.call("POST /moderation/decisions", { ...verdict, rows } as DecisionRequest);
    const step = this.take(answer, targets, ids).then((results) => entriesOf(results ?? []));
    this.remember(step);
    if ((await step).length === 0) {
      this.steps.value = this.steps.value.filter((other) => other !== step);
    }
  }

  async undoLast(): Promise<void> {
    const step = this.steps.value.at(-1);
    if (!step) return;
    this.steps.value = this.steps.value.slice(0, -1);
    const entries = await step,
      standing = entries.filter(({ id }) => !this.undoneIds.value.has(id));
    if (standing.length > 0) {
      if (!await this.undo(standing)) this.remember(step);
    } else if (entries.length > 0) {
      await this.undoLast();
    }
  }

  /** False if the API did not answer. */
  async undo(entries: LogEntry[]): Promise<boolean> {
    const answer = this.call("POST /moderation/undo", { entries: entries.map(({ id }) => id) });
    const results = await this.take(answer, entries, []);
    for (const { id, outcome, row } of [...results ?? []].reverse()) {
      if (outcome !== "done") continue;
      this.undoneIds.value = new Set(this.undoneIds.value).add(id);
      if (row) this.queue.reveal(row);
    }
    return results !== undefined;
  }

  dismiss(...seen: Warning[]): void {
    this.warnings.value = this.warnings.value.filter((warning) => !seen.includes(warning));
  }

  private remember(step: Promise<LogEntry[]>): void {
    this.steps.value = [...this.steps.value, step].slice(-STEPS_MAX);
  }

  private warn(warning: Warning): void {
    this.warnings.value = [warning, ...this.warnings.value];
  }

  private async take(
    answer: Promise<DecisionResponse>,
    subjects: Subject[],
    pendingIds: number[],
  ): Promise<DecisionResult[] | undefined> {
    let results: DecisionResult[];
    try {
      ({ results } = await answer);
    } catch (error) {
      this.queue.settle(pendingIds, []);
      this.warn({ kind: "failed", subjects, code: codeOf(error) });
      return;
    }
    batch(() => {
      const goneIds = pendingIds.filter((_, i) => results[i].row === null);
      this.queue.settle(pendingIds, results.flatMap(({ row }) => row ?? []), goneIds);
      results.forEach(({ outcome, entry }, i) => {
        if (outcome !== "done") this.warn({ kind: outcome, subject: subjects[i], entry });
      });
      const entries = entriesOf(results);
      if (entries.length > 0) this.latest.value = entries;
      this.revision.value += 1;
    });
    return results;
  }
}

function entriesOf(results: DecisionResult[]): LogEntry[] {
  return results.flatMap(({ outcome, entry }) => outcome === "done" && entry ? [entry] : []);
}
