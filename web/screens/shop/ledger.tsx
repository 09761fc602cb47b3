import type { JSX } from "preact";
import { api } from "../../api/player.ts";
import { useRequest } from "../../ui/request.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { t, text } from "../../text/messages.ts";
import { Coins } from "../../ui/coins.tsx";

const DAY: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeZone: "UTC" };

/** It is read again whenever `coins`, the balance, changes. */
export function Ledger({ coins }: { coins: number }): JSX.Element {
  return (
    <Loaded request={useRequest(() => api.callIfPlayer("GET /me/ledger"), [], coins)}>
      {(ledger) =>
        !ledger?.entries.length ? <Empty>{t("ledger.empty")}</Empty> : (
          <ul class="entries">
            <li>
              <p>{t("ledger.balance")}</p>
              <Coins count={ledger.coins} />
            </li>
            {ledger.entries.map(({ kind, day, item, amount }, index) => (
              <li key={index}>
                <p>
                  {t(`ledger.${kind}`, { item: item ? t(`item.${item}`) : "" })}
                  {day && <small>{text.moment(new Date(day), DAY)}</small>}
                </p>
                {amount < 0
                  ? <b>{t("popup.loss", { loss: -amount })}</b>
                  : <b class="gained">{t("popup.gain", { gain: amount })}</b>}
              </li>
            ))}
          </ul>
        )}
    </Loaded>
  );
}
