/** The word lists, combined into one table. */
import chinese from "bad-words-next/lib/ch";
import english from "bad-words-next/lib/en";
import spanish from "bad-words-next/lib/es";
import russian from "bad-words-next/lib/ru";
import ukrainian from "bad-words-next/lib/ua";
import { cuss as cussEnglish } from "cuss";
import { cuss as cussSpanish } from "cuss/es";
import naughtyEnglish from "naughty-words/en.json" with { type: "json" };
import naughtySpanish from "naughty-words/es.json" with { type: "json" };
import naughtyRussian from "naughty-words/ru.json" with { type: "json" };
import naughtyChinese from "naughty-words/zh.json" with { type: "json" };
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import * as own from "./own_words.ts";
import { wordsOf } from "./readings.ts";

export type Charge = "doubtful" | "nickname_abusive" | "nickname_impersonates";

/** What a term means as whole words, at the start of a word, and anywhere else in one. */
export interface Term {
  whole: Charge;
  start?: Charge;
  inside?: Charge;
}

const anywhere = (charge: Charge): Term => ({ whole: charge, start: charge, inside: charge });
/** Drops the spaces of phrases, and the `*`, `+` and `_` of bad-words-next's patterns. */
const spell = (entry: string) => wordsOf(entry).join("");
/** cuss rates a word 2 when it is likely to be meant as profanity. */
const likely = (ratings: Record<string, number>) =>
  Object.keys(ratings).filter((word) => ratings[word] === 2);

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Finds English terms even if misspelled or run together, but not inside harmless words. */
export function findEnglishTerms(text: string): string[] {
  return matcher.getAllMatches(text)
    .map((match) =>
      englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata!.originalWord
    );
}

/** A shorter stem begins too many innocent words. */
const STEM_LETTERS_MIN = 5;

function buildLexicon(): Map<string, Term> {
  const lexicon = new Map<string, Term>();
  // Later entries override earlier ones.
  function add(entries: string[], term: Term): void {
    for (const word of entries.map(spell)) lexicon.set(word, { ...lexicon.get(word), ...term });
  }

  const confirmed = likely(cussEnglish).filter((word) => findEnglishTerms(word).length > 0);
  // Each of these lists has many harmless words, so it takes two of them to refuse one.
  for (
    const lists of [
      [likely(cussEnglish), naughtyEnglish, english.words, confirmed],
      [likely(cussSpanish), naughtySpanish, spanish.words],
    ]
  ) {
    const entries = lists.flatMap((list) => [...new Set(list.map(spell))]);
    for (const [word, votes] of Map.groupBy(entries, (word) => word)) {
      if (votes.length === 1) add([word], { whole: "doubtful" });
      else if (word.length < STEM_LETTERS_MIN) add([word], { whole: "nickname_abusive" });
      else add([word], { whole: "nickname_abusive", start: "doubtful" });
    }
  }

  // Ukrainian abuse borrows from Russian, and both inflect, so their lists hold stems.
  add(naughtyRussian, { whole: "doubtful" });
  for (const pattern of [...russian.words, ...ukrainian.words]) {
    const isStem = pattern.endsWith("*") && spell(pattern).length >= STEM_LETTERS_MIN;
    add([pattern], { whole: "nickname_abusive", ...isStem && { start: "doubtful" } });
  }

  // One Chinese character by itself may well be part of a harmless word.
  for (const entry of [...naughtyChinese, ...chinese.words]) {
    add([entry], anywhere([...spell(entry)].length > 1 ? "nickname_abusive" : "doubtful"));
  }

  add(own.ABUSIVE_WORDS, { whole: "nickname_abusive" });
  add(own.ABUSIVE_STEMS, { whole: "nickname_abusive", start: "nickname_abusive" });
  add(own.ABUSIVE_ANYWHERE, anywhere("nickname_abusive"));
  add(own.STAFF_WORDS, { whole: "nickname_impersonates" });
  add(own.STAFF_ANYWHERE, anywhere("nickname_impersonates"));
  for (const word of own.AMBIGUOUS) lexicon.set(spell(word), { whole: "doubtful" });
  for (const word of own.UNLISTED) lexicon.delete(spell(word));
  return lexicon;
}

/** Keyed by a term's letters, as `wordsOf` gives them, with no spaces. */
export const LEXICON: ReadonlyMap<string, Term> = buildLexicon();
