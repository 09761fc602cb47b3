import { DAY_MS } from "../../../protocol/economy/quests.ts";
import { longDuration, t } from "../../text/messages.ts";

const WEEK_MS = 7 * DAY_MS, HOUR_MS = 3_600_000;
/** Unix time began on a Thursday. */
const FIRST_MONDAY_MS = 4 * DAY_MS;

/** How long the week has to go, which ends as Monday begins in UTC. */
export function timeLeftInWeek(nowMs: number): string {
  const leftMs = WEEK_MS - (nowMs - FIRST_MONDAY_MS) % WEEK_MS, days = Math.floor(leftMs / DAY_MS);
  if (days === 0) return longDuration(leftMs);
  return t("days", { days, hours: Math.floor(leftMs % DAY_MS / HOUR_MS) });
}
