import { batch, effect, signal, untracked } from "@preact/signals";
import type { SyncRequest, SyncResponse } from "../../../protocol/http/desks.ts";
import type { NameRow } from "../../../protocol/http/moderation.ts";
import { codeOf } from "../../api/transport.ts";
import type { Call } from "../api.ts";
import type { Load } from "../pager.ts";
import type { Filter, Queue } from "./queue.ts";
import { isDealt } from "./verdict.ts";

/** How many names to have from the current one on: a page of a list, or a hand that is dealt. */
export const ROWS_AHEAD = 30;

/** More are fetched at once when fewer rows than this follow the current one. */
export const ROWS_AHEAD_MIN = 15;

/** The API's limits on a hand, and on the rows that one call follows. */
export const HAND_MAX = 100, FOLLOWED_MAX = 200;

/** Fills the queue from the API and keeps its rows up to date. */
export class Feed {
  /** How much is waiting, and how much of it colleagues hold. */
  readonly counts = signal<Pick<SyncResponse, "waiting" | "heldByOthers"> | undefined>(undefined);
  /** Why the last sync failed, if it did. */
  readonly fault = signal<string | undefined>(undefined);
  /** False gives the names back to colleagues. */
  readonly working = signal(true);
  private running?: Promise<void>;
  private queued?: Promise<void>;
  private closed = false;

  /** `desk` names this console to the API, which leases names to it. */
  constructor(private readonly call: Call, readonly queue: Queue, readonly desk: string) {
    let lastId: number | undefined;
    effect(() => {
      const id = queue.current.value?.id, hasMoved = lastId !== undefined && id !== lastId;
      lastId = id;
      if (hasMoved) untracked(() => this.fetchAhead());
    });
  }

  async open(change: Partial<Filter> = {}): Promise<void> {
    const filter = { ...this.queue.filter.value, ...change };
    const hand: Load<NameRow> = () => this.exchangeInTurn().then(() => ({ rows: [], next: null }));
    const page: Load<NameRow> = (cursor) =>
      this.call("GET /moderation/queue", { ...filter, limit: ROWS_AHEAD, cursor });
    await this.queue.open(filter, isDealt(filter) ? hand : page);
  }

  /** Asks what has changed, renews the leases and tops up the hand. */
  async sync(): Promise<void> {
    const { filter, pager } = this.queue;
    if (isDealt(filter.value) && pager.progress.value.state === "failed") return pager.more();
    await this.exchangeInTurn().catch(codeOf);
  }

  /** `sync` for a timer, which adds nothing to a call that is still under way. */
  poll(): void {
    if (!this.running) this.sync();
  }

  /** Takes names or gives them back, at once. */
  async setWorking(working: boolean): Promise<void> {
    if (this.closed || working === this.working.value) return;
    this.working.value = working;
    await this.sync();
  }

  /** Gives the names back for good. */
  close(): Promise<void> {
    const released = this.setWorking(false);
    this.closed = true;
    return released;
  }

  private fetchAhead(): void {
    const { filter, pager, rows } = this.queue, { state } = pager.progress.value;
    if (rows.value.length - this.queue.position() > ROWS_AHEAD_MIN) return;
    if (state === "more") pager.more();
    if (state === "complete" && isDealt(filter.value)) this.sync();
  }

  /** Calls go one at a time, since each tells the API all that the desk holds. */
  private exchangeInTurn(): Promise<void> {
    if (!this.running) {
      return this.running = this.exchange().finally(() => this.running = undefined);
    }
    return this.queued ??= this.running.catch(codeOf).then(() => {
      this.queued = undefined;
      return this.exchangeInTurn();
    });
  }

  private async exchange(): Promise<void> {
    const filter = this.queue.filter.value, request = this.request();
    try {
      const news = await this.call("POST /moderation/sync", request);
      batch(() => {
        this.counts.value = { waiting: news.waiting, heldByOthers: news.heldByOthers };
        this.fault.value = undefined;
        if (filter === this.queue.filter.value) {
          this.queue.hear(news, request.deal && news.released);
        }
      });
    } catch (error) {
      this.fault.value = codeOf(error);
      throw error;
    }
  }

  private request(): SyncRequest {
    const { queue, desk } = this, filter = queue.filter.value;
    const shown = queue.rows.value, at = Math.max(0, queue.position());
    const unanswered = queue.unanswered.value;
    // These keep their leases, so that no colleague is dealt a name whose decision is on its way.
    const hidden = queue.pager.rows.value.filter((row) =>
      unanswered.has(row.id) && !shown.includes(row)
    );
    const rows = [...shown.slice(at, at + HAND_MAX), ...hidden, ...shown.slice(0, at).reverse()]
      .slice(0, FOLLOWED_MAX)
      .map(({ id, version, cause }) => (
        { id, version, cause, busy: unanswered.has(id) || queue.inHand.value.has(id) }
      ));
    if (!this.working.value || !isDealt(filter)) return { desk, rows };
    const size = Math.min(ROWS_AHEAD + at + hidden.length, HAND_MAX);
    return { desk, rows, deal: { view: filter.view, script: filter.script, size } };
  }
}
