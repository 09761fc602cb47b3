/** Top runs that may have been fed, for moderators. */
import { z } from "zod";
import { Count, ModeName, Score } from "./fields.ts";
import { Id, NameRow, Time } from "./moderation.ts";
import { Shares } from "./reports.ts";

/** The rest move up as these are decided. */
export const SUSPECTS_MAX = 25;

export const Suspect = z.object({
  run: Id.describe("Send it with a decision to strike or to clear"),
  mode: ModeName,
  place: z.object({ period: z.enum(["all", "week", "day"]), rank: z.int().positive() }).nullable()
    .describe("On the board where it ranks best. Null if it is struck."),
  score: Score,
  kills: Count,
  durationMs: Count,
  endedAt: Time,
  shares: Shares,
  recording: z.url().nullable().describe("A struck run has an address for moderators alone"),
  row: NameRow.describe("Its player's name, which a decision is addressed to"),
});
export type Suspect = z.infer<typeof Suspect>;

export const SuspectsQuery = z.object({
  view: z.enum(["standing", "struck"]).default("standing"),
});

/** `GET /moderation/suspects` */
export const SuspectsResponse = z.object({
  suspects: z.array(Suspect).describe("The best and most suspect first, or the latest struck"),
  total: Count.describe("Counts those that are left out too"),
});
export type SuspectsResponse = z.infer<typeof SuspectsResponse>;
