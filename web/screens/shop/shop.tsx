import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ShopResponse } from "../../../protocol/http/economy.ts";
import {
  itemBits,
  type ItemId,
  type Slot,
  slotMask,
  SLOTS,
} from "../../../protocol/economy/items.ts";
import { api, loadPlayer, me, runsStored } from "../../api/player.ts";
import { Portrait, Preview } from "../../looks/preview.tsx";
import { Page } from "../../ui/page.tsx";
import { useRequest } from "../../ui/request.tsx";
import { Loaded } from "../../ui/states.tsx";
import { t } from "../../text/messages.ts";
import { Coins } from "../../ui/coins.tsx";
import { Counter, type Ware } from "./counter.tsx";
import { Ledger } from "./ledger.tsx";
import "../../ui/entries.css";
import "./shop.css";

/** What a visitor who has no snake yet tries things on. */
const MANNEQUIN = 17;
const TABS = [...SLOTS, "ledger"] as const;

/** The shelves share one scrolling box, so a newly opened one scrolls it back to the top. */
function toTop(shelf: HTMLElement | null): void {
  shelf?.parentElement?.scrollTo(0, 0);
}

/** The profile is loaded too, since it says what the snake wears and whether the session has ended. */
async function loadShop(): Promise<ShopResponse> {
  return (await Promise.all([api.call("GET /shop"), loadPlayer()]))[0];
}

export default function Shop(): JSX.Element {
  const [tab, setTab] = useState<Slot | "ledger">("skin");
  const [chosen, setChosen] = useState<ItemId>();
  const request = useRequest(loadShop, [], runsStored.value);
  const shop = request.state === "done" ? request.value : undefined;
  const ware = shop?.items.find(({ id }) => id === chosen), worn = me.value?.skin ?? MANNEQUIN;
  const wearing = ({ id, slot }: Ware, skin: number): number =>
    skin & ~slotMask(slot) | itemBits(id);

  const open = (name: typeof tab): void => {
    setTab(name);
    setChosen(undefined);
  };

  const fittingRoom = shop && (
    <div class="fitting">
      <Preview skin={ware ? wearing(ware, worn) : worn} />
      <Counter shop={shop} ware={ware} refresh={request.refresh} />
      <div class="shelves">
        {TABS.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === tab}
            onClick={() => open(name)}
          >
            {t(`shop.${name}`)}
          </button>
        ))}
      </div>
    </div>
  );
  return (
    <Page
      title={t("menu.shop")}
      class={shop ? "shop" : ""}
      aside={shop && <Coins count={shop.coins ?? 0} />}
      pinned={fittingRoom}
    >
      <Loaded request={request}>
        {() =>
          tab === "ledger"
            ? <Ledger coins={shop!.coins ?? 0} />
            : (
              <div class="wares" key={tab} ref={toTop}>
                {shop!.items.filter(({ slot }) => slot === tab).map((item) => (
                  <button
                    key={item.id}
                    type="button"
                    class={item.equipped ? "worn" : item.owned ? "owned" : undefined}
                    aria-pressed={item === ware}
                    onClick={() => setChosen(item.id)}
                  >
                    <Portrait
                      skin={wearing(item, worn & ~slotMask("face") & ~slotMask("shape"))}
                      slot={item.slot}
                    />
                    {t(`item.${item.id}`)}
                    <small
                      class={item.price > (shop!.coins ?? 0) ? "dear" : undefined}
                    >
                      {item.owned
                        ? t(item.equipped ? "shop.worn" : "shop.owned")
                        : <Coins count={item.price} />}
                    </small>
                  </button>
                ))}
              </div>
            )}
      </Loaded>
    </Page>
  );
}
