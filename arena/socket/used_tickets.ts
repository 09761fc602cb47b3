import type { Ticket } from "../../protocol/http/tickets.ts";

/** Twice what the gate can admit in a ticket's life. Only a clock that has gone back reaches it. */
export const USED_TICKETS_MAX = 72_000;

type Stamp = Pick<Ticket, "id" | "issue" | "expiresAtMs">;

export interface SavedTickets {
  used: Stamp[];
  forgottenMs: number;
  forgottenIssue: number;
}

/**
 * Lets each ticket be used once, whatever the wall clock does. Expired tickets are forgotten, and
 * from then on a ticket must be newer than all of those, in its time or in its number.
 */
export class UsedTickets {
  /** In the order of use, which is roughly that of expiry. */
  private readonly used: Map<string, Stamp>;
  private forgottenMs: number;
  private forgottenIssue: number;

  constructor(saved: SavedTickets = { used: [], forgottenMs: 0, forgottenIssue: 0 }) {
    this.used = new Map(saved.used.map((stamp) => [stamp.id, stamp]));
    this.forgottenMs = saved.forgottenMs;
    this.forgottenIssue = saved.forgottenIssue;
  }

  save(): SavedTickets {
    const { used, forgottenMs, forgottenIssue } = this;
    return { used: [...used.values()], forgottenMs, forgottenIssue };
  }

  get size(): number {
    return this.used.size;
  }

  /** Returns why the ticket cannot be used, if it cannot. A spectator's has no number. */
  use(
    { id, issue = 0, expiresAtMs }: Omit<Stamp, "issue"> & Partial<Stamp>,
    nowMs: number,
  ): "ticket_used" | "ticket_expired" | undefined {
    if (this.used.has(id)) return "ticket_used";
    if (expiresAtMs <= this.forgottenMs && issue <= this.forgottenIssue) return "ticket_expired";
    for (const old of this.used.values()) {
      if (old.expiresAtMs > nowMs && this.size < USED_TICKETS_MAX) break;
      this.used.delete(old.id);
      this.forgottenMs = Math.max(this.forgottenMs, old.expiresAtMs);
      this.forgottenIssue = Math.max(this.forgottenIssue, old.issue);
    }
    this.used.set(id, { id, issue, expiresAtMs });
  }
}
