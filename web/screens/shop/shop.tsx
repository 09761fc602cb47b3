import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ShopResponse } from "../../../protocol/http/economy.ts";
import { type ItemId, packSkin, SLOTS, unpackSkin } from "../../../protocol/economy/items.ts";
import { api, loadPlayer, me, runsStored } from "../../api/player.ts";
import { Preview } from "../../looks/preview.tsx";
import { Page } from "../../ui/page.tsx";
import { useRequest } from "../../ui/request.tsx";
import { Loaded } from "../../ui/states.tsx";
import { t } from "../../text/messages.ts";
import { Coins } from "../../ui/coins.tsx";
import { Colours } from "./colours.tsx";
import { Counter } from "./counter.tsx";
import { Ledger } from "./ledger.tsx";
import { type Offer, offerOfColours, offerOfWare, type Ware } from "./offers.ts";
import { Wares, wearing } from "./wares.tsx";
import "../../ui/entries.css";
import "./shop.css";

/** What a visitor who has no snake yet tries things on. */
const MANNEQUIN = 17;
const TABS = ["colours", ...SLOTS, "ledger"] as const;
type Tab = typeof TABS[number];

/** The shelves share one scrolling box, so a newly opened one scrolls it back to the top. */
function toTop(shelf: HTMLElement | null): void {
  shelf?.parentElement?.scrollTo(0, 0);
}

/** The profile is loaded too, since it says what the snake wears and whether the session has ended. */
async function loadShop(): Promise<ShopResponse> {
  return (await Promise.all([api.call("GET /shop"), loadPlayer()]))[0];
}

export default function Shop(): JSX.Element {
  const [tab, setTab] = useState<Tab>("skin");
  const [chosen, setChosen] = useState<ItemId>(), [picked, setPicked] = useState<number>();
  const request = useRequest(loadShop, [], runsStored.value);
  const shop = request.state === "done" ? request.value : undefined, coins = shop?.coins ?? 0;
  const wares: Ware[] = shop ? [...shop.prizes, ...shop.items] : [];
  const worn = me.value?.skin ?? MANNEQUIN, look = unpackSkin(worn), base = picked ?? look.base;

  const open = (name: Tab): void => {
    setTab(name);
    setChosen(undefined);
  };
  const tryOn = (): [skin: number, offer: Offer] => {
    if (tab === "colours") {
      return [packSkin({ ...look, base, skin: null }), offerOfColours(base, me.value?.skin)];
    }
    const ware = wares.find(({ id }) => id === chosen);
    if (ware) return [wearing(ware, worn), offerOfWare(ware, coins)];
    const count = wares.filter(({ owned }) => owned).length;
    const status = t("shop.collection", { count, total: wares.length });
    return [worn, { name: t("shop.hint"), status }];
  };
  const [skin, offer] = tryOn();

  const fittingRoom = shop && (
    <div class="fitting">
      <Preview skin={skin} />
      <Counter offer={offer} refresh={request.refresh} />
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
      aside={shop && <Coins count={coins} />}
      pinned={fittingRoom}
    >
      <Loaded request={request}>
        {() =>
          tab === "ledger" ? <Ledger coins={coins} /> : (
            <div key={tab} ref={toTop}>
              {tab === "colours" ? <Colours base={base} pick={setPicked} /> : (
                <Wares
                  wares={wares.filter(({ slot }) => slot === tab)}
                  coins={coins}
                  worn={worn}
                  chosen={chosen}
                  choose={setChosen}
                />
              )}
            </div>
          )}
      </Loaded>
    </Page>
  );
}
