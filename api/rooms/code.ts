import { ROOM_CODE_DIGITS, ROOM_CODE_LENGTH } from "../../protocol/private_room.ts";

/** Numbers that are rude, ominous or censored in one of the game's languages. */
const UNWELCOME = /438|444|455|666|748|6969|7448|8964/;

export function drawRoomCode(): string {
  while (true) {
    // The number of digits divides 256, so each is as likely as any other.
    const bytes = crypto.getRandomValues(new Uint8Array(ROOM_CODE_LENGTH));
    const digits = Array.from(bytes, (byte) => ROOM_CODE_DIGITS[byte % ROOM_CODE_DIGITS.length]);
    const code = digits.join("");
    if (!UNWELCOME.test(code)) return code;
  }
}
