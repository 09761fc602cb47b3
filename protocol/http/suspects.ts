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
  period: z.enum(["all", "week", "day"]).describe("Of the board on which it ranks best"),
  rank: z.int().positive(),
  score: Score,
  kills: Count,
  durationMs: Count,
  endedAt: Time,
  shares: Shares,
  recording: z.url().nullable(),
  row: NameRow.describe("Its player's name, which a decision is addressed to"),
});
export type Suspect = z.infer<typeof Suspect>;

/** `GET /moderation/suspects` */
export const SuspectsResponse = z.object({
  suspects: z.array(Suspect).describe("The best and most suspect first"),
  total: Count.describe("Counts those that are left out too"),
});
export type SuspectsResponse = z.infer<typeof SuspectsResponse>;
