// What the counter says and does for the thing that is being tried on.
import { unpackSkin } from "../../../protocol/economy/items.ts";
import type { ShopResponse } from "../../../protocol/http/economy.ts";
import { api } from "../../api/player.ts";
import { allow } from "../../api/transport.ts";
import { partsOf } from "../../looks/free_skins.ts";
import { t } from "../../text/messages.ts";

export type Ware = ShopResponse["items" | "prizes"][number];

export interface Offer {
  name: string;
  status: string;
  /** What it would cost, if it is on sale. */
  price?: number;
  /** The player has too few coins for it. */
  dear?: boolean;
  /** Absent if nothing can be done with it. `send` may be repeated after a lost reply. */
  deed?: { kind: "buy" | "wear" | "remove"; send(): Promise<unknown> };
}

export function offerOfWare(ware: Ware, coins: number): Offer {
  const { id, slot, owned, equipped } = ware, name = t(`item.${id}`);
  if (owned) {
    const send = (): Promise<unknown> =>
      api.call("PUT /me/equipment", { slot, item: equipped ? null : id });
    return equipped
      ? { name, status: t("shop.worn"), deed: { kind: "remove", send } }
      : { name, status: t("shop.owned"), deed: { kind: "wear", send } };
  }
  if ("place" in ware) return { name, status: t("shop.prize.how", { place: ware.place }) };
  const { price } = ware, dear = price > coins;
  const status = dear ? t("shop.short", { count: price - coins }) : t("shop.affordable");
  const send = (): Promise<unknown> =>
    api.call("POST /shop/purchases", { item: ware.id }).catch(allow("item_owned"));
  return { name, status, price, dear, deed: { kind: "buy", send } };
}

/** `worn` is the player's `skin` number, and is absent for a visitor who has no snake yet. */
export function offerOfColours(base: number, worn?: number): Offer {
  const { colour, style } = partsOf(base), look = worn === undefined ? undefined : unpackSkin(worn);
  const name = t("shop.colours.name", {
    colour: t(`colour.${colour}`),
    style: t(`style.${style}`),
  });
  const own = look && partsOf(look.base), cover = look?.skin;
  if (!cover && own?.colour === colour && own.style === style) {
    return { name, status: t("shop.worn") };
  }
  const send = async (): Promise<void> => {
    await api.callAsPlayer("PUT /me/colours", { base });
    // A bought skin would hide the colours.
    if (cover) await api.call("PUT /me/equipment", { slot: "skin", item: null });
  };
  const status = cover ? t("shop.colours.instead", { item: t(`item.${cover}`) }) : t("shop.free");
  return { name, status, deed: { kind: "wear", send } };
}
