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

/** The name as it is shown: without invisible characters, odd widths or spare spaces. */
export function tidyName(typed: string): string {
  return typed
    .replace(INVISIBLE, "")
    // Keyboards offer all of these for the apostrophe.
    .replace(/[`´‘ʼ｀]/g, "’")
    .normalize("NFKC")
    .replace(/\p{Zs}+/gu, " ")
    .replace(/^ | $/g, "");
}

export function findSpellingFault(name: string): NicknameRefusal | null {
  if (!WELL_SPELLED.test(name)) return "nickname_characters";
  if ([...name].length > NAME_CHARACTERS_MAX) return "nickname_too_long";
  const letters = name.match(/[\p{L}\p{Nd}]/gu) ?? [];
  return letters.length < NAME_LETTERS_MIN ? "nickname_too_short" : null;
}
