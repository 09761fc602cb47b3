/** What a name is made of, for a moderator who may not read its script. */
import anyAscii from "any-ascii";
import type { NameRow } from "../../protocol/http/moderation.ts";
import { findOddWord, SCRIPTS, WORD_BREAK } from "../identity/nicknames/scripts.ts";

/** Digits, separators and marks, which go with any script. */
const COMMON = "Common";
const PATTERNS = [
  { script: COMMON, pattern: /[\p{sc=Common}\p{sc=Inherited}]/u },
  ...SCRIPTS.map((script) => ({ script, pattern: new RegExp(`\\p{sc=${script}}`, "u") })),
];

function scriptOf(character: string): string {
  return PATTERNS.find(({ pattern }) => pattern.test(character))?.script ?? "Other";
}

/** The commonest first. */
export function scriptsOf(text: string): string[] {
  const scripts = [...text].map(scriptOf).filter((script) => script !== COMMON);
  if (scripts.length === 0) return [COMMON];
  return [...Map.groupBy(scripts, (script) => script)]
    .sort(([, a], [, b]) => b.length - a.length).map(([script]) => script);
}

export function codePointOf(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
}

type Spelling = Pick<NameRow, "scripts" | "transliteration" | "characters">;

export function describeSpelling(name: string): Spelling {
  const characters = name.split(new RegExp(`(${WORD_BREAK.source})`)).flatMap((word) => {
    const isOdd = findOddWord(word) !== undefined, [main] = scriptsOf(word);
    return [...word].map((character) => {
      const script = scriptOf(character);
      const odd = isOdd && script !== COMMON && script !== main;
      return { character, codePoint: codePointOf(character), script, odd };
    });
  });
  return { scripts: scriptsOf(name), transliteration: anyAscii(name), characters };
}

/** A row of the queue as the database gives it. `completeRow` adds the rest. */
export type StoredRow = Omit<NameRow, keyof Spelling>;

export function completeRow(row: StoredRow): NameRow {
  return { ...row, ...describeSpelling(row.nickname) };
}
