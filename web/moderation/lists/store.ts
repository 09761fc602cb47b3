/** The lists as one moderator's screen knows them, and the changes that it asks for. */
import { batch, signal } from "@preact/signals";
import type { ListEntry, ListEntryRequest, ListsResponse } from "../../../protocol/http/lists.ts";
import { codeOf } from "../../api/transport.ts";
import type { Call } from "../api.ts";

/** A removed term keeps its place, so that nothing slides under a finger, and it can be put back. */
export type Row = ListEntry & { removed?: true };

export type Trouble =
  | { kind: "conflict"; rival: ListEntry }
  | { kind: "failed"; code: string }
  /** `unseen`: the lists have been read since, and the change was not in them. */
  | { kind: "unanswered" | "unseen"; term: string; isDone: Check };

type Check = (entries: ListEntry[]) => boolean;

/** After any of these, the database may have made the change all the same. */
const NO_ANSWER = ["network", "server_down", "database_unavailable", "internal"];

const highestId = (entries: ListEntry[]): number => Math.max(0, ...entries.map(({ id }) => id));

export class Lists {
  /** Undefined until the first answer. */
  readonly rows = signal<Row[] | undefined>(undefined);
  /** Rises whenever the entries change. */
  readonly revision = signal(0);
  readonly busy = signal(false);
  readonly trouble = signal<Trouble | undefined>(undefined);
  /** Why the latest read failed, if it did. */
  readonly readFailure = signal<string | undefined>(undefined);
  #entries: ListEntry[] = [];
  /** Entries up to this id may be replaced. A read in the background does not raise it. */
  #seen = 0;
  #changes = 0;
  #reading = false;

  constructor(private readonly call: Call) {}

  /** Reads the lists. An answer that a change has overtaken is dropped. */
  async refresh(): Promise<void> {
    if (this.busy.value || this.#reading) return;
    const changes = this.#changes;
    this.#reading = true;
    const answer = await this.call("GET /moderation/lists").catch(codeOf);
    this.#reading = false;
    if (changes !== this.#changes) return;
    if (typeof answer === "string") this.readFailure.value = answer;
    else this.#show(answer.entries);
  }

  /** Notes that the moderator has turned to the entries on show, and so may replace them. */
  acknowledge(): void {
    this.#seen = highestId(this.#entries);
  }

  /** Whether the term is now known to be listed as asked. */
  add(entry: Omit<ListEntryRequest, "seen">, seen = this.#seen): Promise<boolean> {
    const before = highestId(this.#entries);
    const isDone: Check = (entries) =>
      entries.some(({ id, list, match, term }) =>
        id > before && list === entry.list && match === entry.match && isSpelledAs(term, entry.term)
      );
    const send = () => this.call("POST /moderation/lists", { ...entry, seen });
    return this.#change(entry.term, send, isDone);
  }

  remove({ id, term }: ListEntry): Promise<boolean> {
    const isDone: Check = (entries) => entries.every((entry) => entry.id !== id);
    return this.#change(term, () => this.call(`DELETE /moderation/lists/${id}`), isDone);
  }

  /** Undoes a removal. It never replaces an entry that somebody has made since. */
  restore({ term, list, match, note }: ListEntry): Promise<boolean> {
    return this.add({ term, list, match, note: note ?? undefined }, 0);
  }

  async #change(term: string, send: () => Promise<ListsResponse>, isDone: Check): Promise<boolean> {
    if (this.busy.value) return false;
    this.#changes++;
    this.busy.value = true;
    this.trouble.value = undefined;
    const answer = await send().catch(codeOf);
    this.busy.value = false;
    if (typeof answer !== "string") {
      const rival = answer.entries.find(({ id }) => id === answer.conflict);
      this.#show(answer.entries);
      this.acknowledge();
      this.trouble.value = rival && { kind: "conflict", rival };
    } else if (NO_ANSWER.includes(answer)) {
      this.trouble.value = { kind: "unanswered", term, isDone };
      await this.refresh();
    } else this.trouble.value = { kind: "failed", code: answer };
    return !this.trouble.value;
  }

  #show(entries: ListEntry[]): void {
    const rows = this.rows.value, trouble = this.trouble.value;
    const isSame = rows && JSON.stringify(entries) === JSON.stringify(this.#entries);
    this.#entries = entries;
    if (!rows) this.acknowledge();
    batch(() => {
      this.readFailure.value = undefined;
      if (trouble && "isDone" in trouble) {
        this.trouble.value = trouble.isDone(entries) ? undefined : { ...trouble, kind: "unseen" };
      }
      if (isSame) return;
      this.rows.value = keepPlaces(rows ?? [], entries);
      this.revision.value++;
    });
  }
}

/** New terms go first, and every other stays where it was. */
function keepPlaces(rows: Row[], entries: ListEntry[]): Row[] {
  const listed = new Map(entries.map((entry) => [entry.term, entry]));
  const placed = new Set(rows.map(({ term }) => term));
  return [
    ...entries.filter(({ term }) => !placed.has(term)),
    ...rows.map((row): Row => listed.get(row.term) ?? { ...row, removed: true }),
  ];
}

/** A term is stored without its case, accents and separators. */
function isSpelledAs(stored: string, typed: string): boolean {
  const bare = (text: string) =>
    text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{Nd}]/gu, "");
  return bare(stored) === bare(typed);
}
