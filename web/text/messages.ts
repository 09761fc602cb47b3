import { restoreLanguage, spoken } from "./choice.ts";
import type { en } from "./en.ts";
import { fromNow } from "./from_now.ts";
import type { Translator, Values } from "./translator.ts";

// Whatever shows text imports this file, and so waits here: no page starts in the wrong language.
if (globalThis.document?.documentElement) await restoreLanguage();

export type MessageKey = keyof typeof en;

/** The translator of the language in use. */
export const text: Pick<Translator<MessageKey>, keyof Translator<MessageKey>> = {
  has: (key) => spoken.value.translator.has(key),
  parts: (key, values) => spoken.value.translator.parts(key, values),
  number: (value) => spoken.value.translator.number(value),
  moment: (date, format) => spoken.value.translator.moment(date, format),
  clock: (ms) => spoken.value.translator.clock(ms),
};

export function t(key: MessageKey, values?: Values<never>): string {
  return text.parts(key, values).join("");
}

export function duration(ms: number): string {
  return t("duration", text.clock(ms));
}

/** A long time, in hours and minutes. A minute that has begun counts. */
export function longDuration(ms: number): string {
  const total = Math.ceil(Math.max(0, ms) / 60_000), hours = Math.floor(total / 60);
  return t(hours > 0 ? "hours" : "minutes", { hours, minutes: total % 60 });
}

/**
 * Explains an API error code or an arena's close reason, even one that is newer than the table.
 * A limit's message says how long to wait, by `retryAfterS`.
 */
export function explain(source: "api" | "link", reason: string, retryAfterS?: number): string {
  const key = `${source}.${reason}`;
  const when = retryAfterS ? fromNow(spoken.value.language, retryAfterS) : t("wait.unknown");
  return t(text.has(key) ? key : `${source}.other`, { reason, when });
}
