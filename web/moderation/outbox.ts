import { batch, type Signal, signal } from "@preact/signals";
import type {
  DecisionRequest,
  DecisionResponse,
  DecisionResult,
  LogEntry,
} from "../../protocol/http/moderation.ts";
import { settle } from "../api/settle.ts";
import { ApiError, codeOf } from "../api/transport.ts";
import type { Store } from "../storage.ts";
import { type Act, entriesOf, newerThan, related } from "./act.ts";
import type { Call } from "./api.ts";

/** `failed` was certainly not saved. `unknown` may have been. */
export type Answer =
  | { kind: "results"; results: DecisionResult[] }
  | { kind: "failed" | "unknown"; code: string };

/** Enough to keep up with quick keys on a slow link, and leave connections for the queue. */
const SENDING_MAX = 4;

/** A server that fails on one act this often will go on failing, and would hold up the rest. */
const FAULTS_MAX = 3;

/** Where one moderator's unanswered acts are kept through a reload or a new login. */
export interface Shelf {
  store: Store;
  key: string;
}

/**
 * Sends each act until it is answered. An act waits for earlier ones about the same player, so they
 * are carried out in the order of the keys that were pressed.
 */
export class Outbox {
  /** The keys of acts that were sent and got no answer, and are being repeated. */
  readonly doubted = signal<ReadonlySet<string>>(new Set());
  private readonly sending = new Set<string>();
  private closed = false;

  /** `acts` holds the unanswered ones, oldest first. `onAnswer` takes its act out with `drop`. */
  constructor(
    private readonly call: Call,
    private readonly shelf: Shelf,
    private readonly acts: Signal<readonly Act[]>,
    private readonly onAnswer: (act: Act, answer: Answer, drop: () => void) => void,
  ) {
    const shelved: Act[] = JSON.parse(shelf.store.getItem(shelf.key) ?? "[]");
    this.doubted.value = new Set(shelved.map(({ key }) => key));
    this.add(shelved);
  }

  add(acts: Act[]): void {
    this.hold([...this.acts.value, ...acts]);
  }

  /** Stops sending. What is unanswered stays on the shelf. */
  close(): void {
    this.closed = true;
  }

  private hold(acts: Act[]): void {
    const { store, key } = this.shelf;
    this.acts.value = acts;
    if (acts.length > 0) store.setItem(key, JSON.stringify(acts));
    else store.removeItem(key);
    acts.forEach((act, i) => {
      if (this.closed || this.sending.size >= SENDING_MAX || this.sending.has(act.key)) return;
      if (!acts.slice(0, i).some((earlier) => overlap(earlier, act))) this.deliver(act);
    });
  }

  private async deliver(act: Act): Promise<void> {
    this.sending.add(act.key);
    const answer = await this.ask(act);
    if (this.closed) return;
    this.sending.delete(act.key);
    const entries = answer.kind === "results" ? entriesOf(answer.results) : [];
    batch(() => {
      this.doubted.value = new Set([...this.doubted.value].filter((key) => key !== act.key));
      this.onAnswer(act, answer, () => {
        this.hold(this.acts.value.flatMap((other) => follow(other, act, entries)));
      });
    });
  }

  private async ask(act: Act): Promise<Answer> {
    let faults = 0;
    try {
      const { results } = await settle(() =>
        this.send(act).catch((error) => {
          // A server can fail after it has saved, so a repeat is the way to find out here too.
          const repeats = codeOf(error) === "internal" && ++faults < FAULTS_MAX;
          throw repeats ? new ApiError("server_down") : error;
        }), {
        onDoubt: () => this.doubted.value = new Set(this.doubted.value).add(act.key),
        wanted: () => !this.closed,
      });
      return { kind: "results", results };
    } catch (error) {
      return { kind: this.doubted.value.has(act.key) ? "unknown" : "failed", code: codeOf(error) };
    }
  }

  private send(act: Act): Promise<DecisionResponse> {
    const { key } = act;
    if (act.kind === "undo") {
      return this.call("POST /moderation/undo", { key, entries: act.entries, desk: act.desk });
    }
    const rows = act.targets.map(({ id, version, run }) => ({ id, version, run }));
    const request = { ...act.verdict, key, rows, seen: act.seen } as DecisionRequest;
    return this.call("POST /moderation/decisions", request);
  }
}

function overlap(a: Act, b: Act): boolean {
  return a.targets.some((one) => b.targets.some((other) => related(one, other)));
}

/**
 * What is left of `act` once `answered` has made `entries`. Only an act that waited for the answer
 * changes, so a repeat always has the body that was first sent.
 */
function follow(act: Act, answered: Act, entries: LogEntry[]): Act[] {
  if (act.key === answered.key) return [];
  if (!overlap(act, answered)) return [act];
  if (act.kind === "decision") {
    return [{ ...act, seen: [...act.seen, ...newerThan(act.targets, entries)] }];
  }
  if (act.awaits !== answered.key) return [act];
  if (entries.length === 0) return [];
  return [{ ...act, awaits: undefined, entries: entries.map(({ id }) => id) }];
}
