// A private room's code and limits. The browser imports this, so it must not import zod.

export const ROOM_PLAYERS_MAX = 60;

/** The most private rooms that an arena can be set to take. It lists them all in each report. */
export const ARENA_ROOMS_MAX = 500;

/** How short and how long a host may make a round. */
export const ROUND_SECONDS_MIN = 5;
export const ROUND_SECONDS_MAX = 3600;

/**
 * A code is all digits, since every language has names for them and every keyboard has keys for
 * them, which is not so of Latin letters. 0 and 1 are left out because they look like O, I and l.
 */
export const ROOM_CODE_DIGITS = "23456789";
export const ROOM_CODE_LENGTH = 8;
export const ROOM_CODE = new RegExp(`^[${ROOM_CODE_DIGITS}]{${ROOM_CODE_LENGTH}}$`);

/** Latin and Cyrillic capitals that people take for a digit. */
const LOOKALIKES: Record<string, string> = {
  Z: "2",
  З: "3",
  Ч: "4",
  S: "5",
  Б: "6",
  B: "8",
  В: "8",
};

/**
 * Drops the spaces and punctuation from what a person typed, and reads full-width digits and
 * lookalike letters as digits. What is left need not be a code.
 */
export function tidyRoomCode(typed: string): string {
  return typed.normalize("NFKC").toUpperCase().replace(/[\p{Z}\p{P}\p{C}−]/gu, "")
    .replace(/\D/gu, (character) => LOOKALIKES[character] ?? character);
}

/** The code that a person meant, or undefined if no room can have it. */
export function readRoomCode(typed: string): string | undefined {
  const code = tidyRoomCode(typed);
  return ROOM_CODE.test(code) ? code : undefined;
}

/** In two groups, to be read aloud. It also takes the start of a code. */
export function formatRoomCode(code: string): string {
  const half = ROOM_CODE_LENGTH / 2;
  return `${code.slice(0, half)} ${code.slice(half)}`.trimEnd();
}
