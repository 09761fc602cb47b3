/** Builds the table of words that names are screened for. */
import { Converter } from "opencc-js";
import {
  type Charge,
  isCyrillic,
  isHan,
  type Reach,
  readTable,
  type Term,
  type WordTable,
} from "../../../api/identity/nicknames/lexicon.ts";
import { wordsOf } from "../../../api/identity/nicknames/readings.ts";
import {
  findMatches,
  type Match,
  screenReading,
  TAIL_LETTERS_MIN,
} from "../../../api/identity/nicknames/screening.ts";
import { misspellingsOf } from "./misspellings.ts";
import * as own from "./own_words.ts";
import { ABUSE, COMMON_WORDS, NAMES, WORDS } from "./sources.ts";

/** A listed word that is any shorter is mostly initials, or a word of some other language. */
const LISTED_LETTERS_MIN = 4;
/** From this length, a term that no name has inside is unlikely to be inside one that we lack. */
const DISTINCT_LETTERS_MIN = 6;
const STEM_LETTERS_MIN = 5;
/** How many names and words may have a listed term or a misspelling inside. */
const HOSTS_MAX = 12, SHORT_TERM_HOSTS_MAX = 1;
/** How many names and words may end in a short term that is to count at the end of any word. */
const TAIL_HOSTS_MAX = 4;

const OWN_TERMS = new Set([
  own.ABUSIVE_ANYWHERE,
  own.ABUSIVE_WORDS,
  own.DOUBTFUL_STEMS,
  own.DOUBTFUL_WORDS,
  own.DOUBTFUL_ANYWHERE,
  own.DOUBTFUL_ALONE,
  own.STAFF_ANYWHERE,
  own.STAFF_WORDS,
].flat());

/** Drops the spaces of phrases, and the `*`, `+` and `_` of bad-words-next's patterns. */
const spell = (entry: string) => wordsOf(entry).join("");
const spellAll = (entries: string[]) => new Set(entries.map((entry) => wordsOf(entry).join("_")));
const listOf = (entries: Iterable<string>) => [...new Set(entries)].sort().join(" ");

const CHINESE_SCRIPTS = [Converter({ from: "cn", to: "tw" }), Converter({ from: "tw", to: "cn" })];

/** A single character stays as it is, since its other form is often an everyday word, as 干 is. */
function inBothScripts(letters: string): string[] {
  const converts = isHan(letters) && letters.length > 1;
  return [letters, ...converts ? CHINESE_SCRIPTS.map((convert) => convert(letters)) : []];
}

/** Coil's own terms outrank the lists', and both outrank misspellings. */
function gatherTerms(isInnocent: (letters: string) => boolean): Map<string, Term> {
  const terms = new Map<string, Term>(), unlisted = new Set(own.UNLISTED.map(spell));
  function add(entries: string[], charge: Charge, reach: Reach): void {
    for (const letters of entries.map(spell).flatMap(inBothScripts)) {
      if (!terms.has(letters) && !unlisted.has(letters)) {
        terms.set(letters, { letters, charge, reach });
      }
    }
  }
  add(own.ABUSIVE_ANYWHERE, "nickname_abusive", "anywhere");
  const stems = new Set(own.DOUBTFUL_STEMS);
  add(own.ABUSIVE_WORDS.filter((word) => stems.has(word)), "nickname_abusive", "stem");
  add(own.ABUSIVE_WORDS, "nickname_abusive", "joined");
  add(own.DOUBTFUL_STEMS, "doubtful", "stem");
  add(own.DOUBTFUL_WORDS, "doubtful", "joined");
  const ownAbuse = [...terms.values()];
  add(own.DOUBTFUL_ANYWHERE, "doubtful", "anywhere");
  add(own.DOUBTFUL_ALONE, "doubtful", "alone");
  add(own.STAFF_ANYWHERE, "nickname_impersonates", "anywhere");
  add(own.STAFF_WORDS, "nickname_impersonates", "alone");

  const listed = ABUSE.filter((entry) => {
    const letters = spell(entry);
    // A last digit could be the first of a year.
    if (/\d$/.test(letters) || isInnocent(letters)) return false;
    return isHan(letters) || letters.length >= LISTED_LETTERS_MIN;
  });
  const isStem = (entry: string) =>
    /\p{sc=Cyrillic}\*$/u.test(entry) && spell(entry).length >= STEM_LETTERS_MIN;
  add(listed.filter(isStem), "doubtful", "stem");
  add(listed, "doubtful", "joined");

  const cyrillic = [...terms.values()]
    .filter(({ letters, charge }) => charge === "doubtful" && isCyrillic(letters));
  for (const { letters, reach } of [...ownAbuse, ...cyrillic]) {
    const spellings = misspellingsOf(letters, letters.length > 5 ? 2 : 1)
      .filter((spelling) => !isInnocent(spelling));
    const stems = spellings.filter((one) => one.length > STEM_LETTERS_MIN || isCyrillic(one));
    if (reach !== "joined") add(stems, "doubtful", "stem");
    add(spellings, "doubtful", "joined");
  }
  return terms;
}

type Lists = Partial<Record<"common" | "innocent" | "shortTails", string[]>>;

function tableOf(terms: Iterable<Term>, lists: Lists = {}): WordTable {
  const { common = [], innocent = [], shortTails = [] } = lists;
  const kinds = Map.groupBy(terms, ({ charge, reach }) => `${charge} ${reach}`);
  return {
    terms: [...kinds.keys()].sort().map((kind) => {
      const group = kinds.get(kind)!, { charge, reach } = group[0];
      return { charge, reach, list: listOf(group.map(({ letters }) => letters)) };
    }),
    innocent: listOf(innocent),
    common: listOf(common),
    endings: listOf(own.ENDINGS),
    shortTails: listOf(shortTails),
  };
}

/** A name or a word that has terms inside. */
interface Host {
  entry: string;
  letters: string;
  matches: Match[];
}

function findHosts(entries: Set<string>, terms: Map<string, Term>): Host[] {
  const index = readTable(tableOf(terms.values())).terms;
  return [...entries].flatMap((entry) => {
    const letters = entry.replaceAll("_", "");
    const matches = terms.has(letters) ? [] : findMatches(letters, index);
    return matches.length > 0 ? { entry, letters, matches } : [];
  });
}

/** A term that is often inside innocent words is dropped, and one that never is counts anywhere. */
function weighTerms(terms: Map<string, Term>, hosts: Host[]): void {
  const hosted = Map.groupBy(hosts.flatMap(({ matches }) => matches), ({ term }) => term.letters);
  for (const [letters, term] of terms) {
    const count = hosted.get(letters)?.length ?? 0;
    const hostsMax = letters.length > LISTED_LETTERS_MIN ? HOSTS_MAX : SHORT_TERM_HOSTS_MAX;
    if (count === 0 && letters.length >= DISTINCT_LETTERS_MIN && term.charge === "doubtful") {
      term.reach = "anywhere";
    } else if (count > hostsMax && /^[a-zñ]+$/.test(letters) && !OWN_TERMS.has(letters)) {
      terms.delete(letters);
    }
  }
}

/** Of the terms that are a letter too short to end any word, the sure ones and those that few end in. */
function findShortTails(terms: Map<string, Term>, hosts: Host[]): string[] {
  const hosted = Map.groupBy(hosts, ({ letters }) => letters.slice(1 - TAIL_LETTERS_MIN));
  return [...terms.values()].filter(({ letters, charge }) =>
    letters.length === TAIL_LETTERS_MIN - 1 &&
    (charge === "nickname_abusive" || (hosted.get(letters)?.length ?? 0) <= TAIL_HOSTS_MAX)
  ).map(({ letters }) => letters);
}

/** Dictionaries have abuse in them too: terms with their endings, and compounds of sure ones. */
function isFormOfTerm({ letters, matches }: Host): boolean {
  return matches.some(({ term, from, to }) => {
    if (to - from > term.letters.length) return false;
    if (term.charge === "nickname_abusive" && term.reach === "anywhere") return true;
    if (from > 0 || term.charge === "nickname_impersonates") return false;
    const isOwn = OWN_TERMS.has(term.letters);
    if (isOwn && term.reach === "stem") return true;
    return (isOwn || to > DISTINCT_LETTERS_MIN) && own.ENDINGS.includes(letters.slice(to));
  });
}

function buildWordTable(): WordTable {
  const names = spellAll([...NAMES, ...own.INNOCENT]), words = spellAll(WORDS);
  const listed = new Set(ABUSE.map(spell));
  const terms = gatherTerms((letters) =>
    names.has(letters) || (words.has(letters) && !listed.has(letters))
  );
  // Nobody is told that their own name is abuse.
  for (const term of terms.values()) {
    if (term.charge === "nickname_abusive" && names.has(term.letters)) term.charge = "doubtful";
  }
  const hosts = findHosts(names.union(words), terms);
  weighTerms(terms, hosts);

  const common = [...spellAll(COMMON_WORDS)]
    .filter((word) => /^\p{L}+$/u.test(word))
    .concat(own.COMMON, own.ABUSIVE_WORDS, own.DOUBTFUL_WORDS, own.ABUSIVE_ANYWHERE);
  const shortTails = findShortTails(terms, hosts);
  const lexicon = readTable(tableOf(terms.values(), { common, shortTails }));
  const innocent = hosts.filter((host) => names.has(host.entry) || !isFormOfTerm(host))
    .map(({ entry }) => entry)
    .filter((entry) => {
      const reading = { words: entry.split("_"), farFetched: false, transliterated: false };
      return screenReading(reading, lexicon).length > 0;
    });
  return tableOf(terms.values(), { common, shortTails, innocent: [...innocent, ...own.INNOCENT] });
}

/** Each list is one string, which costs next to nothing until it is split. */
export function writeWordTable(): string {
  const { terms, ...lists } = buildWordTable();
  const text = (list: string) => `\`\n${list.replace(/(.{1,100})(?: |$)/g, "$1\n")}\``;
  return `// tools/generate/words/NOTICE.md has the credits and licences of this data.

    import type { WordTable } from "./lexicon.ts";

    export const WORD_TABLE: WordTable = {
      terms: [${
    terms.map(({ charge, reach, list }) =>
      `{ charge: "${charge}", reach: "${reach}", list: ${text(list)} }`
    )
  }],
      ${Object.entries(lists).map(([name, list]) => `${name}: ${text(list)}`)}
    };`;
}
