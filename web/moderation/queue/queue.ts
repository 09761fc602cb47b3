import { batch, computed, signal } from "@preact/signals";
import type { SyncResponse } from "../../../protocol/http/desks.ts";
import type { NameRow, QueueQuery } from "../../../protocol/http/moderation.ts";
import { type Act, related, standing, type Verdict } from "../act.ts";
import { type Load, Pager } from "../pager.ts";
import { belongs, isDealt, judgesName, removes } from "./verdict.ts";

export type Filter = Pick<QueueQuery, "view" | "search" | "script">;

/** Why a row is no longer this view's: it changed, a colleague has it, or its player is deleted. */
export type Departure = "changed" | "released" | "gone";

/** As many as one request takes. Rows beyond it are left unselected. */
export const SELECTED_MAX = 100;

/** A key that comes sooner than this after a row changed was meant for the row as it was before. */
export const REACTION_MS = 600;

/** Overflow forgets the places of the oldest decided rows. An undo then puts them at the cursor. */
const HIDDEN_MAX = 200;

/**
 * The rows on show, the current one and the selection. Only the moderator changes what a key would
 * hit: news never moves the cursor, and a row that departs while it is current or selected keeps its
 * place until they move on. A decided row is hidden rather than dropped, so that an undo or a
 * refusal returns it to its place.
 */
export class Queue {
  readonly filter = signal<Filter>({ view: "queue" });
  readonly pager = new Pager<NameRow>((row) => row.id);
  /** What the API has not answered yet. The rows show it as done. */
  readonly acts = signal<readonly Act[]>([]);
  readonly unanswered = computed<ReadonlySet<number>>(() =>
    new Set(this.acts.value.flatMap(({ targets }) => targets.map(({ id }) => id)))
  );
  /** The current or selected rows that have departed. */
  readonly departed = signal<ReadonlyMap<number, Departure>>(new Map());
  private readonly currentId = signal<number | undefined>(undefined);
  private readonly ticked = signal<ReadonlySet<number>>(new Set());
  /** The version that a row had until it changed, and when that was. */
  private readonly earlier = new WeakMap<NameRow, { version: number; atMs: number }>();

  readonly rows = computed(() => {
    const { view } = this.filter.value;
    const removals = standing(this.acts.value).filter(({ verdict }) => removes(verdict, view));
    const isRemoved = (row: NameRow): boolean =>
      removals.some(({ verdict, targets }) =>
        targets.some((one) => verdict.action === "unban" ? related(one, row) : one.id === row.id)
      );
    return this.pager.rows.value.filter((row) =>
      (belongs(row, view) || this.departed.value.has(row.id)) && !isRemoved(row)
    );
  });

  /** The row last moved to, or else the one that took its place. */
  readonly current = computed<NameRow | undefined>(() => {
    const all = this.pager.rows.value, shown = new Set(this.rows.value);
    const start = Math.max(0, all.findIndex((row) => row.id === this.currentId.value));
    return all.slice(start).find((row) => shown.has(row)) ?? this.rows.value.at(-1);
  });

  readonly selected = computed(() => this.rows.value.filter(({ id }) => this.ticked.value.has(id)));

  /** The ids of the current row and the selected ones. */
  readonly inHand = computed<ReadonlySet<number>>(() =>
    new Set([this.current.value ?? [], this.selected.value].flat().map(({ id }) => id))
  );

  constructor(private readonly now: () => number = () => performance.now()) {}

  /** What a decision would be about: the selection, or else the current row. */
  targets(): NameRow[] {
    const rows = this.selected.value.length > 0 ? this.selected.value : this.current.value ?? [];
    return [rows].flat().map((row) => this.asSeen(row));
  }

  /** Whether the row's player is banned, or is about to be. */
  isBanned(row: NameRow): boolean {
    const last = standing(this.acts.value).filter(({ verdict: { action }, targets }) =>
      (action === "ban" || action === "unban") && targets.some((target) => related(target, row))
    ).at(-1);
    return last ? last.verdict.action === "ban" : row.player.ban !== null;
  }

  open(filter: Filter, load: Load<NameRow>): Promise<void> {
    return batch(() => {
      this.filter.value = filter;
      this.currentId.value = undefined;
      this.ticked.value = new Set();
      this.departed.value = new Map();
      return this.pager.open(load);
    });
  }

  moveTo(id: number): void {
    this.change(() => this.currentId.value = id);
  }

  /** A row that has departed is left behind even if there is none to move to. */
  move(step: 1 | -1): void {
    const row = this.rows.value[this.position() + step], id = this.current.value?.id;
    if (row) this.moveTo(row.id);
    else if (id !== undefined && this.departed.value.has(id) && !this.unanswered.value.has(id)) {
      this.change(() => {
        this.currentId.value = this.rows.value[this.position() - step]?.id;
        this.forget([id]);
      });
    }
  }

  select(rows: NameRow[]): void {
    this.change(() => this.tick(rows));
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

  /** Goes on from rows that are being decided, and returns them as the moderator saw them. */
  begin(verdict: Verdict, ids: number[]): NameRow[] {
    const rows = this.rows.value, at = this.position();
    const decided = rows.filter(({ id }) => ids.includes(id)).map((row) => this.asSeen(row));
    const leaves = removes(verdict, this.filter.value.view);
    const onward = [...rows.slice(at), ...leaves ? rows.slice(0, at).reverse() : []];
    const next = onward.find(({ id }) => !ids.includes(id));
    this.change(() => {
      if (next && (leaves || judgesName(verdict))) this.currentId.value = next.id;
      this.tick(this.selected.value.filter(({ id }) => !ids.includes(id)));
    });
    return decided;
  }

  /** Brings back the rows that `begin` returned, so that the next key hits them. */
  restore(rows: NameRow[]): void {
    if (rows.length === 0) return;
    // A row with nothing on its way was not decided here, and the loaded one is the truth.
    const fresher = rows.flatMap(({ id }) =>
      this.unanswered.value.has(id) ? [] : this.find(id) ?? []
    );
    this.change(() => {
      const all = [...this.pager.rows.value];
      const at = Math.max(0, all.indexOf(this.current.value!));
      all.splice(at, 0, ...rows.filter(({ id }) => !this.find(id)));
      this.pager.rows.value = all.map((old) => rows.find(({ id }) => id === old.id) ?? old);
      const strays = rows.filter((row) => !belongs(row, this.filter.value.view));
      this.depart(strays.map(({ id }) => id), "changed");
      this.currentId.value = rows[0].id;
      this.tick(rows.length > 1 ? rows : []);
      this.update(fresher);
    });
  }

  /**
   * Takes in the rows that answer the moderator's own act, which `drop` takes out of `acts`. Their
   * players' other rows follow.
   */
  settle(rows: NameRow[], goneIds: number[], drop: () => void): void {
    const siblings = this.pager.rows.value.flatMap((old) => {
      const fresh = rows.find(({ player }) => player.id === old.player.id);
      if (!fresh || rows.some(({ id }) => id === old.id)) return [];
      return [{ ...old, player: { ...fresh.player, names: old.player.names } }];
    });
    const filter = this.filter.value;
    const returned = rows.filter((row) =>
      isDealt(filter) && !filter.script && belongs(row, filter.view) && !this.find(row.id)
    );
    this.change(() => {
      // Without the act, its rows would show as they were, and one could pass for the current row.
      const inHand = this.inHand.value;
      drop();
      this.update([...rows, ...siblings], inHand);
      this.forget(goneIds.filter((id) => !inHand.has(id)));
      this.depart(goneIds, "gone");
      this.pager.prepend(returned);
    });
  }

  /** Takes in what happened elsewhere. Names that were dealt join the end. */
  hear({ changed, gone, dealt }: SyncResponse, released?: number[]): void {
    this.change(() => {
      const shownIds = new Set(this.rows.value.map(({ id }) => id));
      const arrivals = dealt.filter(({ id, version }) => {
        const old = this.find(id);
        return !old ||
          !shownIds.has(id) && !this.unanswered.value.has(id) && old.version <= version;
      });
      this.update([...changed, ...dealt]);
      this.pager.moveToEnd(arrivals);
      this.depart(gone, "gone");
      if (!released) return;
      this.recall((_, departure) => departure === "released");
      this.depart(released.filter((id) => !this.unanswered.value.has(id)), "released");
    });
  }

  private find(id: number): NameRow | undefined {
    return this.pager.rows.value.find((row) => row.id === id);
  }

  private forget(ids: number[]): void {
    this.pager.rows.value = this.pager.rows.value.filter(({ id }) => !ids.includes(id));
  }

  private tick(rows: NameRow[]): void {
    this.ticked.value = new Set(rows.slice(0, SELECTED_MAX).map(({ id }) => id));
  }

  /** The row, with the last version that the moderator can have read. */
  private asSeen(row: NameRow): NameRow {
    const earlier = this.earlier.get(row);
    const isUnread = earlier &&
      (this.departed.value.has(row.id) || this.now() - earlier.atMs < REACTION_MS);
    return isUnread ? { ...row, version: earlier.version } : row;
  }

  /** Replaces loaded rows with newer ones. A row with an unanswered act waits for its answer. */
  private update(fresh: NameRow[], inHand = this.inHand.value): void {
    const { view } = this.filter.value, leaving: number[] = [];
    this.pager.rows.value = this.pager.rows.value.map((old) => {
      const row = fresh.find(({ id }) => id === old.id);
      if (!row || row.version < old.version || this.unanswered.value.has(old.id)) return old;
      this.earlier.set(row, { version: this.asSeen(old).version, atMs: this.now() });
      if (!belongs(row, view) && inHand.has(row.id)) leaving.push(row.id);
      return row;
    });
    this.recall((row, departure) => departure === "changed" && belongs(row, view));
    this.depart(leaving, "changed");
  }

  private depart(ids: number[], departure: Departure): void {
    const added = ids.map((id) => [id, departure] as const);
    this.departed.value = new Map([...this.departed.value, ...added]);
  }

  private recall(isBack: (row: NameRow, departure: Departure) => boolean): void {
    this.departed.value = new Map(
      [...this.departed.value].filter(([id, why]) => this.find(id) && !isBack(this.find(id)!, why)),
    );
  }

  /** Keeps the cursor on its row during a change, and then lets go of rows that are not needed. */
  private change(make: () => void): void {
    batch(() => {
      this.currentId.value = this.current.value?.id;
      make();
      this.currentId.value = this.current.value?.id;
      const inHand = this.inHand.value, departed = this.departed.value;
      const shown = new Set(this.rows.value);
      const hidden = this.pager.rows.value.filter((row) => !shown.has(row));
      const forgotten = new Set(hidden.slice(0, -HIDDEN_MAX));
      this.pager.rows.value = this.pager.rows.value.filter((row) =>
        inHand.has(row.id) || this.unanswered.value.has(row.id) ||
        !departed.has(row.id) && !forgotten.has(row)
      );
      this.departed.value = new Map([...departed].filter(([id]) => inHand.has(id)));
    });
  }
}
