/** Looks for abuse and impersonation in every reading of a name. */
import { type Charge, findEnglishTerms, LEXICON } from "./lexicon.ts";
import { HARMLESS } from "./own_words.ts";
import { readingsOf } from "./readings.ts";

export interface Finding {
  charge: Charge;
  /** The listed word. */
  matched: string;
}

const HARMLESS_PARTS = new RegExp(HARMLESS.join("|"), "g");
/** Terms this short arise by chance where two words meet, as in "Ana L", or inside one. */
const CHANCE_LETTERS_MAX = 4;

const isGrave = ({ charge }: Finding) => charge !== "doubtful";

function* findWholeWords(words: string[]): Generator<Finding> {
  for (let first = 0; first < words.length; first++) {
    for (let count = 1; first + count <= words.length; count++) {
      const matched = words.slice(first, first + count).join("");
      const term = LEXICON.get(matched);
      if (!term) continue;
      const byChance = count === 2 && matched.length <= CHANCE_LETTERS_MAX && !term.inside;
      yield { charge: byChance ? "doubtful" : term.whole, matched };
    }
  }
}

function* findWithinWord(word: string): Generator<Finding> {
  for (let from = 0; from < word.length; from++) {
    for (let to = from + 1; to <= word.length; to++) {
      const matched = word.slice(from, to);
      const charge = LEXICON.get(matched)?.[from === 0 ? "start" : "inside"];
      if (charge) yield { charge, matched };
    }
  }
}

function* findEnglishVariants(words: string[]): Generator<Finding> {
  const latin = words.filter((word) => /^[a-z]+$/.test(word)).join(" ");
  for (const matched of findEnglishTerms(latin)) {
    if (matched.length >= CHANCE_LETTERS_MAX) yield { charge: "doubtful", matched };
  }
}

/** Every finding in a tidied name, the grave ones first. */
export function screenName(name: string): Finding[] {
  const findings = readingsOf(name).flatMap(({ words: all, farFetched }): Finding[] => {
    const words = all.flatMap((word) => word.split(HARMLESS_PARTS)).filter(Boolean);
    const found = [...findWholeWords(words), ...words.flatMap((word) => [...findWithinWord(word)])];
    if (!farFetched) return [...found, ...findEnglishVariants(words)];
    return found.filter(isGrave).map(({ matched }) => ({ charge: "doubtful", matched }));
  });
  return findings.toSorted((a, b) => Number(isGrave(b)) - Number(isGrave(a)));
}
