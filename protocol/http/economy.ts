/** The requests and responses of the shop, the ledger and the quests. */
import { z } from "zod";
import { type ItemId, ITEMS, ITEMS_BY_ID, SLOTS } from "../economy/items.ts";
import { type QuestId, QUESTS } from "../economy/quests.ts";
import { Count, Skin } from "./fields.ts";

const ItemName = z.enum(ITEMS.map(({ id }) => id) as ItemId[], "Expected an id from GET /shop");
const QuestName = z.enum(Object.keys(QUESTS) as QuestId[], "Expected an id from GET /quests");
const Balance = z.int().nonnegative().describe("The caller's coins");

export const ShopResponse = z.object({
  coins: Balance.nullable().describe("The caller's coins; null without a valid token"),
  items: z.array(z.object({
    id: ItemName,
    slot: z.enum(SLOTS),
    price: Count,
    owned: z.boolean(),
    equipped: z.boolean(),
  })).describe("Cheapest first"),
});
export type ShopResponse = z.infer<typeof ShopResponse>;

export const PurchaseRequest = z.object({ item: ItemName });
export type PurchaseRequest = z.infer<typeof PurchaseRequest>;

export const PurchaseResponse = z.object({ item: ItemName, coins: Balance });
export type PurchaseResponse = z.infer<typeof PurchaseResponse>;

export const EquipRequest = z.object({
  slot: z.enum(SLOTS),
  item: ItemName.nullable().describe("Null empties the slot"),
}).refine(({ slot, item }) => !item || ITEMS_BY_ID[item].slot === slot, {
  path: ["item"],
  message: "Belongs in another slot",
});
export type EquipRequest = z.infer<typeof EquipRequest>;

export const EquipResponse = z.object({ skin: Skin });
export type EquipResponse = z.infer<typeof EquipResponse>;

export const LedgerResponse = z.object({
  coins: Balance,
  entries: z.array(z.object({
    kind: z.enum(["play", "quests", "purchase", "withheld", "earlier"]).describe(
      "`withheld` takes back a guest's repeated quest rewards at a login. " +
        "`earlier` is the sum of all but purchases from over 30 days ago.",
    ),
    day: z.iso.date().nullable().describe("In UTC; null for `earlier`"),
    item: ItemName.nullable().describe("What a `purchase` bought"),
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
    claimed: z.boolean(),
  })),
});
export type QuestsResponse = z.infer<typeof QuestsResponse>;

export const ClaimRequest = z.object({ quest: QuestName });
export type ClaimRequest = z.infer<typeof ClaimRequest>;

export const ClaimResponse = z.object({ reward: Count, coins: Balance });
export type ClaimResponse = z.infer<typeof ClaimResponse>;
