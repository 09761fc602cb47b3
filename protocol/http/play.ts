/** The requests and responses of `POST /play` and `POST /play/outcome`. */
import { z } from "zod";
import { PARTY_CODE } from "../wire/party.ts";
import { PROTOCOL_VERSION } from "../wire/version.ts";
import { Balance, QuestsResponse, Receipt } from "./economy.ts";
import { Count, ModeName, ProtocolVersion, Region, Score } from "./fields.ts";

export const PlayRequest = z.object({
  mode: ModeName,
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
