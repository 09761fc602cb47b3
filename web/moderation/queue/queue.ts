import { batch, computed, signal } from "@preact/signals";
import type { NameRow, QueueQuery } from "../../../protocol/http/moderation.ts";
import type { Call } from "../api.ts";
import { Pager } from "../pager.ts";
import { belongs, judgesName, removes, type Verdict } from "./verdict.ts";

export type Filter = Pick<QueueQuery, "view" | "search" | "script">;

export const PAGE_ROWS = 40;

/** The next page is fetched when fewer rows than this follow the current one. */
export const ROWS_AHEAD_MIN = 15;

/** As many as one decision takes. Rows beyond it are left unselected. */
export const SELECTED_MAX = 100;

/**
 * The rows on show, the current one and the selection. A decided row is hidden rather than dropped,
 * so that an undo or a failure returns it to its place.
 */
export class Queue {
  readonly filter = signal<Filter>({ view: "queue" });
  readonly pager = new Pager<NameRow>((row) => row.id);
  /** Decisions that the API has not answered yet, by name. */
  readonly pending = signal<ReadonlyMap<number, Verdict>>(new Map());
  private readonly currentId = signal<number | undefined>(undefined);
  private readonly ticked = signal<ReadonlySet<number>>(new Set());

  readonly rows = computed(() => {
    const { view } = this.filter.value;
    return this.pager.rows.value.filter((row) => {
      const verdict = this.pending.value.get(row.id);
      return belongs(row, view) && !(verdict && removes(verdict, view));
    });
  });

  /** The row last moved to, or else the one that took its place. */
  readonly current = computed<NameRow | undefined>(() => {
    const all = this.pager.rows.value, shown = new Set(this.rows.value);
    const start = Math.max(0, all.findIndex((row) => row.id === this.currentId.value));
    return all.slice(start).find((row) => shown.has(row)) ?? this.rows.value.at(-1);
  });

  readonly selected = computed(() => this.rows.value.filter(({ id }) => this.ticked.value.has(id)));

  /** What a decision would be about: the selection, or else the current row. */
  readonly targets = computed(() => {
    if (this.selected.value.length > 0) return this.selected.value;
    return this.current.value ? [this.current.value] : [];
  });

  constructor(private readonly call: Call) {}

  async open(change: Partial<Filter> = {}): Promise<void> {
    const filter = { ...this.filter.value, ...change };
    await batch(() => {
      this.filter.value = filter;
      this.currentId.value = undefined;
      this.select([]);
      return this.pager.open((cursor) =>
        this.call("GET /moderation/queue", { ...filter, limit: PAGE_ROWS, cursor })
      );
    });
    await this.fetchAhead();
  }

  /**
   * Fetches names that have been held or reported since the queue was opened. They join the end of
   * the rows on show, so that a key press meant for the current name cannot decide one of them.
   */
  async topUp(): Promise<void> {
    const filter = this.filter.value;
    if (this.rows.value.length === 0) {
      if (this.pager.progress.value.state === "complete") await this.open();
      return;
    }
    if (filter.view !== "queue") return;
    const { rows } = await this.call("GET /moderation/queue", { ...filter, limit: PAGE_ROWS })
      .catch(() => ({ rows: [] }));
    if (filter !== this.filter.value) return;
    const urgent = rows.filter(({ id, cause, version }) => {
      const known = this.pager.rows.value.find((row) => row.id === id);
      const isNews = !known || (known.cause === null && known.version <= version);
      return isNews && (cause === "held" || cause === "reported");
    });
    batch(() => {
      this.currentId.value = this.current.value?.id;
      this.pager.moveToEnd(urgent);
    });
  }

  moveTo(id: number): void {
    this.currentId.value = id;
    this.fetchAhead();
  }

  move(step: 1 | -1): void {
    const row = this.rows.value[this.position() + step];
    if (row) this.moveTo(row.id);
  }

  select(rows: NameRow[]): void {
    this.ticked.value = new Set(rows.slice(0, SELECTED_MAX).map(({ id }) => id));
  }

  toggle(row: NameRow): void {
    const selected = this.selected.value, others = selected.filter(({ id }) => id !== row.id);
    this.select(others.length < selected.length ? others : [...selected, row]);
  }

  toggleAll(): void {
    this.select(this.selected.value.length > 0 ? [] : this.rows.value);
  }

  /** Adds the rows from the current one to the one `steps` away, and moves there. */
  extend(steps: number): void {
    const from = this.position(), to = from + steps, rows = this.rows.value;
    if (!rows[to]) return;
    const span = rows.slice(Math.min(from, to), Math.max(from, to) + 1);
    this.select([...new Set([...this.selected.value, ...span])]);
    this.moveTo(rows[to].id);
  }

  position(): number {
    return this.rows.value.findIndex((row) => row === this.current.value);
  }

  /** Shows a decision as made, and goes on to the next row. */
  begin(verdict: Verdict, ids: number[]): void {
    batch(() => {
      const rest = this.rows.value.slice(this.position());
      const next = rest.find(({ id }) => !ids.includes(id));
      if (next && judgesName(verdict)) this.currentId.value = next.id;
      this.select(this.selected.value.filter(({ id }) => !ids.includes(id)));
      this.pending.value = new Map([
        ...this.pending.value,
        ...ids.map((id) => [id, verdict] as const),
      ]);
    });
    this.fetchAhead();
  }

  /** Updates rows from the API's reply. A row that reappears never replaces the current one. */
  settle(ids: number[], changed: NameRow[], goneIds: number[] = []): void {
    batch(() => {
      this.currentId.value = this.current.value?.id ?? this.currentId.value;
      this.pending.value = new Map([...this.pending.value].filter(([id]) => !ids.includes(id)));
      this.pager.rows.value = this.pager.rows.value
        .filter(({ id }) => !goneIds.includes(id))
        .map((row) => changed.find(({ id }) => id === row.id) ?? row);
    });
  }

  /** Moves to a row, putting it first if the view was opened without it. */
  reveal(row: NameRow): void {
    const { view, search, script } = this.filter.value;
    if (belongs(row, view) && !search && !script) this.pager.prepend([row]);
    if (this.rows.value.some(({ id }) => id === row.id)) this.moveTo(row.id);
  }

  private async fetchAhead(): Promise<void> {
    while (
      this.pager.progress.value.state === "more" &&
      this.rows.value.length - this.position() <= ROWS_AHEAD_MIN
    ) await this.pager.more();
  }
}
