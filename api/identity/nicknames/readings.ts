/** The ways in which a name can be read, so that a disguised word is found as a plain one is. */
import anyAscii from "any-ascii";
import spanish from "bad-words-next/lib/es";
import ukrainian from "bad-words-next/lib/ua";
import { skeleton } from "./keys.ts";

export interface Reading {
  words: string[];
  /** A far-fetched reading can have a name held, but never refused. */
  farFetched: boolean;
}

const LATIN_FOR_DIGITS = { ...spanish.lookalike, 3: "e", 4: "a", 6: "b", 7: "t", 9: "g" };
const CYRILLIC_LOOKALIKES = { ...ukrainian.lookalike, 1: "і" };
const RUSSIAN_FOR_UKRAINIAN = { "є": "е", "ї": "е", "і": "и" };
const WORD = /\p{sc=Han}|\p{Nd}+|(?:(?!\p{sc=Han})[\p{L}\p{M}])+/gu;

/** Lower case and no accents, except on ñ, й and ї, which are letters in their own right. */
export function wordsOf(text: string): string[] {
  const bare = text.toLowerCase().normalize("NFC").replace(/['’]/g, "")
    .replace(/[^ñйї]/gu, (one) => one.normalize("NFD").replace(/\p{M}/gu, ""));
  return bare.match(WORD) ?? [];
}

/** Respells words that have a letter in them. A number that stands alone stays a number. */
function respell(text: string, letters: Record<string, string>): string {
  return text.replace(
    /[\p{L}\d]*\p{L}[\p{L}\d]*/gu,
    (word) => word.replace(/./gu, (one) => letters[one.toLowerCase()] ?? one),
  );
}

/** A skeleton turns every lookalike of I or l into l. Most of them are an I, so read them as I. */
function latinByShape(text: string): string {
  return text.replace(
    /(?![\p{sc=Han}ñÑ])\P{ASCII}/gu,
    (one) => anyAscii(skeleton(one)).replace("l", "I"),
  );
}

function latinBySound(text: string): string {
  return text.replace(/(?![\p{sc=Han}ñÑ])\P{ASCII}/gu, anyAscii);
}

export function readingsOf(name: string): Reading[] {
  const hasCyrillic = /\p{sc=Cyrillic}/u.test(name);
  const isForeign = !/\p{sc=Latin}/u.test(name);
  const readings = new Map<string, Reading>();
  function add(text: string, farFetched: boolean): void {
    // A stretched letter may stand for one or for two.
    for (const unstretched of ["$&", "$1", "$1$1"]) {
      const words = wordsOf(text.replace(/(\p{L})\1{2,}/giu, unstretched));
      const id = words.join(" ");
      if (!readings.has(id) || !farFetched) readings.set(id, { words, farFetched });
    }
  }

  const humpsApart = name.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, " ");
  for (const text of new Set([name, humpsApart])) {
    add(text, false);
    add(respell(text, LATIN_FOR_DIGITS), false);
    add(respell(latinByShape(text), LATIN_FOR_DIGITS), isForeign);
    add(text.replaceAll("l", "i").replaceAll("v", "u"), true);
    if (hasCyrillic) {
      add(respell(text, CYRILLIC_LOOKALIKES), false);
      add(respell(text, RUSSIAN_FOR_UKRAINIAN), true);
    } else add(latinBySound(text), true);
  }
  return [...readings.values()];
}
