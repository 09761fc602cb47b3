// The strip under the preview, where what is tried on is bought, put on or taken off.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../../ui/request.tsx";
import { t } from "../../text/messages.ts";
import { Coins } from "../../ui/coins.tsx";
import type { Offer } from "./offers.ts";

export function Counter(
  { offer: { name, status, price, dear, deed }, refresh }: {
    offer: Offer;
    refresh(): Promise<void>;
  },
): JSX.Element {
  // One action at a time, whatever is chosen meanwhile, so that a repeat never undoes a later one.
  const action = useAction(), [tried, setTried] = useState<string>();
  const act = (): void => {
    setTried(name);
    // A refusal can mean that another tab has changed things, so it refreshes too.
    action.run((settle) => settle(deed!.send).finally(() => settle(refresh)));
  };
  const failure = name === tried ? action.failure : undefined;
  return (
    <div class="counter">
      <p>
        <strong>{name}</strong>
        <small role="status" class={!action.doubt && (failure || dear) ? "refused" : undefined}>
          {action.doubt ?? failure ?? status}
        </small>
      </p>
      {price !== undefined && <Coins count={price} />}
      {deed && (
        <button
          type="button"
          class={`button deed-${deed.kind}`}
          aria-label={t(`shop.${deed.kind}.item`, { item: name })}
          disabled={action.busy || dear}
          onClick={act}
        >
          {t(`shop.${deed.kind}`)}
        </button>
      )}
    </div>
  );
}
