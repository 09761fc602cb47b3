import { fromNow } from "../../text/from_now.ts";
import { Translator, type Values } from "../../text/translator.ts";
import { en } from "./en.ts";
import { lists } from "./lists.ts";
import { suspects } from "./suspects.ts";

const messages = { ...en, ...lists, ...suspects };

export type MessageKey = keyof typeof messages;

export const LOCALE = "en";

export const text = new Translator<MessageKey>(LOCALE, messages);

export function t(key: MessageKey, values?: Values<never>): string {
  return text.parts(key, values).join("");
}

/** Explains a code of the API or of Auth, even one that is newer than the table. */
export function explain(code: string, retryAfterS?: number): string {
  const key = `error.${code}`;
  const when = retryAfterS ? fromNow(LOCALE, retryAfterS) : t("wait.unknown");
  return t(text.has(key) ? key : "error.other", { code, when });
}

/** Where the API stops counting. */
const COUNT_MAX = 1000;

/** The sum of the API's counts, marked if any of them was cut short. */
export function cappedCount(...counts: number[]): string {
  const count = counts.reduce((a, b) => a + b, 0);
  return Math.max(...counts) < COUNT_MAX ? text.number(count) : t("count.or_more", { count });
}
