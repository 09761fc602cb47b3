/** The requests and responses of profiles, play, boards and reports. The browser imports types. */
import { z } from "zod";
import { Identity, IDENTITY_ERRORS } from "./identity.ts";
import { Ban, MODERATION_ERRORS, Rejection } from "./moderation.ts";
import { PARTY_CODE } from "../wire/party.ts";
import { PROTOCOL_VERSION } from "../wire/version.ts";

/** What a Postgres `integer` holds. */
export const Count = z.int32().nonnegative();

export const Mode = z.enum(["grow", "merge"]);
export type Mode = z.infer<typeof Mode>;

export const Score = Count.describe("In Grow, one point per 10 cm of the run's greatest length");
export const Skin = Count.describe(
  "All that the snake wears, packed as `protocol/economy/items.ts` says",
);
const ProtocolVersion = z.int32().positive();

/** Every `code` that the API answers with, and its HTTP status. */
export const ERROR_STATUSES = {
  invalid_request: 400,
  token_missing: 401,
  token_invalid: 401,
  coins_short: 402,
  item_not_owned: 403,
  not_found: 404,
  item_owned: 409,
  quest_unfinished: 409,
  quest_claimed: 409,
  quest_expired: 409,
  client_outdated: 409,
  body_too_large: 413,
  unsupported_media_type: 415,
  rate_limited: 429,
  internal: 500,
  no_arena: 503,
  arenas_full: 503,
  database_unavailable: 503,
  ...IDENTITY_ERRORS,
  ...MODERATION_ERRORS,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUSES;

export const ErrorResponse = z.object({
  error: z.object({
    code: z.enum(Object.keys(ERROR_STATUSES) as ErrorCode[]),
    message: z.string().describe("In English, for developers. Clients translate `code`."),
  }),
});
export type ErrorResponse = z.infer<typeof ErrorResponse>;

export const GuestResponse = z.object({
  token: z.string().describe("Send it as `Authorization: Bearer TOKEN`"),
  nickname: z.string(),
  skin: Skin,
});
export type GuestResponse = z.infer<typeof GuestResponse>;

export const ModeStats = z.object({
  bestScore: Score,
  runs: z.int(),
  kills: z.int(),
  playedMs: z.int(),
});
export type ModeStats = z.infer<typeof ModeStats>;

export const MeResponse = z.object({
  nickname: z.string(),
  skin: Skin,
  coins: z.int(),
  identity: Identity,
  rejection: Rejection.nullable(),
  ban: Ban.nullable(),
  stats: z.record(Mode, ModeStats).describe("All zero for a mode that was never played"),
  recentRuns: z.array(z.object({
    mode: Mode,
    score: Score,
    kills: Count,
    durationMs: Count,
    endedAt: z.iso.datetime(),
  })).describe("The last 20, newest first"),
});
export type MeResponse = z.infer<typeof MeResponse>;

/** Where an arena runs, as Fly names its regions: `cdg` is Paris. */
export const Region = z.string().regex(/^[a-z0-9-]{1,32}$/);

export const PlayRequest = z.object({
  mode: Mode,
  protocol: ProtocolVersion.default(PROTOCOL_VERSION),
  party: z.string().regex(PARTY_CODE).optional()
    .describe("A friend link's code, made up by the client. Players who send one code meet."),
  seated: z.boolean().default(false)
    .describe("True if the player holds a seat now, which a full arena then lets them keep."),
  region: Region.optional()
    .describe(
      "Where the player is, as a region of Fly or Supabase. By default, where the API ran.",
    ),
});
export type PlayRequest = z.input<typeof PlayRequest>;

export const PlayResponse = z.object({
  url: z.string().describe("A WebSocket address that carries a single-use ticket"),
  arena: z.uuid().describe("Names that arena's process, for `/play/outcome`"),
});
export type PlayResponse = z.infer<typeof PlayResponse>;

export const OutcomeRequest = z.object({ mode: Mode, arena: PlayResponse.shape.arena.optional() });
export type OutcomeRequest = z.infer<typeof OutcomeRequest>;

export const OutcomeResponse = z.object({
  arena: z.enum(["running", "stopped", "settled"])
    .describe(
      "Runs of a stopped arena may still come. A settled one's successor has sent them, or it is unknown.",
    ),
  runs: z.array(z.object({ score: Score, kills: Count, durationMs: Count, endedMsAgo: z.int() }))
    .describe("The player's last five stored runs in the mode, newest first"),
});
export type OutcomeResponse = z.infer<typeof OutcomeResponse>;

export const Period = z.enum(["all", "day", "week"]);
export type Period = z.infer<typeof Period>;

export const BoardQuery = z.object({
  mode: Mode,
  period: Period.default("all").describe("Days and weeks are in UTC. A week starts on Monday."),
});
export type BoardQuery = z.infer<typeof BoardQuery>;

export const LeaderboardQuery = BoardQuery.extend({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  from: z.coerce.number().int().min(1).max(1e9).default(1)
    .describe("The rank to start at, unless there is a `cursor`"),
  cursor: z.string()
    .regex(/^\d{1,10}_\d{1,18}$/, "Expected the `next` of an earlier page")
    .optional(),
});
export type LeaderboardQuery = z.infer<typeof LeaderboardQuery>;

export const StandingQuery = BoardQuery.extend({
  around: z.coerce.number().int().min(0).max(25).default(3).describe("Neighbours on each side"),
});
export type StandingQuery = z.infer<typeof StandingQuery>;

export const SearchQuery = BoardQuery.extend({
  nickname: z.string().max(64).trim().min(1)
    .refine((text) => !/\p{Cc}/u.test(text), "Expected no control characters")
    .describe("The start of a name, in any case and with or without accents"),
});
export type SearchQuery = z.infer<typeof SearchQuery>;

export const LeaderboardRun = z.object({
  rank: z.int().positive(),
  nickname: z.string(),
  skin: Skin,
  score: Score,
  kills: Count,
  durationMs: Count,
  endedAt: z.iso.datetime(),
  mine: z.boolean().describe("True on the caller's runs, when a valid token was sent"),
});
export type LeaderboardRun = z.infer<typeof LeaderboardRun>;

export const LeaderboardResponse = z.object({
  runs: z.array(LeaderboardRun),
  next: z.string().nullable().describe("The `cursor` of the next page; null on the last"),
  total: Count.describe("How many runs the board has"),
});
export type LeaderboardResponse = z.infer<typeof LeaderboardResponse>;

export const StandingResponse = LeaderboardResponse.extend({
  rank: z.int().positive().nullable().describe("Null, with no runs, when not on the board"),
});
export type StandingResponse = z.infer<typeof StandingResponse>;

export const SearchResponse = z.object({
  runs: z.array(LeaderboardRun).describe("Up to 20, best first"),
});
export type SearchResponse = z.infer<typeof SearchResponse>;

export const BATCH_RECORDS_MAX = 1000;
/** As JSON. Nearly twice the longest valid run record. */
export const RECORD_BYTES_MAX = 500;

/** What a record needs in order to be acknowledged, even if the rest of it is refused. */
export const Sequenced = z.object({ sequence: z.int().positive() });

/** A run so far, or its result. */
export const RunRecord = z.object({
  run: z.int().nonnegative().describe("Unique within the boot, and the same in all of its records"),
  final: z.boolean().describe("False on a checkpoint"),
  player: z.uuid(),
  mode: Mode,
  score: Score,
  kills: Count,
  durationMs: Count,
  place: z.int32().positive().optional().describe("In Merge, at a round's end"),
  entrants: Count.optional().describe("How many were placed in that round"),
});
export type RunRecord = z.infer<typeof RunRecord>;

/** What coins and quests are measured from. */
export type RunResult = Omit<RunRecord, "run" | "final" | "player">;

export const ReportedRun = RunRecord.extend({
  ...Sequenced.shape,
  endedAtMs: z.int().nonnegative().describe("Unix time on the arena's clock"),
});
export type ReportedRun = z.infer<typeof ReportedRun>;

export const ArenaStatus = z.object({
  boot: z.uuid(),
  url: z.url({ protocol: /^wss?$/, normalize: true }).max(200),
  region: Region.optional(),
  modes: z.array(Mode).min(1).max(Mode.options.length),
  protocol: ProtocolVersion,
  players: Count,
  seatsMax: Count,
  admitting: z.boolean().describe("False while it is full, struggling or draining"),
  draining: z.boolean().describe("It is stopping, so not even its own players are sent to it"),
  sentAtMs: z.number().nonnegative().describe("On the arena's clock. Orders one home's reports."),
  home: z.uuid().describe("Names the outbox folder. A new boot there replaces the one before."),
});
export type ArenaStatus = z.infer<typeof ArenaStatus>;

export const ReportBatch = z.object({
  boot: z.uuid().describe("The boot that finished these runs, which may be long dead"),
  records: z.array(Sequenced.loose()).min(1).max(BATCH_RECORDS_MAX)
    .describe("Run records. Each is checked alone, so that a bad one does not stop the others."),
});
export type ReportBatch = z.infer<typeof ReportBatch>;

const FeedCursor = z.int().nonnegative();

/** The most evictions in one reply. The rest follow in the next. */
export const EVICTIONS_MAX = 200;

export const Eviction = z.object({
  player: z.uuid(),
  issue: z.int().positive().describe("The player's seats from tickets of a lower issue must go"),
});
export type Eviction = z.infer<typeof Eviction>;

export const ReportRequest = z.object({
  arena: ArenaStatus,
  cursor: FeedCursor.optional().describe("That of this boot's last reply, if it has had one"),
  batch: ReportBatch.optional(),
  evictionsHeard: z.array(Eviction.shape.issue).max(EVICTIONS_MAX).optional()
    .describe("The `issue` of each eviction in this boot's last reply"),
});
export type ReportRequest = z.infer<typeof ReportRequest>;

/** The most players in one reply. The rest follow in the next. */
export const CHANGES_MAX = 500;

export const PlayerChange = z.object({
  player: z.uuid(),
  nickname: z.string(),
  skin: Skin,
  banned: z.boolean(),
  deleted: z.boolean().optional().describe("The player no longer exists, and loses any seat"),
});
export type PlayerChange = z.infer<typeof PlayerChange>;

export const ReportResponse = z.object({
  acknowledged: z.int().nonnegative()
    .describe("The batch's highest sequence, now that all of it is settled; 0 without a batch"),
  rejected: z.array(Sequenced.extend({ reason: z.string() }))
    .describe("Records that are not valid runs and were passed over"),
  changes: z.array(PlayerChange).describe("Players whose name, skin or ban changed after `cursor`"),
  cursor: FeedCursor,
  evictions: z.array(Eviction).optional()
    .describe(
      "Players who have gone to another arena. Each comes until it is in `evictionsHeard`.",
    ),
});
export type ReportResponse = z.infer<typeof ReportResponse>;
