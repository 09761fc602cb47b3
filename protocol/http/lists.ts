/** The requests and responses of the moderators' word lists. */
import { z } from "zod";
import { Id, NameInBrief, Note, Target, text, Time } from "./moderation.ts";

const Match = z.enum(["word", "anywhere"]);

const List = z.enum(["block", "hold", "allow"]).describe(
  "Refuse later names that have the term; hold them; or excuse the listed words within it",
);
const Rule = z.object({
  term: text(32).refine((typed) => /[\p{L}\p{Nd}]/u.test(typed), "Expected a letter or a digit"),
  match: Match.default("word"),
});

/** The API reads each name of a page afresh, and has little CPU time to do it in. */
const PREVIEW_NAMES_MAX = 500;

/** `GET /moderation/lists/preview` */
export const PreviewQuery = Rule.extend({
  list: List.default("block"),
  limit: z.coerce.number().int().min(1).max(PREVIEW_NAMES_MAX).default(PREVIEW_NAMES_MAX).describe(
    "How many names with the term's letters to judge. A page may catch none, yet have a `next`.",
  ),
  cursor: z.coerce.number().pipe(Id).optional(),
});
export type PreviewQuery = z.infer<typeof PreviewQuery>;

export const PreviewResponse = z.object({
  term: z.string().describe("As it would be stored: letters and digits in lower case"),
  total: z.int().describe("How many `names` this page has"),
  names: z.array(NameInBrief.extend({ ...Target.shape, approved: z.boolean() })).describe(
    "Newest first: those that the entry would stop a new player from having. For the allow " +
      "list, those that have the term.",
  ),
  spared: z.int().describe("How many more have the term, but are excused by the allow list"),
  next: Id.nullable().describe("The next page's `cursor`; null on the last"),
});
export type PreviewResponse = z.infer<typeof PreviewResponse>;

/**
 * `POST /moderation/lists`. It replaces a `seen` entry of the same term, and changes nothing if the
 * term is listed just so already. 409 `list_full`.
 */
export const ListEntryRequest = Rule.extend({
  list: List,
  note: Note,
  seen: z.int().nonnegative().default(0).describe("The highest entry `id` that the caller knows"),
});
export type ListEntryRequest = z.input<typeof ListEntryRequest>;

export const ListEntry = ListEntryRequest.omit({ seen: true }).extend({
  id: Id,
  match: Match,
  note: z.string().nullable(),
  addedBy: z.string(),
  addedAt: Time,
});
export type ListEntry = z.infer<typeof ListEntry>;

/** `DELETE /moderation/lists/{id}` */
export const ListEntryPath = z.object({ id: z.coerce.number().pipe(Id) });

/** Answers `GET /moderation/lists`, and each change to the lists. */
export const ListsResponse = z.object({
  entries: z.array(ListEntry).describe("Newest first"),
  conflict: Id.optional().describe("The term's entry, if it was not `seen` and so was left alone"),
}).meta({ id: "ListsResponse" });
export type ListsResponse = z.infer<typeof ListsResponse>;
