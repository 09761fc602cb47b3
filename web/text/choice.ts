// The language in use: loading it, switching it and remembering it.
import { signal } from "@preact/signals";
import { browserStore } from "../storage.ts";
import { english, loadMessages } from "./catalogue.ts";
import { type Language, pickLanguage, pickLocale } from "./languages.ts";
import { Translator } from "./translator.ts";

const LANGUAGE_KEY = "coil.language";

/** How long the page waits for its language. After that it shows English until the table comes. */
const FIRST_WAIT_MS = 3000;

/** Whatever reads this while it renders is rendered again when the language changes. */
export const spoken = signal({
  language: "en" as Language,
  translator: new Translator("en", english),
});

let latest: Language;

/** False if the table did not load, which changes nothing. Of overlapping calls, the last counts. */
async function speak(language: Language): Promise<boolean> {
  latest = language;
  const table = await loadMessages(language).catch(() => undefined);
  if (language !== latest) return true;
  if (!table) return false;
  const locale = pickLocale(language, navigator.languages);
  document.documentElement.lang = language;
  spoken.value = { language, translator: new Translator(locale, table) };
  return true;
}

/** The choice is kept even if its table did not load, so that a reload brings it. */
export function chooseLanguage(language: Language): Promise<boolean> {
  browserStore.setItem(LANGUAGE_KEY, language);
  return speak(language);
}

/** Loads the language that was chosen before, or else the browser's. */
export function restoreLanguage(): Promise<unknown> {
  const language = pickLanguage([browserStore.getItem(LANGUAGE_KEY) ?? "", ...navigator.languages]);
  return Promise.race([speak(language), new Promise((done) => setTimeout(done, FIRST_WAIT_MS))]);
}
