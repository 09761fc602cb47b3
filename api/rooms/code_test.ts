import assert from "node:assert/strict";
import { readRoomCode, ROOM_CODE_DIGITS, ROOM_CODE_LENGTH } from "../../protocol/private_room.ts";
import { drawRoomCode } from "./code.ts";

Deno.test("codes read back as drawn, use every digit in every place, and are never rude", () => {
  const codes = Array.from({ length: 5000 }, drawRoomCode);
  for (const code of codes) {
    assert.equal(readRoomCode(code), code);
    assert.doesNotMatch(code, /666|6969|748/);
  }
  for (let place = 0; place < ROOM_CODE_LENGTH; place++) {
    assert.deepEqual(new Set(codes.map((code) => code[place])), new Set(ROOM_CODE_DIGITS));
  }
});
