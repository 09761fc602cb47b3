/** The queries and responses of the leaderboards. */
import { z } from "zod";
import { Count, ModeName, Score, Skin } from "./fields.ts";
import { RecordingAddress } from "./recordings.ts";

export const Period = z.enum(["all", "day", "week"]);
export type Period = z.infer<typeof Period>;

export const BoardQuery = z.object({
  mode: ModeName,
  period: Period.default("all").describe(
    "`all` has a mode's best 100,000 runs, any number of them a player. `day` and `week` have " +
      "each player's best since 00:00 UTC, and since Monday.",
  ),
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
    .describe(
      "The start of a name, in any case and with or without accents. It has no wildcards. The " +
        "letters й, ї and ў differ from и, і and у, as simplified Chinese does from traditional.",
    ),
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
  recording: RecordingAddress,
}).meta({ id: "LeaderboardRun" });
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
  runs: z.array(LeaderboardRun).describe(
    "Best first. If over 20 players match, it has the first 20 in order of name.",
  ),
});
export type SearchResponse = z.infer<typeof SearchResponse>;
