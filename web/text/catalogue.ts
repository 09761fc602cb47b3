// Every language's messages. The page loads one table, and the site's server all of them.
import { en } from "./en.ts";
import { type Language, overlay } from "./languages.ts";
import reworded from "./tables/en.ts";
import type { Table } from "./translator.ts";

export const english = overlay(en, reworded);

const TABLES: Record<Language, () => Promise<{ default: Table }>> = {
  en: () => Promise.resolve({ default: {} }),
  uk: () => import("./tables/uk.ts"),
  es: () => import("./tables/es.ts"),
  zh: () => import("./tables/zh.ts"),
};

/** With English for any message that the language lacks. */
export async function loadMessages(language: Language): Promise<typeof english> {
  return overlay(english, (await TABLES[language]()).default);
}
