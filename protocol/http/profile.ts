/** The responses of `POST /guests` and `GET /me`. */
import { z } from "zod";
import { QuestsResponse, Win } from "./economy.ts";
import { Count, ModeName, recordOf, Score, Skin } from "./fields.ts";
import { Identity } from "./identity.ts";
import { Ban, Rejection } from "./moderation.ts";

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
  stats: recordOf(ModeName, ModeStats).describe("All zero for a mode that was never played"),
  recentRuns: z.array(z.object({
    mode: ModeName,
    score: Score,
    kills: Count,
    durationMs: Count,
    endedAt: z.iso.datetime(),
  })).describe("The last 20, newest first"),
  today: QuestsResponse,
  prizes: z.array(Win).describe("The last 20 places won on a week's board, newest first"),
});
export type MeResponse = z.infer<typeof MeResponse>;
