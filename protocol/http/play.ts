/** The requests and responses of `POST /play` and `POST /watch`, which give tickets. */
import { z } from "zod";
import { PARTY_CODE } from "../wire/party.ts";
import { ArenaWish, TypedRoomCode } from "./fields.ts";

export const PlayResponse = z.object({
  url: z.string().describe("A WebSocket address that carries a single-use ticket"),
  arena: z.uuid().describe("Names that arena's process, for `/play/outcome` and `/play`"),
});
export type PlayResponse = z.infer<typeof PlayResponse>;

export const PlayRequest = ArenaWish.extend({
  room: TypedRoomCode.optional()
    .describe("A private room's code. With it, `party`, `arena` and `region` are ignored."),
  party: z.string().regex(PARTY_CODE).optional()
    .describe("A friend link's code, made up by the client. Players who send one code meet."),
  arena: PlayResponse.shape.arena.optional()
    .describe("The `arena` that the player has been watching. They go there if it has room."),
  seated: z.boolean().default(false)
    .describe("True if the player holds a seat now, which a full arena then lets them keep."),
});
export type PlayRequest = z.input<typeof PlayRequest>;

export const WatchRequest = ArenaWish.extend({
  room: TypedRoomCode.optional().describe("A private room's code"),
});
export type WatchRequest = z.input<typeof WatchRequest>;
