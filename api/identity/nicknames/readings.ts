/** The ways in which a name can be read, so that a disguised word is found as a plain one is. */
import anyAscii from "any-ascii";
import { skeleton } from "./keys.ts";

export interface Reading {
  words: string[];
  /** A far-fetched reading can have a name held, but never refused. */
  farFetched: boolean;
  /** A name in another script spells short Latin words by chance. */
  transliterated: boolean;
}

type Letters = Record<string, string>;

const lettersFor = (from: string, to: string): Letters =>
  Object.fromEntries([...from].map((one, index) => [one, to[index]]));

const LATIN_FOR_DIGITS = lettersFor("0123456789", "oizeasbtbg");
const CYRILLIC_BY_SHAPE = lettersFor("01346abcehikmnoptuwxy", "оізчбавсенікмпортишху");
/** Digits as Latin leetspeak has them, and the letters that can be taken for two Cyrillic ones. */
const CYRILLIC_OTHERWISE = { ...CYRILLIC_BY_SHAPE, ...lettersFor("134578bnr", "иеаствьиг") };

const WORD = /\p{sc=Han}|\p{Nd}+|(?:(?!\p{sc=Han})[\p{L}\p{M}])+/gu;
const HUMP = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu;
const LATIN_MEETS_CYRILLIC =
  /(?<=\p{sc=Latin})(?=\p{sc=Cyrillic})|(?<=\p{sc=Cyrillic})(?=\p{sc=Latin})/gu;
const WRAPPED = /^([xх]{1,3})(.{2,}?)(\1)(\d*)$/iu;
/** A year of four digits anywhere, or one of two that no small letter follows, or 123. */
const PLAIN_NUMBER =
  /(?<!\d)(?:(?:19|20)\d\d(?!\d)|123\d*|(?<=\p{L}{2})\d\d(?!\d|\p{Ll}|\p{Lu}(?!\p{Ll})))/gu;
const FOREIGN_LETTER = /(?![\p{sc=Han}ñÑ])\P{ASCII}/gu;

/** Lower case and no accents, except on ñ, й and ї, which are letters in their own right. */
export function wordsOf(text: string): string[] {
  const bare = text.toLowerCase().normalize("NFC").replace(/['’]|\p{Join_Control}/gu, "")
    .replace(/[^\p{ASCII}ñйї]/gu, (one) => one.normalize("NFD").replace(/\p{M}/gu, ""));
  return bare.match(WORD) ?? [];
}

/** Respells words that have a letter in them. Years, and numbers that stand alone, stay numbers. */
function respell(text: string, letters: Letters): string {
  return text.replace(PLAIN_NUMBER, " $& ").replace(
    /[\p{L}\d]*\p{L}[\p{L}\d]*/gu,
    (word) => word.replace(/./gu, (one) => letters[one.toLowerCase()] ?? one),
  );
}

/** The digits that end a word may be a number, as in "sh1t7", or a letter and one, as in "put499". */
function numbersApart(text: string): string[] {
  const yearsApart = text.replace(PLAIN_NUMBER, " $& ");
  return [/(?<=\p{L})\d+(?![\p{L}\d])/gu, /(?<=\p{L}\d)\d{2,}(?![\p{L}\d])/gu]
    .map((number) => yearsApart.replace(number, " $&"));
}

/** A skeleton turns every lookalike of I or l into l. Most of them are an I, so read them as I. */
function latinByShape(text: string): string {
  return text.replace(FOREIGN_LETTER, (one) => anyAscii(skeleton(one)).replace("l", "I"));
}

/** Spaces part real words, as in "Mari Conti", so they stay unless the name is spelled out. */
function runTogether(text: string): string {
  const isSpelledOut = /(?:(?:^| )\S(?= |$)){3}/u.test(text);
  return text.replace(isSpelledOut ? /[ _\-.·・]/gu : /[_\-.·・](?!\p{Lu}\p{Ll})/gu, "");
}

/** The plain reading comes first. */
export function readingsOf(name: string): Reading[] {
  const hasCyrillic = /\p{sc=Cyrillic}/u.test(name);
  const isForeign = !/\p{sc=Latin}/u.test(name);
  const readings = new Map<string, Reading>();
  const texts = new Set<string>();

  /** Of two readings with the same words, the earlier stands, so the likelier are added first. */
  function add(text: string, farFetched: boolean, transliterated = false): void {
    if (texts.has(text)) return;
    texts.add(text);
    // A stretched letter may stand for one or for two.
    const unstretched = ["$1", "$1$1"].map((fewer) => text.replace(/(\p{L})\1{2,}/giu, fewer));
    for (const words of [...new Set([text, ...unstretched])].map(wordsOf)) {
      const id = words.join(" ");
      if (!readings.has(id)) readings.set(id, { words, farFetched, transliterated });
    }
  }

  function addRespelled(text: string, farFetched: boolean): void {
    add(text, farFetched);
    add(respell(text, LATIN_FOR_DIGITS), farFetched);
    if (!isForeign) add(respell(latinByShape(text), LATIN_FOR_DIGITS), farFetched);
    if (!hasCyrillic) return;
    add(respell(text, CYRILLIC_BY_SHAPE), farFetched);
    add(respell(text, CYRILLIC_OTHERWISE), farFetched);
  }

  const unwrapped = name.replace(WRAPPED, "$1 $2 $3 $4");
  const likely = new Set([
    name,
    name.replace(HUMP, " "),
    name.replace(LATIN_MEETS_CYRILLIC, " "),
    unwrapped,
  ]);
  for (const text of likely) addRespelled(text, false);

  const farFetched = new Set([
    runTogether(unwrapped),
    ...numbersApart(name),
    name.replace(/(?<=\p{L})\d(?=\p{L})/gu, ""),
    name.replace(/(?<=\p{L})11?(?=\p{L})/gu, (ones) => "l".repeat(ones.length)),
    name.replace(/(?<=\p{L})6+(?=\p{L})/gu, (sixes) => "g".repeat(sixes.length)),
  ]);
  for (const text of farFetched) if (!likely.has(text)) addRespelled(text, true);
  for (const text of likely) {
    if (isForeign) add(respell(latinByShape(text), LATIN_FOR_DIGITS), true, true);
    if (!hasCyrillic) add(text.replace(FOREIGN_LETTER, anyAscii), true, true);
  }
  return [...readings.values()];
}
