// Fields that several routes share. The browser imports only types from this folder, so that zod
// stays out of its bundle.
import { z } from "zod";
import { MODE_NAMES } from "../modes/list.ts";
import { PROTOCOL_VERSION } from "../wire/version.ts";

/** What a Postgres `integer` holds. */
export const Count = z.int32().nonnegative();

export const ModeName = z.enum(MODE_NAMES).meta({ id: "Mode" });

export const Score = Count.describe("In Grow, one point per 10 cm of the run's greatest length");
export const Skin = Count.describe(
  "All that the snake wears. Bits, lowest first: base colours (8), then the codes of the skin, " +
    "face and shape (6 each; 0 is none), as `protocol/economy/items.ts` lists them.",
);
export const ProtocolVersion = z.int32().positive();

/** Where an arena runs, as Fly names its regions: `cdg` is Paris. */
export const Region = z.string().regex(/^[a-z0-9-]{1,32}$/);

/** What an arena is chosen by. */
export const ArenaWish = z.object({
  mode: ModeName,
  protocol: ProtocolVersion.default(PROTOCOL_VERSION),
  region: Region.optional()
    .describe(
      "Where the caller is, as a region of Fly or Supabase. By default, where the API ran.",
    ),
});

/** A room's code as a person typed it. One that no room can have is unknown, like any wrong one. */
export const TypedRoomCode = z.string().min(1).max(32);

/** A record with every one of the keys. OpenAPI would otherwise call each of them optional. */
export function recordOf<Keys extends z.ZodEnum, Value extends z.ZodType>(
  keys: Keys,
  value: Value,
): z.ZodRecord<Keys, Value> {
  return z.record(keys, value).meta({ required: keys.options });
}
