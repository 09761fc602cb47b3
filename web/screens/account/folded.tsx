import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { AttachResponse } from "../../../protocol/http/identity.ts";
import { foldedCoins } from "../../api/player.ts";
import { Sheet, sheet } from "../../ui/sheet.tsx";
import { t } from "../../text/messages.ts";

type Coins = AttachResponse["coins"];

/** Why an account's new balance may differ from the sum of its own and its guest's. */
const DIFFERENCES = ["withheld", "reclaimed", "refunded", "earned"] as const;

/** For the menu. Once a guest has joined an account, it explains a balance that is not the sum. */
export function Folded(): null {
  const coins = foldedCoins.value;
  useLayoutEffect(() => {
    if (!coins) return;
    foldedCoins.value = undefined;
    if (DIFFERENCES.some((kind) => coins[kind] > 0)) sheet.value = <Reasons coins={coins} />;
  }, [coins]);
  return null;
}

function Reasons({ coins }: { coins: Coins }): JSX.Element {
  return (
    <Sheet title={t("account.coins")}>
      <p>{t("account.coins.joined", { count: coins.joined })}</p>
      {DIFFERENCES.filter((kind) => coins[kind] > 0).map((kind) => (
        <p key={kind}>{t(`account.coins.${kind}`, { count: coins[kind] })}</p>
      ))}
    </Sheet>
  );
}
