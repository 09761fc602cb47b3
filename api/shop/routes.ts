import { createRoute } from "@hono/zod-openapi";
import {
  ColoursRequest,
  EquipRequest,
  EquipResponse,
  PurchaseRequest,
  PurchaseResponse,
  ShopResponse,
} from "../../protocol/http/economy.ts";
import {
  BASE_MASK,
  type Item,
  itemBits,
  ITEMS,
  ITEMS_BY_ID,
  PRIZES,
  slotMask,
  unpackSkin,
} from "../../protocol/economy/items.ts";
import { identifyPlayer, requirePlayer } from "../auth.ts";
import { limitBody, PLAYER_BODY_BYTES_MAX } from "../body_limit.ts";
import type { Api, Services } from "../context.ts";
import { answers, jsonBody, TOKEN_OPTIONAL } from "../openapi.ts";

const SHELF = ITEMS.toSorted((a, b) => a.price - b.price);

interface Belongings {
  coins: number | null;
  skin: number | null;
  items: string[];
}

export function addShopRoutes(api: Api, services: Services): void {
  const { rpc, settings } = services;
  const browse = createRoute({
    method: "get",
    path: "/shop",
    summary: "List the items, and which of them the caller owns and wears",
    security: TOKEN_OPTIONAL,
    responses: answers("The catalogue", ShopResponse),
  });
  api.openapi(browse, async (c) => {
    const mine = await rpc<Belongings>("read_belongings", {
      p_player: await identifyPlayer(c, settings),
    });
    const look = unpackSkin(mine.skin ?? 0);
    const holding = ({ id, slot }: Item) => {
      return { slot, owned: mine.items.includes(id), equipped: look[slot] === id };
    };
    return c.json({
      coins: mine.coins,
      items: SHELF.map((item) => ({ id: item.id, price: item.price, ...holding(item) })),
      prizes: PRIZES.map((prize) => ({ id: prize.id, place: prize.place, ...holding(prize) })),
    }, 200);
  });

  const buy = createRoute({
    method: "post",
    path: "/shop/purchases",
    summary: "Buy an item",
    security: [{ player: [] }],
    middleware: [requirePlayer(settings), limitBody(PLAYER_BODY_BYTES_MAX)] as const,
    request: jsonBody(PurchaseRequest),
    responses: answers("The item is the caller's", PurchaseResponse),
  });
  api.openapi(buy, async (c) => {
    const { item } = c.req.valid("json");
    const purchase = await rpc<PurchaseResponse>("buy_item", {
      p_player: c.var.player,
      p_item: item,
      p_price: ITEMS_BY_ID[item].price,
    });
    return c.json(purchase, 200);
  });

  const equip = createRoute({
    method: "put",
    path: "/me/equipment",
    summary: "Wear an item, or empty a slot",
    security: [{ player: [] }],
    middleware: [requirePlayer(settings), limitBody(PLAYER_BODY_BYTES_MAX)] as const,
    request: jsonBody(EquipRequest),
    responses: answers("What the caller now wears", EquipResponse),
  });
  api.openapi(equip, async (c) => {
    const { slot, item } = c.req.valid("json");
    const worn = await rpc<EquipResponse>("equip_item", {
      p_player: c.var.player,
      p_item: item,
      p_slot_mask: slotMask(slot),
      p_item_bits: itemBits(item),
    });
    return c.json(worn, 200);
  });

  const colour = createRoute({
    method: "put",
    path: "/me/colours",
    summary: "Pick the colours that show without a skin",
    security: [{ player: [] }],
    middleware: [requirePlayer(settings), limitBody(PLAYER_BODY_BYTES_MAX)] as const,
    request: jsonBody(ColoursRequest),
    responses: answers("What the caller now wears", EquipResponse),
  });
  api.openapi(colour, async (c) => {
    const worn = await rpc<EquipResponse>("equip_item", {
      p_player: c.var.player,
      p_item: null,
      p_slot_mask: BASE_MASK,
      p_item_bits: c.req.valid("json").base,
    });
    return c.json(worn, 200);
  });
}
