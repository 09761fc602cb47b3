import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { DecisionResult, LogEntry, NameRow } from "../../protocol/http/moderation.ts";
import {
  type Act,
  type Decision,
  entriesOf,
  newerThan,
  standing,
  type Target,
  targetOf,
  type Undo,
  type Verdict,
} from "./act.ts";
import type { Call } from "./api.ts";
import { type Answer, Outbox, type Shelf } from "./outbox.ts";
import type { Feed } from "./queue/feed.ts";
import { type Queue, SELECTED_MAX } from "./queue/queue.ts";
import { randomUuid } from "./uuid.ts";

export type Warning =
  | { kind: "failed" | "unknown"; targets: Target[]; code: string }
  | { kind: "not_undone"; targets: Target[] }
  | { kind: "refused"; nickname: string | null; result: DecisionResult };

/** What one key press decided, and one Z takes back. */
interface Step {
  /** A part has its entries once it is answered. */
  parts: { decision: Decision; entries?: LogEntry[] }[];
  /** The queue's rows as they were on screen. */
  rows: NameRow[];
}

/** Overflow forgets the oldest, which the log can still undo. */
const STEPS_MAX = 200;
const ENTRIES_MAX = 500;

/** Turns keys into acts, shows each as done at once, and keeps what came of them. */
export class Decisions {
  /** The acts that have no answer yet, oldest first. */
  readonly acts: ReadonlySignal<readonly Act[]>;
  /** The ids of the names that those are about. */
  readonly unanswered: ReadonlySignal<ReadonlySet<number>>;
  /** Those of the acts that are being repeated. */
  readonly doubted = computed(() =>
    this.acts.value.filter(({ key }) => this.outbox.doubted.value.has(key))
  );
  /** The log entries of this sitting, oldest first. */
  readonly made = signal<LogEntry[]>([]);
  /** The log entries of what was done last. */
  readonly latest = signal<LogEntry[]>([]);
  /** What was not done, newest first. Each stays until dismissed, so fast work cannot bury it. */
  readonly warnings = signal<Warning[]>([]);
  /** Counts answers, for views that must then fetch again. */
  readonly revision = signal(0);
  readonly undoneIds = computed(() => new Set(this.made.value.map(({ undoes }) => undoes)));
  /** The log entries whose undo has no answer yet. */
  readonly undoingIds = computed(() =>
    new Set(this.acts.value.flatMap((act) => act.kind === "undo" ? act.entries : []))
  );
  private readonly steps = signal<Step[]>([]);
  readonly canUndo = computed(() => this.steps.value.length > 0);
  /** The step of each unanswered act, by the act's key. */
  private readonly stepOf = new Map<string, Step>();
  private readonly queue: Queue;
  private readonly desk: string;
  private readonly outbox: Outbox;

  constructor(call: Call, { queue, desk }: Feed, shelf: Shelf) {
    this.queue = queue;
    this.desk = desk;
    this.acts = queue.acts;
    this.unanswered = queue.unanswered;
    this.outbox = new Outbox(call, shelf, queue.acts, this.take.bind(this));
  }

  /** Takes any number of names. One undo takes them all back. */
  decide(verdict: Verdict, wanted: Target[]): void {
    const targets = wanted.filter((target) => !this.isUnderWay(verdict, target))
      .map(({ id, version, nickname, run, player }): Target => (
        { id, version, nickname, run, player: player && { id: player.id } }
      ));
    if (targets.length === 0) return;
    const decisions = inChunks(targets).map((targets): Decision => {
      const seen = newerThan(targets, this.made.value);
      return { kind: "decision", key: randomUuid(), targets, verdict, seen };
    });
    batch(() => {
      const rows = this.queue.begin(verdict, targets.map(({ id }) => id));
      const step = { parts: decisions.map((decision) => ({ decision })), rows };
      this.remember(step);
      this.post(decisions, step);
    });
  }

  /** Takes back the last step, answered or not. Its rows are current again before this returns. */
  undoLast(): void {
    const step = this.steps.value.at(-1);
    if (!step) return;
    this.steps.value = this.steps.value.slice(0, -1);
    const undos = step.parts.flatMap(({ decision: { key, targets }, entries }): Undo[] =>
      entries ? this.undosOf(entries) : [{ ...this.undoOf(targets, []), awaits: key }]
    );
    const wasUndone = undos.length === 0 && step.parts.some(({ entries }) => entries!.length > 0);
    if (wasUndone) return this.undoLast();
    batch(() => {
      this.post(undos, step);
      this.queue.restore(step.rows);
      if (undos.length > 0) return;
      // This press was meant for a decision that came to nothing, and not for the one before it.
      const targets = step.parts.flatMap(({ decision }) => decision.targets);
      this.warn({ kind: "not_undone", targets });
    });
  }

  /** Takes back entries of the log, whoever made them. */
  undo(entries: LogEntry[]): void {
    this.outbox.add(this.undosOf(entries));
  }

  dismiss(...seen: Warning[]): void {
    this.warnings.value = this.warnings.value.filter((warning) => !seen.includes(warning));
  }

  close(): void {
    this.outbox.close();
  }

  /** Whether the last unanswered decision about the target is this very one. */
  private isUnderWay(verdict: Verdict, { id, run }: Target): boolean {
    const last = standing(this.acts.value).reverse()
      .find(({ targets }) => targets.some((target) => target.id === id && target.run === run));
    return JSON.stringify(last?.verdict) === JSON.stringify(verdict);
  }

  private undosOf(all: LogEntry[]): Undo[] {
    const entries = all.filter(({ id }) =>
      !this.undoneIds.value.has(id) && !this.undoingIds.value.has(id)
    );
    if (entries.length === 0) return [];
    return [this.undoOf(entries.map(targetOf), entries.map(({ id }) => id))];
  }

  private undoOf(targets: Target[], entries: number[]): Undo {
    return { kind: "undo", key: randomUuid(), targets, entries, desk: this.desk };
  }

  private post(acts: Act[], step: Step): void {
    for (const { key } of acts) this.stepOf.set(key, step);
    this.outbox.add(acts);
  }

  private remember(step: Step): void {
    this.steps.value = [...this.steps.value.filter((old) => old !== step), step].slice(-STEPS_MAX);
  }

  private warn(warning: Warning): void {
    this.warnings.value = [warning, ...this.warnings.value];
  }

  private take(act: Act, answer: Answer, drop: () => void): void {
    const results = answer.kind === "results" ? answer.results : [], entries = entriesOf(results);
    const step = this.stepOf.get(act.key);
    this.stepOf.delete(act.key);
    const part = step?.parts.find(({ decision }) => decision.key === act.key);
    if (part) part.entries = entries;
    if (answer.kind !== "results") {
      this.warn({ ...answer, targets: act.targets });
      if (step && act.kind === "undo") this.remember(step);
    }
    const asked = act.kind === "decision" ? act.targets : [];
    results.forEach((result, i) => {
      const nickname = (result.row ?? asked[i])?.nickname ?? null;
      if (result.outcome !== "done") this.warn({ kind: "refused", nickname, result });
    });
    this.made.value = [...this.made.value, ...entries].sort((a, b) => a.id - b.id)
      .slice(-ENTRIES_MAX);
    if (entries.includes(this.made.value.at(-1)!)) {
      this.latest.value = part ? step!.parts.flatMap(({ entries }) => entries ?? []) : entries;
    }
    const goneIds = asked.filter((_, i) => results[i]?.row === null).map(({ id }) => id);
    this.queue.settle(results.flatMap(({ row }) => row ?? []), goneIds, drop);
    this.revision.value += 1;
  }
}

/** In groups that one request can take. */
function inChunks(targets: Target[]): Target[][] {
  return Array.from(
    { length: Math.ceil(targets.length / SELECTED_MAX) },
    (_, i) => targets.slice(i * SELECTED_MAX, (i + 1) * SELECTED_MAX),
  );
}
