/** The words that names are screened for. tools/generate/words builds the table ahead of time. */
import { WORD_TABLE } from "./word_table.generated.ts";

export type Charge = "doubtful" | "nickname_abusive" | "nickname_impersonates";

/**
 * Where a term counts. Each reach includes those before it.
 *
 * - `alone`: as a word, or as several.
 * - `joined`: with an ending, or run together with common words. A long one may end any word.
 * - `stem`: whatever follows it.
 * - `anywhere`: whatever stands on either side.
 */
export type Reach = "alone" | "joined" | "stem" | "anywhere";

/** Each list is a text of entries, as `wordsOf` spells them, with white space between. */
export interface WordTable {
  terms: { charge: Charge; reach: Reach; list: string }[];
  /** Words and names in which a term would be found. A `_` stands between the words of one. */
  innocent: string;
  /** The words that a term may be joined to. */
  common: string;
  endings: string;
  /** The short terms that may end any word, as the long ones may. */
  shortTails: string;
}

export interface Term {
  letters: string;
  charge: Charge;
  reach: Reach;
}

export interface Lexicon {
  /** By their letters, with each run of one letter written once. */
  terms: Map<string, Term[]>;
  innocent: Set<string>;
  common: Set<string>;
  endings: string[];
  shortTails: Set<string>;
}

export const entriesOf = (list: string): string[] => list.match(/\S+/g) ?? [];
export const isHan = (letters: string): boolean => /\p{sc=Han}/u.test(letters);
export const isCyrillic = (letters: string): boolean => /\p{sc=Cyrillic}/u.test(letters);
export const undoubled = (letters: string): string => letters.replace(/(.)\1+/g, "$1");

export function readTable(table: WordTable): Lexicon {
  const terms = table.terms.flatMap(({ charge, reach, list }) =>
    entriesOf(list).map((letters) => ({ letters, charge, reach }))
  );
  return {
    terms: Map.groupBy(terms, ({ letters }) => undoubled(letters)),
    innocent: new Set(entriesOf(table.innocent)),
    common: new Set(entriesOf(table.common)),
    endings: entriesOf(table.endings),
    shortTails: new Set(entriesOf(table.shortTails)),
  };
}

let builtIn: Lexicon | undefined;

/** Read on first use, since most function workers never judge a name. */
export function builtInLexicon(): Lexicon {
  return builtIn ??= readTable(WORD_TABLE);
}
