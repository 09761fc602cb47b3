/**
 * The requests and responses of moderation.
 *
 * Every route under `/moderation/` takes a moderator's access token. Others get 401 `token_missing`,
 * `token_invalid` or `token_expired`, or 403 `account_required` or `moderator_required`.
 */
import { z } from "zod";
import { ModeName, recordOf } from "./fields.ts";

export const Id = z.int().positive();
export const Time = z.iso.datetime();
// The OpenAPI document would show a regular expression's flags as part of its pattern, so a check
// that needs the `u` flag is a refinement.
export const text = (lengthMax: number) =>
  z.string().max(lengthMax).trim()
    .refine((typed) => !/[\p{Cc}\p{Cs}]/u.test(typed), "Expected one line of well-formed text");
export const Note = text(500).optional().describe("For the log. Players never see it.");
const PageLimit = z.coerce.number().int().min(1).max(100).default(25);
const NextCursor = z.string().nullable().describe("The next page's `cursor`; null on the last");
const cursor = (shape: RegExp) =>
  z.string().regex(shape, "Expected the `next` of an earlier page").optional();

/** Why a name was rejected, a player banned or a run struck. Clients translate it. */
export const Reason = z.enum([
  "offensive",
  "hateful",
  "sexual",
  "harassment",
  "impersonation",
  "personal_data",
  "spam",
  "cheating",
  "other",
]);
export type Reason = z.infer<typeof Reason>;

// For players.

/** In `GET /me`, as `ban`. While it lasts, playing, renaming and reporting get `player_banned`. */
export const Ban = z.object({ reason: Reason, until: Time.nullable().describe("Null: for good") });
export type Ban = z.infer<typeof Ban>;

/** In `GET /me`, as `rejection`, until the player chooses another name. */
export const Rejection = z.object({ nickname: z.string(), reason: Reason });
export type Rejection = z.infer<typeof Rejection>;

/** `POST /nicknames/reports`, with a player's token. */
export const NameReportRequest = z.object({ nickname: text(64).min(1).describe("As it is shown") });
export type NameReportRequest = z.infer<typeof NameReportRequest>;

export const NameReportResponse = z.object({
  outcome: z.enum(["reported", "repeated", "ignored"]).describe(
    "`ignored`: the name is generated, a bot's, the caller's own, or no longer shown",
  ),
});
export type NameReportResponse = z.infer<typeof NameReportResponse>;

// For operators.

/** `PUT /operator/moderators`, with the operator's secret. 404 `account_unknown`. */
export const RoleRequest = z.object({ email: text(320).min(1), moderator: z.boolean() });
export type RoleRequest = z.infer<typeof RoleRequest>;

export const RoleResponse = z.object({ changed: z.boolean() });
export type RoleResponse = z.infer<typeof RoleResponse>;

// For moderators.

/** The queue's parts, the most urgent first. */
export const Cause = z.enum(["held", "reported", "board", "new"]);
export type Cause = z.infer<typeof Cause>;

/** `GET /moderation/me`: who the caller is, and how much is waiting. */
export const ModeratorResponse = z.object({
  email: z.string(),
  waiting: recordOf(Cause, z.int()).describe("Each count stops at 1,000"),
});
export type ModeratorResponse = z.infer<typeof ModeratorResponse>;

export const LogAction = z.enum([
  "approve",
  "reject",
  "ban",
  "unban",
  "strike",
  "clear",
  "undo",
  "list_add",
  "list_remove",
  "role_add",
  "role_remove",
]);
export type LogAction = z.infer<typeof LogAction>;

export const LogEntry = z.object({
  id: Id,
  at: Time,
  moderator: z.string().nullable().describe("An email address; null for the operator"),
  action: LogAction,
  player: z.uuid().nullable(),
  nameId: Id.nullable(),
  nickname: z.string().nullable().describe("Also null once its player is deleted"),
  reason: Reason.nullable(),
  note: z.string().nullable(),
  detail: z.object({
    until: Time.nullable().describe("Of a ban; null is for good"),
    replacedUntil: Time.nullable().describe("Of the ban that this one took the place of"),
    rejectedName: z.boolean().describe("The ban also rejected the name"),
    reports: z.int().describe("How many reports of the name it closed"),
    runs: z.int().describe("How many runs a strike or a ban took off the boards"),
    restoredRuns: z.int().describe("How many runs an unban put back"),
    score: z.int().describe("Of the best of them"),
    respelling: z.string().describe(
      "The player's newer spelling, which was rejected with the name",
    ),
    undid: LogAction,
    list: z.string(),
    term: z.string(),
    match: z.string(),
    email: z.string().describe("Whose role changed"),
  }).partial(),
  undoes: Id.nullable(),
  undoneBy: Id.nullable(),
}).meta({ id: "LogEntry" });
export type LogEntry = z.infer<typeof LogEntry>;

export const NameStatus = z.enum(["live", "held", "rejected"]);
export type NameStatus = z.infer<typeof NameStatus>;

export const NameInBrief = z.object({ id: Id, nickname: z.string(), status: NameStatus });

export const NameRow = NameInBrief.extend({
  version: z.int().nonnegative().describe(
    "Rises with each decision about its player and each report of it. Send it back with a decision.",
  ),
  cause: Cause.nullable().describe("Why it is in the queue; null if it is not"),
  approved: z.boolean(),
  current: z.boolean().describe("Whether it is the name that its player chose last"),
  generated: z.boolean().describe("Coil made it up, so it is neither approved nor rejected"),
  createdAt: Time,
  reason: Reason.nullable().describe("Why it was rejected"),
  doubt: z.enum(["word", "script", "list", "history", "lookalike", "rejected"]).nullable().describe(
    "Why it was held: a built-in word, odd scripts, the hold list, two rejections, or a likeness " +
      "to another player's name or to a rejected one",
  ),
  matched: z.string().nullable(),
  reporters: z.int().describe("Distinct players who reported it since the last decision"),
  playingReporters: z.int().describe("Those of them who had played. One outweighs all the rest."),
  dealtTo: z.string().nullable().describe("The address of the moderator who holds its lease"),
  rank: z.int().nullable().describe("Its player's best place in the top 100 of any board"),
  scripts: z.array(z.string()).describe("Such as `Latin`, the commonest first"),
  transliteration: z.string(),
  characters: z.array(z.object({
    character: z.string(),
    codePoint: z.string().describe("Such as `U+0430`"),
    script: z.string(),
    odd: z.boolean().describe("In a word that mixes scripts, and not in that word's main one"),
  })),
  invisible: z.array(z.string()).describe("Code points that were typed, and tidied away"),
  similar: z.array(NameInBrief).describe("Up to five names of other players"),
  player: z.object({
    id: z.uuid(),
    shownName: z.string(),
    account: z.boolean(),
    createdAt: Time,
    runs: z.int(),
    rejections: z.int(),
    ban: Ban.nullable(),
    names: z.array(NameInBrief).describe("The latest ten others"),
    history: z.array(LogEntry).describe("The latest ten decisions, newest first"),
    boardRuns: z.array(z.object({
      id: Id,
      mode: ModeName,
      score: z.int(),
      kills: z.int(),
      durationMs: z.int(),
      endedAt: Time,
      struck: z.boolean(),
    })).describe("For each mode, the best five, the best of the day and week, and five struck"),
  }),
}).meta({ id: "NameRow" });
export type NameRow = z.infer<typeof NameRow>;

export const QueueView = z.enum([
  "queue",
  ...Cause.options,
  "leaders",
  "approved",
  "rejected",
  "banned",
  "all",
]);
export type QueueView = z.infer<typeof QueueView>;

/** `GET /moderation/queue` */
export const QueueQuery = z.object({
  view: QueueView.default("queue").describe(
    "`queue` has `held`, `reported`, `board` and `new`, in that order. `leaders` has the top 100 " +
      "of each board, by rank. The rest come newest first. `all` has a generated name only if " +
      "it is searched for in full.",
  ),
  search: text(64).optional().describe(
    "Part of a name or of its transliteration, in any case. The exact name comes first, and then " +
      "those that start so.",
  ),
  script: z.string().regex(/^[A-Za-z]{1,20}$/).optional().describe("A row's first `scripts`"),
  limit: PageLimit,
  deal: z.enum(["true", "false"]).default("true").describe(
    "`false` reads every waiting name, whoever holds it, and leases none. So does a search.",
  ),
  cursor: cursor(/^\d{1,2}_-?\d{1,18}_\d{1,18}$/),
});
export type QueueQuery = z.infer<typeof QueueQuery>;

export const QueueResponse = z.object({ rows: z.array(NameRow), next: NextCursor });
export type QueueResponse = z.infer<typeof QueueResponse>;

export const DECISION_ROWS_MAX = 100;
export const Target = NameRow.pick({ id: true, version: true });
const rowsOf = <Row extends z.ZodType>(row: Row) => z.array(row).min(1).max(DECISION_ROWS_MAX);
const RequestKey = z.uuid().optional().describe(
  "Make one up for each request, and send the same request again if its answer is lost. For a " +
    "week, a repeat changes nothing and gets the first outcomes and entries.",
);
const Decision = z.object({
  rows: rowsOf(Target),
  note: Note,
  key: RequestKey,
  seen: z.array(Id).max(1000).optional().describe(
    "Log entries after a row's `version` that the caller knows of, and that are no conflict",
  ),
});

/** `POST /moderation/decisions` */
export const DecisionRequest = z.discriminatedUnion("action", [
  Decision.extend({ action: z.literal("approve") }),
  Decision.extend({ action: z.literal("reject"), reason: Reason }),
  Decision.extend({
    action: z.literal("ban"),
    reason: Reason,
    hours: z.int().min(1).max(87_600).nullable().describe("Null: for good"),
    rejectName: z.boolean().default(true).describe("Reject the name too, for the same reason"),
    shorten: z.boolean().default(false).describe("Replace a longer ban, rather than conflict"),
  }),
  Decision.extend({ action: z.literal("unban") }),
  Decision.extend({
    action: z.literal("strike"),
    reason: Reason,
    rows: rowsOf(
      Target.extend({
        run: Id.nullable().describe(
          "One of the row's `player.boardRuns`. Null: all the player's runs",
        ),
      }),
    ),
  }),
  Decision.extend({
    action: z.literal("clear"),
    rows: rowsOf(Target.extend({ run: Id.describe("A suspect run that was found to be honest") })),
  }),
]);
export type DecisionRequest = z.input<typeof DecisionRequest>;

/** `POST /moderation/undo`: takes back approvals, rejections, bans, unbans, strikes and clearings. */
export const UndoRequest = z.object({
  entries: rowsOf(Id).describe("Log entries"),
  note: Note,
  key: RequestKey,
  desk: z.uuid().optional().describe("The desk that is dealt any name that returns to the queue"),
});
export type UndoRequest = z.infer<typeof UndoRequest>;

export const DecisionResult = z.object({
  id: Id.describe("The name's id, or the entry's, as it was sent"),
  outcome: z.enum(["done", "conflict", "unchanged", "gone"]).describe(
    "`conflict`: nothing was done, and the next field says why. `unchanged`: it was so already. " +
      "`gone`: there is no such name, run or decision.",
  ),
  conflict: z.enum(["decision", "reports", "longer_ban"]).nullable().describe(
    "Another decision came first; the name to approve was reported after `version`; or the player " +
      "is banned for longer already",
  ),
  entry: LogEntry.nullable().describe("If done, the new entry; on a conflict, the one in the way"),
  row: NameRow.nullable().describe("As it is now, with its new version"),
});
export type DecisionResult = z.infer<typeof DecisionResult>;

/** Answers decisions and undos alike, in the order of the request. */
export const DecisionResponse = z.object({ results: z.array(DecisionResult) }).meta({
  id: "DecisionResponse",
});
export type DecisionResponse = z.infer<typeof DecisionResponse>;

/** `GET /moderation/log`, newest first. */
export const LogQuery = z.object({
  player: z.uuid().optional(),
  limit: PageLimit,
  cursor: cursor(/^\d{1,18}$/),
});
export type LogQuery = z.infer<typeof LogQuery>;

export const LogResponse = z.object({ entries: z.array(LogEntry), next: NextCursor });
export type LogResponse = z.infer<typeof LogResponse>;

/** In `GET /me/export`, as `moderation`. */
export const ModerationExport = z.object({
  moderator: z.boolean(),
  ban: Ban.nullable(),
  decisions: z.array(LogEntry.omit({ moderator: true, note: true })),
  reportsMade: z.array(z.object({ nickname: z.string(), at: Time })),
  struckRuns: z.array(z.object({ id: Id, score: z.int(), endedAt: Time })),
});
