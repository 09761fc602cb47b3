// The languages that the game speaks, and which of them suits a browser.
import { type Message, placeholdersOf, type Table } from "./translator.ts";

/** Each under its own name, which is never translated. */
export const LANGUAGES = { en: "English", uk: "Українська", es: "Español", zh: "简体中文" };

export type Language = keyof typeof LANGUAGES;

/** The field of a shared link that names the language of its preview. */
export const LINK_LANGUAGE = "hl";

/** Where a link in Auth's mail returns to. The mail's template reads its language from this. */
export function mailReturnPath(language: Language | ""): string {
  return `/?${LINK_LANGUAGE}=${language}`;
}

/** The first of these tags, such as `es-MX`, that the game speaks. */
export function pickLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.split("-")[0].toLowerCase());
  return codes.find((code): code is Language => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/** Numbers and dates follow the browser's region: Mexico writes 12,000 and Spain 12.000. */
export function pickLocale(language: Language, tags: readonly string[]): string {
  return tags.find((tag) => tag.match(/^(\w+)-([A-Z]{2}|\d{3})$/)?.[1] === language) ?? language;
}

/**
 * English, with each message that `table` has for it. A table may be older than the code, so a
 * message is left out if its key has gone or it wants a value that English no longer gets.
 */
export function overlay<Key extends string>(
  english: Record<Key, Message>,
  table: Table,
): Record<Key, Message> {
  const merged = { ...english };
  for (const key in english) {
    const message = table[key], given = placeholdersOf(english[key]);
    if (message && placeholdersOf(message).every((name) => given.includes(name))) {
      merged[key] = message;
    }
  }
  return merged;
}
