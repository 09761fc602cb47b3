// Tells a player who ended a week in the top three what they have won.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { itemBits, ITEMS_BY_ID, slotMask } from "../../../protocol/economy/items.ts";
import type { Win } from "../../../protocol/http/economy.ts";
import { api, loadPlayer, me } from "../../api/player.ts";
import { Preview } from "../../looks/preview.tsx";
import { t, text } from "../../text/messages.ts";
import { useInView } from "../../ui/hooks.ts";
import { type Settle, Trouble, useAction } from "../../ui/request.tsx";
import { Sheet, sheet } from "../../ui/sheet.tsx";
import { takeUntold } from "../../ui/told.ts";
import "../../ui/entries.css";
import "./prize.css";

const WEEK: Intl.DateTimeFormatOptions = { month: "long", day: "numeric", timeZone: "UTC" };

/** Only one player can have it. */
function keyOf({ week, mode, place }: Win): string {
  return `${week}:${mode}:${place}`;
}

/** It opens a sheet, once any other has closed. */
export function TellOfPrizes({ prizes }: { prizes: Win[] }): null {
  const free = useInView() && !sheet.value;
  useLayoutEffect(() => {
    if (!free || sheet.value) return;
    const untold = takeUntold("prizes", prizes.map(keyOf).reverse());
    const won = prizes.filter((prize) => untold.includes(keyOf(prize)));
    if (won.length > 0) sheet.value = <Winnings prizes={won} />;
  }, [free, prizes]);
  return null;
}

/** It offers the best of them to wear. */
function Winnings({ prizes }: { prizes: Win[] }): JSX.Element {
  const { item } = prizes.reduce((best, prize) => prize.place < best.place ? prize : best);
  const { slot } = ITEMS_BY_ID[item], skin = me.value?.skin ?? 0, action = useAction();
  const dressed = skin & ~slotMask(slot) | itemBits(item), name = t(`item.${item}`);
  const wear = async (settle: Settle): Promise<void> => {
    await settle(() => api.call("PUT /me/equipment", { slot, item }));
    await settle(loadPlayer);
  };
  return (
    <Sheet title={t("prize.won", { item: name })}>
      <div class="winnings">
        <Preview skin={dressed} />
        {prizes.map((prize) => (
          <p key={keyOf(prize)}>
            {t("prize.place", {
              place: prize.place,
              mode: t(`${prize.mode}.name`),
              week: text.moment(new Date(prize.week), WEEK),
            })}
          </p>
        ))}
      </div>
      <Trouble action={action} />
      {skin === dressed ? <p class="gained worn" role="status">{t("prize.worn")}</p> : (
        <button
          type="button"
          class="button deed-wear"
          disabled={action.busy}
          onClick={() => action.run(wear)}
        >
          {t("prize.wear")}
        </button>
      )}
    </Sheet>
  );
}
