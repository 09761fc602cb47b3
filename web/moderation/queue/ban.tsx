// What a moderator chooses, and must know, before a ban.
import type { JSX } from "preact";
import type { NameRow } from "../../../protocol/http/moderation.ts";
import { Time } from "../parts/time.tsx";
import { t, text } from "../text/messages.ts";

export const BAN_HOURS = { day: 24, week: 168, month: 720, ever: null };
export const BAN_LENGTHS = Object.keys(BAN_HOURS) as (keyof typeof BAN_HOURS)[];

const HOUR_MS = 3_600_000;

/** The rows whose players are banned for longer than `hours` from now. Null is for good. */
export function bannedLonger(rows: NameRow[], hours: number | null, nowMs: number): NameRow[] {
  if (hours === null) return [];
  return rows.filter(({ player: { ban } }) =>
    ban && (ban.until === null || Date.parse(ban.until) > nowMs + hours * HOUR_MS)
  );
}

/** The form cannot be sent until this is ticked. */
export function ShortenField({ rows }: { rows: NameRow[] }): JSX.Element {
  const { until } = rows[0].player.ban!;
  const standing = until ? "ask.shorten_until" : "ask.shorten_ever";
  return (
    <label class="option consequence caution">
      <input type="checkbox" name="shorten" required />
      <span>
        {text.parts(rows.length > 1 ? "ask.shorten_many" : standing, {
          count: rows.length,
          until: until ? <Time at={until} dated /> : "",
        })} <b>{t("ask.shorten", { count: rows.length })}</b>
      </span>
    </label>
  );
}
