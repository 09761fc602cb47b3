// The strip under the preview, where the chosen item is bought, put on or taken off.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ShopResponse } from "../../../protocol/http/economy.ts";
import { api } from "../../api/player.ts";
import { allow } from "../../api/transport.ts";
import { useAction } from "../../ui/request.tsx";
import { t } from "../../text/messages.ts";
import { Coins } from "../../ui/coins.tsx";

export type Ware = ShopResponse["items"][number];

export function Counter(
  { shop, ware, refresh }: { shop: ShopResponse; ware?: Ware; refresh(): Promise<void> },
): JSX.Element {
  // One action at a time, whatever is chosen meanwhile, so that a repeat never undoes a later one.
  const action = useAction(), [tried, setTried] = useState<Ware["id"]>();
  if (!ware) {
    const count = shop.items.filter(({ owned }) => owned).length;
    return (
      <div class="counter">
        <p>
          <strong>{t("shop.hint")}</strong>
          <small>{action.doubt ?? t("shop.collection", { count, total: shop.items.length })}</small>
        </p>
      </div>
    );
  }
  const { id, slot, price, owned, equipped } = ware, item = t(`item.${id}`);
  const short = owned ? 0 : Math.max(0, price - (shop.coins ?? 0));
  const deed = equipped ? "remove" : owned ? "wear" : "buy";
  const send = (): Promise<unknown> =>
    owned
      ? api.call("PUT /me/equipment", { slot, item: equipped ? null : id })
      : api.call("POST /shop/purchases", { item: id }).catch(allow("item_owned"));
  const act = (): void => {
    setTried(id);
    // A refusal can mean that another tab has changed things, so it refreshes too.
    action.run((settle) => settle(send).finally(() => settle(refresh)));
  };
  const failure = id === tried ? action.failure : undefined;
  const status = short
    ? t("shop.short", { count: short })
    : t(equipped ? "shop.worn" : owned ? "shop.owned" : "shop.affordable");
  return (
    <div class="counter">
      <p>
        <strong>{item}</strong>
        <small role="status" class={!action.doubt && (failure || short) ? "refused" : undefined}>
          {action.doubt ?? failure ?? status}
        </small>
      </p>
      {!owned && <Coins count={price} />}
      <button
        type="button"
        class={`button deed-${deed}`}
        aria-label={t(`shop.${deed}.item`, { item })}
        disabled={action.busy || short > 0}
        onClick={act}
      >
        {t(`shop.${deed}`)}
      </button>
    </div>
  );
}
