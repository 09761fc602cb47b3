/** The requests and responses of the shop, the ledger, the quests and the streak. */
import { z } from "zod";
import { BASE_MASK, type ItemId, ITEMS, ITEMS_BY_ID, PRIZES, SLOTS } from "../economy/items.ts";
import { type QuestId, QUESTS } from "../economy/quests.ts";
import { Count, ModeName, Skin } from "./fields.ts";

const ItemName = z.enum(Object.keys(ITEMS_BY_ID) as ItemId[], "Expected an id from GET /shop");
const SaleName = z.enum(ITEMS.map(({ id }) => id), "Expected an id from the items of GET /shop");
const PrizeName = z.enum(PRIZES.map(({ id }) => id));
const QuestName = z.enum(Object.keys(QUESTS) as QuestId[]);
const Place = z.int().min(1).max(PRIZES.length);
export const Balance = z.int().nonnegative().describe("The caller's coins");

export const ShopResponse = z.object({
  coins: Balance.nullable().describe("The caller's coins; null without a valid token"),
  items: z.array(z.object({
    id: SaleName,
    slot: z.enum(SLOTS),
    price: Count,
    owned: z.boolean(),
    equipped: z.boolean(),
  })).describe("Cheapest first"),
  prizes: z.array(z.object({
    id: PrizeName,
    slot: z.enum(SLOTS),
    place: Place.describe("The place on a week's board that wins it"),
    owned: z.boolean(),
    equipped: z.boolean(),
  })).describe("What can be worn but not bought, first place first"),
});
export type ShopResponse = z.infer<typeof ShopResponse>;

export const PurchaseRequest = z.object({ item: SaleName });
export type PurchaseRequest = z.infer<typeof PurchaseRequest>;

export const PurchaseResponse = z.object({ item: SaleName, coins: Balance });
export type PurchaseResponse = z.infer<typeof PurchaseResponse>;

export const EquipRequest = z.object({
  slot: z.enum(SLOTS),
  item: ItemName.nullable().describe("Null empties the slot"),
}).refine(({ slot, item }) => !item || ITEMS_BY_ID[item].slot === slot, {
  path: ["item"],
  message: "Belongs in another slot",
});
export type EquipRequest = z.infer<typeof EquipRequest>;

export const ColoursRequest = z.object({
  base: z.int().min(0).max(BASE_MASK).describe("The low 8 bits of `skin`"),
});
export type ColoursRequest = z.infer<typeof ColoursRequest>;

export const EquipResponse = z.object({ skin: Skin });
export type EquipResponse = z.infer<typeof EquipResponse>;

export const LedgerResponse = z.object({
  coins: Balance,
  entries: z.array(z.object({
    kind: z.enum(["play", "quests", "streak", "purchase", "withheld", "earlier"]).describe(
      "`withheld` takes back, at a login, what a guest earned that the account could not have. " +
        "`earlier` is the sum of all but purchases from over 30 days ago.",
    ),
    day: z.iso.date().nullable().describe("In UTC; null for `earlier`"),
    item: SaleName.nullable().describe("What a `purchase` bought"),
    amount: z.int(),
  })).describe("Newest day first. The amounts add up to `coins`."),
});
export type LedgerResponse = z.infer<typeof LedgerResponse>;

export const QuestsResponse = z.object({
  resetsAt: z.iso.datetime(),
  quests: z.array(z.object({
    id: QuestName.describe("Its rule is in `protocol/economy/quests.ts`"),
    goal: Count,
    reward: Count,
    progress: Count.describe("From the day's finished runs; at most `goal`"),
    claimed: z.boolean().describe("Whether the reward is paid, as it is once `goal` is reached"),
  })),
  streak: z.object({
    days: Count.describe("Days in a row, up to today if `kept`, and otherwise up to yesterday"),
    kept: z.boolean().describe("Whether a run has earned a coin today, and so `reward` is paid"),
    reward: Count.describe("Today's"),
    nextReward: Count.describe("Tomorrow's, if today is kept"),
  }),
  playCoins: z.object({ earned: Count, limit: Count })
    .describe("What today's runs have paid, and the most that they can"),
}).meta({ id: "Today" });
export type QuestsResponse = z.infer<typeof QuestsResponse>;

/** What storing one run added to its player's balance. */
export const Receipt = z.object({
  play: Count.describe("For the run itself, within the day's limit"),
  streak: Count,
  quests: z.array(z.object({ day: z.iso.date(), id: QuestName, reward: Count }))
    .describe("A run that crosses midnight can finish quests of both days"),
});
export type Receipt = z.infer<typeof Receipt>;

export const Win = z.object({
  item: PrizeName,
  mode: ModeName,
  place: Place,
  week: z.iso.date().describe("Its Monday"),
});
export type Win = z.infer<typeof Win>;
