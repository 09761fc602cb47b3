import type { NicknameRefusal } from "../../../protocol/http/identity.ts";
import { keysOf } from "./keys.ts";
import { screenName } from "./screening.ts";
import { findOddWord } from "./scripts.ts";
import { findSpellingFault, tidyName, withoutJoiners } from "./spelling.ts";

/** Normalising a string of marks takes quadratic time, and anybody may ask for a check. */
const TYPED_LENGTH_MAX = 256;

/** A name that the built-in rules do not refuse. */
export interface Candidate {
  nickname: string;
  keys: string[];
  /** Why it is to be held for a moderator, if it is. */
  doubt?: "word" | "script";
  /** The listed word that it has, or its word in odd scripts. */
  matched?: string;
}

export type Objection =
  & { matched: string }
  & ({ refusal: NicknameRefusal } | { doubt: "word" | "script" });

/** What the built-in rules have against a tidied name, the gravest first. */
export function findObjections(nickname: string): Objection[] {
  const objections = screenName(withoutJoiners(nickname)).map(({ charge, matched }): Objection =>
    charge === "doubtful" ? { doubt: "word", matched } : { refusal: charge, matched }
  );
  const oddWord = findOddWord(nickname);
  return oddWord ? [...objections, { doubt: "script", matched: oddWord }] : objections;
}

/** A typed name as it is shown, with its keys, unless it is badly spelled. */
export function spellName(typed: string): Pick<Candidate, "nickname" | "keys"> | NicknameRefusal {
  if (typed.length > TYPED_LENGTH_MAX) return "nickname_too_long";
  const nickname = tidyName(typed);
  const fault = findSpellingFault(nickname);
  if (fault) return fault;
  const keys = keysOf(nickname);
  // Some letters look like punctuation, which a key leaves out.
  return keys.includes("") ? "nickname_too_short" : { nickname, keys };
}

/** Applies the built-in rules. Whether the name is taken is for the database to say. */
export function judgeName(typed: string): Candidate | NicknameRefusal {
  const spelled = spellName(typed);
  if (typeof spelled === "string") return spelled;
  const [objection] = findObjections(spelled.nickname);
  return objection && "refusal" in objection ? objection.refusal : { ...spelled, ...objection };
}
