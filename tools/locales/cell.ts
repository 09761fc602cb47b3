// A message as a translator writes it. Plural forms are labelled with a number that takes them:
//
//   1: {count} монета | 2: {count} монети | 5: {count} монет
import type { Language } from "../../web/text/languages.ts";
import { type Message, PLACEHOLDER, placeholdersOf } from "../../web/text/translator.ts";
import { excerpt, quote } from "./fault.ts";

type Category = Intl.LDMLPluralRule;

/** Its message is for the translator. */
export class CellError extends Error {}

/** Chinese keyboards type the wide colon, comma and bar. */
const LABEL = /(?:^|[|｜\s])\s*(\d+(?:\s*[,，]\s*\d+)*)\s*[:：](?!\d)/;

/** The language's plural forms for whole numbers, each with its smallest example from 1 up. */
function samplesOf(language: Language): Map<Category, number> {
  const rules = new Intl.PluralRules(language), samples = new Map<Category, number>();
  for (let count = 1; count <= 100; count++) {
    if (!samples.has(rules.select(count))) samples.set(rules.select(count), count);
  }
  return samples;
}

const SAMPLES = new Map<Language, Map<Category, number>>();

function samples(language: Language): Map<Category, number> {
  return SAMPLES.get(language) ?? SAMPLES.set(language, samplesOf(language)).get(language)!;
}

export function writeCell(message: Message, language: Language): string {
  if (typeof message === "string") return message;
  return [...samples(language)]
    .map(([category, count]) => `${count}: ${message[category] ?? message.other}`).join(" | ");
}

export function readCell(cell: string, language: Language, english: Message): Message {
  const [lead, ...pieces] = cell.split(LABEL);
  if (lead === "") return readForms(pieces, language, english);
  if (/[|｜]/.test(cell) || typeof english !== "string" && samples(language).size > 1) {
    throw new CellError(`it needs plural forms, written as "${pattern(language)}"`);
  }
  return checked(cell, english);
}

function pattern(language: Language): string {
  return [...samples(language).values()].map((count) => `${count}: …`).join(" | ");
}

/** `pieces` are labels and texts in turn. */
function readForms(pieces: string[], language: Language, english: Message): Message {
  if (placeholdersOf(english).length === 0) {
    throw new CellError("it has plural forms, but the message has no number");
  }
  const rules = new Intl.PluralRules(language), forms = new Map<Category, string>();
  for (let i = 0; i < pieces.length; i += 2) {
    const form = pieces[i + 1].replace(/[|｜]\s*$/, "").trim();
    if (/[|｜]/.test(form)) throw new CellError(`each form needs a number: "${pattern(language)}"`);
    for (const count of pieces[i].match(/\d+/g)!) {
      const category = rules.select(Number(count));
      if ((forms.get(category) ?? form) !== form) {
        const sample = samples(language).get(category);
        throw new CellError(
          `${excerpt(count)} takes the same form as ${sample}, but their texts differ`,
        );
      }
      if (form) forms.set(category, checked(form, english));
    }
  }
  const needed = [...samples(language)];
  const missing = needed.find(([category]) => !forms.has(category));
  if (missing) {
    throw new CellError(`the plural form for ${missing[1]} is missing: "${pattern(language)}"`);
  }
  // The last form also serves millions and fractions. Forms that equal it need no room in the table.
  const other = forms.get(needed.at(-1)![0])!;
  const rest = [...forms].filter(([, form]) => form !== other);
  return rest.length === 0 ? other : { ...Object.fromEntries(rest), other };
}

/** Returns the form, and throws unless it has exactly the placeholders that English has. */
function checked(form: string, english: Message): string {
  const wanted = placeholdersOf(english), found = placeholdersOf(form);
  const allowed = wanted.map((name) => `{${name}}`).join(", ") || "none";
  if (form.split(PLACEHOLDER).some((piece) => /[{}｛｝]/.test(piece))) {
    throw new CellError(`${quote(form)} has a broken placeholder. This message has ${allowed}`);
  }
  const unknown = found.find((name) => !wanted.includes(name));
  if (unknown) throw new CellError(`{${excerpt(unknown)}} is unknown. This message has ${allowed}`);
  const missing = wanted.find((name) => !found.includes(name));
  if (missing) throw new CellError(`${quote(form)} lacks {${missing}}`);
  return form;
}
