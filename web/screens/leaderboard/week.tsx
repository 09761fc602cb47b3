import type { JSX } from "preact";
import { itemBits, PRIZES } from "../../../protocol/economy/items.ts";
import { Portrait } from "../../looks/preview.tsx";
import { t } from "../../text/messages.ts";
import { useNow } from "../../ui/clock.ts";
import { timeLeftInWeek } from "./week_end.ts";

/** What the week's top three win, and when. */
export function WeeksPrizes(): JSX.Element {
  return (
    <div class="prizes">
      {PRIZES.map(({ id, slot }) => (
        <span key={id} role="img" aria-label={t(`item.${id}`)}>
          <Portrait skin={itemBits(id)} slot={slot} />
        </span>
      ))}
      <p>
        {t("prize.offer")}
        <small>{t("prize.ends", { time: timeLeftInWeek(useNow()) })}</small>
      </p>
    </div>
  );
}
