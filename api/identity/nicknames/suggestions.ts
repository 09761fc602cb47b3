import { generateName } from "../../guests/names.ts";
import { type Candidate, judgeName } from "./judge.ts";
import { NAME_CHARACTERS_MAX } from "./spelling.ts";

/** Short numbers read best; long ones are still free when a name is popular. */
const DIGIT_COUNTS = [1, 2, 2, 3, 4];
/** Without 1 and 8, no number spells 14, 18 or 88. */
const DIGITS = "234567";

/** Names that would be live, best first, for the database to pick free ones from. */
export function proposeAlternatives(name: string, random: () => number): Candidate[] {
  const digit = () => DIGITS[Math.floor(random() * DIGITS.length)];
  const numbered = DIGIT_COUNTS.map((count) =>
    [...name].slice(0, NAME_CHARACTERS_MAX - count).join("") +
    Array.from({ length: count }, digit).join("")
  );
  // A doubtful name stays doubtful with a number on it, so two fresh ones come last. They have one
  // digit, which no player's generated name has.
  const fresh = () => generateName(random).replace(/\d+$/, digit);
  return [...new Set([...numbered, fresh(), fresh()])]
    .map(judgeName)
    .filter((verdict): verdict is Candidate => typeof verdict !== "string" && !verdict.doubt);
}
