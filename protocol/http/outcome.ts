/** The request and response of `POST /play/outcome`. */
import { z } from "zod";
import { Balance, QuestsResponse, Receipt } from "./economy.ts";
import { Count, ModeName, Score } from "./fields.ts";
import { PlayResponse } from "./play.ts";
import { RecordingAddress } from "./recordings.ts";

export const OutcomeRequest = z.object({
  mode: ModeName,
  arena: PlayResponse.shape.arena.optional(),
});
export type OutcomeRequest = z.infer<typeof OutcomeRequest>;

const Rank = z.int().positive();

export const OutcomeResponse = z.object({
  arena: z.enum(["running", "stopped", "settled"])
    .describe(
      "Runs of a stopped arena may still come. A settled one's successor has sent them, or it is unknown.",
    ),
  runs: z.array(z.object({
    score: Score,
    kills: Count,
    durationMs: Count,
    endedMsAgo: z.int(),
    day: z.iso.date().describe("The UTC day on which it ended"),
    rank: Rank.nullable()
      .describe("Among the other players' bests of today; null if struck, or of another day"),
    paid: Receipt.nullable().describe("Null if it was stored before receipts were kept"),
    recording: RecordingAddress,
    recordingExpected: z.boolean()
      .describe("True for up to 20 s while a top run waits for its recording. Ask again."),
  })).describe("The player's last five stored runs in the mode, newest first"),
  standing: z.object({
    rank: Rank,
    score: Score,
    total: Count.describe("How many players the board has"),
    above: z.object({ nickname: z.string(), score: Score }).nullable()
      .describe("Who is one rank higher; null for the leader"),
  }).nullable().describe("The player's best on today's board of the mode, if they are on it"),
  coins: Balance,
  today: QuestsResponse,
});
export type OutcomeResponse = z.infer<typeof OutcomeResponse>;

/** What an arena passes on to a player whose run has been stored. */
export type RunOutcome = Omit<OutcomeResponse, "arena">;
