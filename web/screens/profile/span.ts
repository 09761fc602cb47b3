import { t } from "../../text/messages.ts";

/** A long time, in hours and minutes. A minute that has begun counts. */
export function span(ms: number): string {
  const total = Math.ceil(Math.max(0, ms) / 60_000), hours = Math.floor(total / 60);
  return t(hours > 0 ? "hours" : "minutes", { hours, minutes: total % 60 });
}
