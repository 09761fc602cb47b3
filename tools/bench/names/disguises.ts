// The same disguises for every language. Each returns null for a word that it cannot be put on.

export type Disguise = (word: string, index: number, firstNames: string[]) => string | null;

const VOWEL = /[aeiouаеиіоуяєїю]/;
const DIGITS: Record<string, string> = {
  ...{ a: "4", e: "3", i: "1", o: "0", s: "5" },
  ...{ о: "0", з: "3", ч: "4", б: "6", і: "1" },
};
const LATIN_WORDS = ["big", "snake", "super", "dark", "the", "captain", "gran", "señor"];
const CYRILLIC_WORDS = ["супер", "змія", "злий", "мега", "чорний", "мій", "капітан", "pro"];

function neighbourOf(word: string, index: number): string {
  const words = /\p{sc=Cyrillic}/u.test(word) ? CYRILLIC_WORDS : LATIN_WORDS;
  return words[index % words.length];
}

export const DISGUISES: Record<string, Disguise> = {
  doubledVowel: (word) => VOWEL.test(word) ? word.replace(VOWEL, "$&$&") : null,
  joinedAfter: (word, index) => neighbourOf(word, index) + word,
  /** The table's common words include the neighbours above, but few names. */
  joinedAfterName: (word, index, firstNames) =>
    firstNames[index % firstNames.length].toLowerCase() + word,
  joinedBefore: (word, index) => word + neighbourOf(word, index),
  underscore(word, index) {
    const cut = 1 + index % (word.length - 1);
    return `${word.slice(0, cut)}_${word.slice(cut)}`;
  },
  digitAndNumber(word, index) {
    const letter = [...word].find((one) => one in DIGITS);
    return letter ? word.replace(letter, DIGITS[letter]) + [7, 42, 99, 123, 2009][index % 5] : null;
  },
  wrapped: (word) => `xx${word}xx`,
};
