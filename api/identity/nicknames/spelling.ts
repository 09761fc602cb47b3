/** How a name is written: what is tidied away, and which characters and lengths are allowed. */
import type { NicknameRefusal } from "../../../protocol/http/identity.ts";

/** In code points, so that a name also fits 64 bytes of UTF-8. */
export const NAME_CHARACTERS_MAX = 16;
const NAME_LETTERS_MIN = 2;

/** What may stand between words. Chinese uses the dots in foreign names. */
export const SEPARATORS = /[ _\-.'’·・]/gu;
export const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Three marks on a letter are enough for Indic scripts. More would spill over other text. */
const LETTER = String.raw`[\p{L}\p{Nd}]\p{M}{0,3}`;
const WELL_SPELLED = new RegExp(`^(?:${LETTER}|${SEPARATORS.source})*$`, "u");

/** A Han character or a Hangul syllable is a word, so one is enough for a name. */
const WHOLE_WORD = /[\p{Unified_Ideograph}가-힣]/u;

/** The letters of Arabic script that never join the next one, so that a non-joiner does nothing. */
const NEVER_JOINS = "[\u0621-\u0625\u0627\u0629\u062f-\u0632\u0648\u0671-\u0673" +
  "\u0688-\u0699\u06c0\u06c3-\u06cb\u06cd\u06cf\u06d2\u06d3\u06d5]";
const ARABIC_LETTER = String.raw`(?=\p{L})\p{sc=Arabic}`;
const SINHALA_CONSONANT = "[\u0d9a-\u0dc6]";
/** A joiner where it changes how a word is drawn, or else any invisible character. */
const JOINER_OR_INVISIBLE = new RegExp(
  `(${
    [
      // Persian keeps the parts of a compound apart.
      String.raw`(?<=(?!${NEVER_JOINS})${ARABIC_LETTER}\p{M}*)\u200c(?=${ARABIC_LETTER})`,
      // After its virama, Malayalam asks for a chillu, or for no ligature.
      String.raw`(?<=[\u0d15-\u0d3a]\u0d4d)[\u200c\u200d]`,
      // Sinhala joins two consonants, on either side of its virama.
      String.raw`(?<=${SINHALA_CONSONANT}\u0dca)\u200d(?=${SINHALA_CONSONANT})`,
      String.raw`(?<=${SINHALA_CONSONANT})\u200d(?=\u0dca${SINHALA_CONSONANT})`,
    ].join("|")
  })|${INVISIBLE.source}`,
  "gu",
);

/** Joiners only shape a name. Whatever compares or reads names does so without them. */
export function withoutJoiners(name: string): string {
  return name.replace(/\p{Join_Control}/gu, "");
}

/** The name as it is shown: without needless invisible characters, odd widths or spare spaces. */
export function tidyName(typed: string): string {
  return typed
    // A key that was pressed twice has typed one joiner.
    .replace(/(\p{Join_Control})\p{Join_Control}+/gu, "$1")
    // Keyboards offer all of these for the apostrophe.
    .replace(/[`´‘ʼ｀]/g, "’")
    .normalize("NFKC")
    .replace(JOINER_OR_INVISIBLE, "$1")
    // A letter and its mark may have had an invisible character between them.
    .normalize("NFKC")
    .replace(/\p{Zs}+/gu, " ")
    .replace(/^ | $/g, "");
}

export function findSpellingFault(name: string): NicknameRefusal | null {
  if (!WELL_SPELLED.test(withoutJoiners(name))) return "nickname_characters";
  if ([...name].length > NAME_CHARACTERS_MAX) return "nickname_too_long";
  const letters = name.match(/[\p{L}\p{Nd}]/gu) ?? [];
  return letters.length < NAME_LETTERS_MIN && !WHOLE_WORD.test(name) ? "nickname_too_short" : null;
}
