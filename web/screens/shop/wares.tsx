import type { JSX } from "preact";
import { itemBits, type ItemId, slotMask } from "../../../protocol/economy/items.ts";
import { Portrait } from "../../looks/preview.tsx";
import { t } from "../../text/messages.ts";
import { Coins } from "../../ui/coins.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { Ware } from "./offers.ts";

interface WaresProps {
  wares: Ware[];
  coins: number;
  /** The `skin` number of the snake that shows them off. */
  worn: number;
  chosen?: ItemId;
  choose(id: ItemId): void;
}

/** A `skin` number, with a ware in place of whatever its slot had. */
export function wearing({ id, slot }: Ware, skin: number): number {
  return skin & ~slotMask(slot) | itemBits(id);
}

export function Wares({ wares, coins, worn, chosen, choose }: WaresProps): JSX.Element {
  const bare = worn & ~slotMask("face") & ~slotMask("shape");
  return (
    <div class="wares">
      {wares.map((ware) => (
        <button
          key={ware.id}
          type="button"
          class={ware.equipped ? "worn" : ware.owned ? "owned" : undefined}
          data-place={"place" in ware ? ware.place : undefined}
          aria-pressed={ware.id === chosen}
          onClick={() => choose(ware.id)}
        >
          <Portrait skin={wearing(ware, bare)} slot={ware.slot} />
          {t(`item.${ware.id}`)}
          <Label ware={ware} coins={coins} />
        </button>
      ))}
    </div>
  );
}

function Label({ ware, coins }: { ware: Ware; coins: number }): JSX.Element {
  if (ware.owned) return <small>{t(ware.equipped ? "shop.worn" : "shop.owned")}</small>;
  if ("place" in ware) {
    return (
      <small class="locked">
        <Icon name="lock" />
        {t("shop.prize", { place: ware.place })}
      </small>
    );
  }
  return (
    <small class={ware.price > coins ? "dear" : undefined}>
      <Coins count={ware.price} />
    </small>
  );
}
