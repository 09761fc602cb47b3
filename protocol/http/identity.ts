/** The requests and responses of nicknames and accounts. */
import { z } from "zod";
import { ModerationExport, NameStatus } from "./moderation.ts";
import { ExportedRecording } from "./recordings.ts";

/** Each reason for which a name is not allowed. */
export const NicknameRefusal = z.enum([
  "nickname_too_short",
  "nickname_too_long",
  "nickname_characters",
  "nickname_abusive",
  "nickname_impersonates",
  "nickname_rejected",
]);
export type NicknameRefusal = z.infer<typeof NicknameRefusal>;

export const Identity = z.object({
  account: z.boolean().describe("False for a guest"),
  named: z.boolean().describe("Whether the player has chosen a name"),
  heldName: z.string().nullable().describe("The chosen name, while it waits for a moderator"),
  nextRenameAt: z.iso.datetime().nullable().describe("Null when a rename is allowed now"),
});
export type Identity = z.infer<typeof Identity>;

export const NicknameRequest = z.object({ nickname: z.string().describe("As it was typed") });
export type NicknameRequest = z.infer<typeof NicknameRequest>;

const ShownName = z.string().describe("The name as it would be shown: trimmed and normalised");
const NicknameStatus = z.enum(["live", "held"])
  .describe("A held name is reserved, but the generated one is shown until a moderator decides");

export const NicknameResponse = z.object({ nickname: ShownName, status: NicknameStatus });
export type NicknameResponse = z.infer<typeof NicknameResponse>;

export const NicknameCheck = z.discriminatedUnion("result", [
  NicknameResponse.extend({ result: z.enum(["free", "yours"]) }),
  z.object({
    result: z.literal("taken"),
    nickname: ShownName,
    suggestions: z.array(z.string()).describe("Up to three names that are free and would be live"),
  }),
  z.object({ result: z.literal("refused"), reason: NicknameRefusal }),
]);
export type NicknameCheck = z.infer<typeof NicknameCheck>;

export const AuthConfig = z.object({
  publishableKey: z.string().describe("For supabase-js, whose URL is the origin of this API"),
});
export type AuthConfig = z.infer<typeof AuthConfig>;

export const AttachRequest = z.object({
  guestToken: z.string().optional().describe("This device's guest, if it has one"),
});
export type AttachRequest = z.infer<typeof AttachRequest>;

const Coins = z.int().nonnegative();

export const AttachResponse = z.object({
  outcome: z.enum(["adopted", "folded", "created", "unchanged"]).describe(
    "The guest became the account's player; was folded into it; " +
      "the account got a fresh player; or there was nothing to do",
  ),
  nickname: z.string(),
  guestJoined: z.boolean()
    .describe("Whether the guest is now this account's, by this request or an earlier one"),
  coins: z.object({
    joined: Coins.describe("The guest's balance, less `withheld`"),
    withheld: Coins.describe(
      "Rewards that the account had been paid already, and coins beyond a day's limit",
    ),
    refunded: Coins.describe(
      "The prices of the items that both had bought, and of any that the guest must give back " +
        "because it bought them with coins beyond a day's limit",
    ),
    reclaimed: Coins.describe("What the guest had spent of those withheld, taken from the account"),
    earned: Coins.describe("For quests and streaks that the two completed only together"),
  }).describe("All 0 unless the outcome is `folded`"),
});
export type AttachResponse = z.infer<typeof AttachResponse>;

const Timestamp = z.iso.datetime({ offset: true });

export const DataExport = z.object({
  player: z.object({
    id: z.uuid(),
    nickname: z.string(),
    generatedName: z.string(),
    skin: z.int(),
    coins: z.int(),
    createdAt: Timestamp,
  }),
  account: z.object({ id: z.uuid(), email: z.string().nullable(), createdAt: Timestamp })
    .nullable(),
  nicknames: z.array(NicknameResponse.extend({ status: NameStatus, chosenAt: Timestamp })),
  moderation: ModerationExport,
  progress: z.record(z.string(), z.unknown()).describe(
    "Runs, totals, coins, items, prizes, quests and streaks",
  ),
  recordings: z.array(ExportedRecording).describe("Of the player's own runs, best first"),
});
export type DataExport = z.infer<typeof DataExport>;

export const DeleteResponse = z.object({ deleted: z.literal(true) });
export type DeleteResponse = z.infer<typeof DeleteResponse>;
