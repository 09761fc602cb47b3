/** Looks for abuse and impersonation in every reading of a name. */
import {
  builtInLexicon,
  type Charge,
  isCyrillic,
  isHan,
  type Lexicon,
  type Term,
  undoubled,
} from "./lexicon.ts";
import { type Reading, readingsOf } from "./readings.ts";

export interface Finding {
  charge: Charge;
  /** The listed word, as a reading of the name spells it. */
  matched: string;
}

/** A term, and the part of a reading's letters that spells it. */
export interface Match {
  term: Term;
  from: number;
  to: number;
}

/** Terms this short arise by chance where two words meet, as in "Ana L". */
const CHANCE_LETTERS_MAX = 5;
const TRANSLITERATED_LETTERS_MIN = 4;
/** One more would let chance account for most long names. */
const JOINED_WORDS_MAX = 2;
/** Shorter words can be strung together to spell almost anything. */
const WORD_LETTERS_MIN = 3;
/** Many shorter terms end innocent words, as "arse" does "sparse". */
export const TAIL_LETTERS_MIN = 5;

const isGrave = ({ charge }: { charge: Charge }) => charge !== "doubtful";

/** Whether `spelled` has all of the term's letters in order, so "asss" has "ass" but "as" not. */
function hasLetters(spelled: string, { letters }: Term): boolean {
  let found = 0;
  for (let at = 0; at < spelled.length; at++) if (spelled[at] === letters[found]) found++;
  return found === letters.length;
}

/** Every place where a term is spelled, with any of its letters repeated. */
export function findMatches(letters: string, terms: Lexicon["terms"]): Match[] {
  const matches: Match[] = [];
  for (let from = 0; from < letters.length; from++) {
    let key = "";
    for (let to = from + 1; to <= letters.length; to++) {
      if (letters[to - 1] !== key.at(-1)) key += letters[to - 1];
      for (const term of terms.get(key) ?? []) {
        if (hasLetters(letters.slice(from, to), term)) matches.push({ term, from, to });
      }
    }
  }
  return matches;
}

/** Whether the letters are nothing but a few common words. No letters at all also count. */
function isCommon(letters: string, lexicon: Lexicon, wordsMax = JOINED_WORDS_MAX): boolean {
  const { common } = lexicon;
  if (letters === "" || common.has(letters) || common.has(undoubled(letters))) return true;
  if (wordsMax === 1) return false;
  for (let cut = WORD_LETTERS_MIN; cut <= letters.length - WORD_LETTERS_MIN; cut++) {
    if (
      common.has(letters.slice(0, cut)) &&
      isCommon(letters.slice(cut), lexicon, wordsMax - 1)
    ) return true;
  }
  return false;
}

/** Whether the letters after a term are an ending, common words, or one and then the other. */
function endsWord(letters: string, lexicon: Lexicon): boolean {
  return isCommon(letters, lexicon) ||
    lexicon.endings.some((ending) =>
      letters.startsWith(ending) && isCommon(letters.slice(ending.length), lexicon, 1)
    );
}

/** A reading's letters, with the places at which its words start and end. */
interface Line {
  letters: string;
  edges: number[];
}

function lineOf(words: string[]): Line {
  let length = 0;
  return { letters: words.join(""), edges: [0, ...words.map((word) => length += word.length)] };
}

/** Whether a match lies within an innocent word, as "shit" does in "harshitkumar". */
function isExcused({ letters, edges }: Line, match: Match, { innocent }: Lexicon): boolean {
  for (let from = 0; from <= match.from; from++) {
    let text = "";
    for (let to = from + 1; to <= letters.length; to++) {
      text += letters[to - 1];
      if (to >= match.to && innocent.has(text)) return true;
      if (edges.includes(to)) text += "_";
    }
  }
  return false;
}

/** No list has every word that can come first, so a term also counts after an unknown one. */
function isTail(
  before: string,
  { letters, reach }: Term,
  after: string,
  lexicon: Lexicon,
): boolean {
  if (before.length < WORD_LETTERS_MIN) return false;
  if (letters.length < TAIL_LETTERS_MIN && !lexicon.shortTails.has(letters)) return false;
  // Ukrainian and Russian have too many endings to list, so a stem may have any.
  return after === "" || after === "s" || (reach === "stem" && isCyrillic(letters));
}

/** What a match means among its neighbours, if anything. Only a sure one keeps a grave charge. */
function chargeOf({ letters, edges }: Line, match: Match, lexicon: Lexicon): Charge | null {
  const { term, from, to } = match;
  const before = letters.slice(edges.findLast((edge) => edge <= from), from);
  const after = letters.slice(to, edges.find((edge) => edge >= to));
  const breaks = isHan(term.letters) ? 0 : edges.filter((edge) => edge > from && edge < to).length;
  const byChance = breaks === 1 && term.letters.length <= CHANCE_LETTERS_MAX;
  const isDoubled = to - from > term.letters.length;

  if (before === "" && after === "") {
    return term.reach !== "anywhere" && (byChance || isDoubled) ? "doubtful" : term.charge;
  }
  if (term.reach === "alone" || byChance) return null;

  const startsWord = isCommon(before, lexicon);
  if (startsWord && endsWord(after, lexicon)) {
    return term.reach === "anywhere" && breaks === 0 ? term.charge : "doubtful";
  }
  if (breaks > 0) return null;
  if (term.reach === "anywhere" || (term.reach === "stem" && startsWord)) return "doubtful";
  return !isDoubled && isTail(before, term, after, lexicon) ? "doubtful" : null;
}

export function screenReading(reading: Reading, lexicon: Lexicon): Finding[] {
  const line = lineOf(reading.words);
  return findMatches(line.letters, lexicon.terms).flatMap((match) => {
    const { term, from, to } = match;
    if (reading.transliterated) {
      if (!isGrave(term) || term.letters.length < TRANSLITERATED_LETTERS_MIN) return [];
    }
    const charge = chargeOf(line, match, lexicon);
    if (!charge || isExcused(line, match, lexicon)) return [];
    return {
      charge: reading.farFetched ? "doubtful" : charge,
      matched: line.letters.slice(from, to),
    };
  });
}

/** Each word that is found in a tidied name, once, with the grave findings first. */
export function screenName(name: string): Finding[] {
  const findings = readingsOf(name).flatMap((reading) => screenReading(reading, builtInLexicon()))
    .sort((a, b) => Number(isGrave(b)) - Number(isGrave(a)));
  return [...Map.groupBy(findings, ({ matched }) => matched).values()].map(([gravest]) => gravest);
}
