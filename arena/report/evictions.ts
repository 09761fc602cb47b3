import type { Eviction } from "../../protocol/http/reports.ts";
import { TICKET_LIFE_MS } from "../../protocol/http/tickets.ts";

/** Evictions for as long as the tickets that they outdate could still be used to take a seat. */
export class RecentEvictions {
  readonly #byIssue = new Map<number, { eviction: Eviction; untilMs: number }>();

  constructor(readonly tell: (eviction: Eviction) => void) {}

  get all(): Eviction[] {
    return [...this.#byIssue.values()].map(({ eviction }) => eviction);
  }

  add(eviction: Eviction, nowMs: number): void {
    this.#byIssue.set(eviction.issue, { eviction, untilMs: nowMs + TICKET_LIFE_MS });
    this.tell(eviction);
  }

  /** Tells each one again. Its last time comes after its tickets have expired. */
  repeat(nowMs: number): void {
    for (const [issue, { eviction, untilMs }] of this.#byIssue) {
      this.tell(eviction);
      if (nowMs > untilMs) this.#byIssue.delete(issue);
    }
  }
}
