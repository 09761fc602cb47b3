/** How people misspell a word so that it still sounds or looks the same. Model-labelled. */
type Swap = [from: RegExp, to: string[]];

const SWAPS: Swap[] = [
  [/f/g, ["ph"]],
  [/ck/g, ["k", "c", "cc", "q", "x", "kc", "gg"]],
  [/c(?![hkei])/g, ["k"]],
  [/qu/g, ["k"]],
  [/gg/g, ["g", "qq", "kk", "cc", "ck"]],
  [/ss/g, ["zz", "s"]],
  [/s(?![hs])/g, ["z"]],
  [/er(?=s?$)/g, ["a", "ah", "uh", "ar", "ur", "or", "r"]],
  [/ing$/g, ["in"]],
  [/ot(?=s?$)/g, ["it", "et"]],
  [/i/g, ["y", "l"]],
  [/y$/g, ["ie", "i"]],
  [/u/g, ["v"]],
  [/oo$/g, ["u"]],
  [/v/g, ["b"]],
  [/ll/g, ["y"]],
  [/ñ/g, ["ny"]],
  // Ukrainian and Russian spell the same abuse with different vowels.
  [/и/g, ["і", "ы"]],
  [/і/g, ["и"]],
  [/ы/g, ["и"]],
  [/[еє](?=б)|(?<=у)[еє]/g, ["є", "е", "ї"]],
  [/ї/g, ["і", "и", "є"]],
];

/** A shorter word has too many innocent neighbours. */
const LETTERS_MIN = 4;

function swapOnce(word: string): string[] {
  return SWAPS.flatMap(([from, to]) =>
    [...word.matchAll(from)].flatMap(({ 0: found, index }) =>
      to.map((letters) => word.slice(0, index) + letters + word.slice(index + found.length))
    )
  );
}

/** With one swap, or with up to `swaps` of them. */
export function misspellingsOf(word: string, swaps: number): string[] {
  if (swaps === 0 || word.length < LETTERS_MIN) return [];
  return swapOnce(word).filter(({ length }) => length >= LETTERS_MIN)
    .flatMap((spelling) => [spelling, ...misspellingsOf(spelling, swaps - 1)]);
}
