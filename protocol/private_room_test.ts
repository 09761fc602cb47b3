import assert from "node:assert/strict";
import { formatRoomCode, readRoomCode } from "./private_room.ts";

Deno.test("a code is read through spaces, dashes, full-width digits and lookalikes", () => {
  const typed = [
    "23456789",
    " 2345 6789\n",
    "2345–6789.",
    "２３４５　６７８９",
    "z3 4s 67 b9",
    "2зч5б7в9",
  ];
  for (const text of typed) assert.equal(readRoomCode(text), "23456789", text);
});

Deno.test("what no room can have is not a code", () => {
  for (const text of ["", "2345678", "234567892", "23456780", "2345678l", "2345678🐍"]) {
    assert.equal(readRoomCode(text), undefined, text);
  }
});

Deno.test("a code, or its start, is shown in groups of four", () => {
  assert.deepEqual(["23456789", "23456", "2345", ""].map(formatRoomCode), [
    "2345 6789",
    "2345 6",
    "2345",
    "",
  ]);
});
