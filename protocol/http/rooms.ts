/** The requests and responses of `POST /rooms` and `GET /rooms/CODE`. */
import { z } from "zod";
import { ROUND_SECONDS_MAX, ROUND_SECONDS_MIN } from "../private_room.ts";
import { ArenaWish, Count, ModeName } from "./fields.ts";

const RoundSeconds = z.int().min(ROUND_SECONDS_MIN).max(ROUND_SECONDS_MAX);

export const NewRoomRequest = ArenaWish.extend({
  bots: z.boolean().default(true),
  roundSeconds: RoundSeconds.optional()
    .describe("By default, the arena's usual length. A mode without rounds ignores it."),
});
export type NewRoomRequest = z.input<typeof NewRoomRequest>;

export const NewRoomResponse = z.object({ code: z.string().describe("Eight digits, from 2 to 9") });
export type NewRoomResponse = z.infer<typeof NewRoomResponse>;

export const RoomResponse = NewRoomResponse.extend({
  mode: ModeName,
  bots: z.boolean(),
  roundSeconds: RoundSeconds.nullable().describe("Null for the arena's usual length"),
  players: Count.describe("As of the arena's last report"),
  state: z.enum(["open", "locked", "full"])
    .describe("What a newcomer would find. Someone who has been in the room may still go back."),
});
export type RoomResponse = z.infer<typeof RoomResponse>;
