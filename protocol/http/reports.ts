/** What an arena reports to `POST /arena/reports`, and what it hears back. */
import { z } from "zod";
import { MODE_NAMES } from "../modes/list.ts";
import { ARENA_ROOMS_MAX, ROOM_CODE } from "../private_room.ts";
import { Count, ModeName, ProtocolVersion, Region, Score, Skin } from "./fields.ts";

export const BATCH_RECORDS_MAX = 1000;
/** As JSON. The longest valid run record has some 350. */
export const RECORD_BYTES_MAX = 500;

/** What a record needs in order to be acknowledged, even if the rest of it is refused. */
export const Sequenced = z.object({ sequence: z.int().positive() });

const Percent = z.int().min(0).max(100);

/** How much of a run's score came from other players who may have been feeding it. */
export const Shares = z.object({
  newGuests: Percent.describe("From guests who had hardly played"),
  repeatVictims: Percent.describe("From players whom the run had gained from before"),
  sameAddress: Percent.describe("From players at the address of the run's own player"),
  any: Percent.describe("From at least one of those three, which overlap"),
});
export type Shares = z.infer<typeof Shares>;

/** A run so far, or its result. */
export const RunRecord = z.object({
  run: z.int().nonnegative().describe("Unique within the boot, and the same in all of its records"),
  final: z.boolean().describe("False on a checkpoint"),
  player: z.uuid(),
  mode: ModeName,
  score: Score,
  kills: Count,
  durationMs: Count,
  place: z.int32().positive().optional().describe("In Merge, at a round's end"),
  entrants: Count.optional().describe("How many were placed in that round"),
  shares: Shares.optional().describe("Left out if all are 0"),
});
export type RunRecord = z.infer<typeof RunRecord>;

/** What coins and quests are measured from. */
export type RunResult = Omit<RunRecord, "run" | "final" | "player">;

export const ReportedRun = RunRecord.extend({
  ...Sequenced.shape,
  endedAtMs: z.int().nonnegative().describe("Unix time on the arena's clock"),
});
export type ReportedRun = z.infer<typeof ReportedRun>;

export const RoomStatus = z.object({
  code: z.string().regex(ROOM_CODE),
  players: Count.describe("How many of its seats are taken"),
  locked: z.boolean(),
});
export type RoomStatus = z.infer<typeof RoomStatus>;

export const ArenaStatus = z.object({
  boot: z.uuid(),
  url: z.url({ protocol: /^wss?$/, normalize: true }).max(200),
  region: Region.optional(),
  modes: z.array(ModeName).min(1).max(MODE_NAMES.length),
  protocol: ProtocolVersion,
  players: Count,
  seatsMax: Count,
  admitting: z.boolean().describe("False while it is full, struggling or stopping"),
  draining: z.boolean().describe(
    "It is stopping, so nobody is sent to it. Any `players` are saved for the next process.",
  ),
  sentAtMs: z.number().nonnegative().describe("On the arena's clock. Orders one home's reports."),
  home: z.uuid().describe("Names the outbox folder. A new boot there replaces the one before."),
  rooms: z.array(RoomStatus).max(ARENA_ROOMS_MAX).optional()
    .describe("Every private room that is open here. One that this boot stops listing has closed."),
  roomsMax: Count.optional().describe("How many private rooms it takes"),
  spectators: Count.optional(),
  spectatorsMax: Count.optional().describe("How many it takes now, which is none if it struggles"),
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

/** The most outcomes that one report may ask for. Any other players ask the API themselves. */
export const OUTCOMES_MAX = 200;

export const ReportRequest = z.object({
  arena: ArenaStatus,
  cursor: FeedCursor.optional().describe("That of this boot's last reply, if it has had one"),
  batch: ReportBatch.optional(),
  evictionsHeard: z.array(Eviction.shape.issue).max(EVICTIONS_MAX).optional()
    .describe("The `issue` of each eviction in this boot's last reply"),
  outcomesWanted: z.array(Sequenced.shape.sequence).max(OUTCOMES_MAX).optional()
    .describe("The batch's results whose players are connected, by `sequence`"),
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
  bars: z.partialRecord(ModeName, Score).optional()
    .describe("For each mode, the score that a run must reach for its recording to be kept"),
  outcomes: z.array(Sequenced.extend({ json: z.string() })).optional()
    .describe("For wanted runs, what `POST /play/outcome` would say of that run, without `arena`"),
});
export type ReportResponse = z.infer<typeof ReportResponse>;
