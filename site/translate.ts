// The game's own text, for what the site says before the client runs.
import { loadMessages } from "../web/text/catalogue.ts";
import { type Language, LANGUAGES } from "../web/text/languages.ts";
import type { MessageKey } from "../web/text/messages.ts";
import { Translator, type Values } from "../web/text/translator.ts";

export type Translate = (key: MessageKey, values?: Values<never>) => string;

const TRANSLATORS = new Map(
  await Promise.all(
    (Object.keys(LANGUAGES) as Language[]).map(async (language) =>
      [language, new Translator(language, await loadMessages(language))] as const
    ),
  ),
);

export function translateInto(language: Language): Translate {
  return (key, values) => TRANSLATORS.get(language)!.parts(key, values).join("");
}
