// A dossier is what the API works out about a name and sends to the database, which needs it to
// accept, hold or refuse the name, and later to find it for a moderator.
import anyAscii from "any-ascii";
import type { NicknameRefusal } from "../../protocol/http/identity.ts";
import { findObjections, type Objection, spellName } from "../identity/nicknames/judge.ts";
import { skeleton } from "../identity/nicknames/keys.ts";
import { readingsOf, wordsOf } from "../identity/nicknames/readings.ts";
import { INVISIBLE, tidyName, withoutJoiners } from "../identity/nicknames/spelling.ts";
import { codePointOf, scriptsOf } from "./characters.ts";

/** At four bytes each, these still fit an index entry. */
const LETTERS_MAX = 500;
const INVISIBLE_MAX = 16;

export interface Dossier {
  nickname: string;
  keys: string[];
  /** The gravest first. The allow list may excuse any of them, by its `term`. */
  findings: (Objection & { term: string })[];
  /** The plain reading and then the other likely ones, as ` two words | tvo vords `. */
  readings: string;
  /** What a search looks in: each reading and the transliteration, run together. */
  letters: string;
  /** Similar names share this. */
  stem: string;
  script: string;
  invisible: string[];
}

/** Text as the lists and the search hold it: letters and digits in lower case. */
export function termOf(text: string): string {
  return wordsOf(withoutJoiners(tidyName(text))).join("");
}

/** Drops numbers at the ends, lookalikes, accents and doubled letters. */
function stemOf(name: string): string {
  const term = termOf(name), bare = term.replace(/^\d+|\d+$/g, "") || term;
  return termOf(anyAscii(skeleton(bare))).replaceAll("l", "i").replace(/(.)\1+/g, "$1") || bare;
}

function likelyReadings(nickname: string): string[][] {
  return readingsOf(withoutJoiners(nickname)).filter(({ farFetched }) => !farFetched)
    .map(({ words }) => words);
}

const writeReadings = (readings: string[][]): string =>
  readings.map((words) => ` ${words.join(" ")} `).join("|");

/** The one part of a stored name's dossier that the lists are held against. */
export function readForLists(nickname: string): Pick<Dossier, "readings"> {
  return { readings: writeReadings(likelyReadings(nickname)) };
}

export function compileDossier(typed: string): Dossier | NicknameRefusal {
  const spelled = spellName(typed);
  if (typeof spelled === "string") return spelled;
  const { nickname } = spelled;
  const readings = likelyReadings(nickname);
  const letters = new Set([...readings.map((words) => words.join("")), termOf(anyAscii(nickname))]);
  return {
    ...spelled,
    findings: findObjections(nickname).map((found) => ({ ...found, term: termOf(found.matched) })),
    readings: writeReadings(readings),
    letters: [...[...letters].join(" ")].slice(0, LETTERS_MAX).join(""),
    stem: stemOf(nickname),
    script: scriptsOf(nickname)[0],
    invisible: [...new Set(typed.match(INVISIBLE))].filter((one) => !nickname.includes(one))
      .slice(0, INVISIBLE_MAX).map(codePointOf),
  };
}
