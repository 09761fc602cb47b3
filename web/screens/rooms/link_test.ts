import assert from "node:assert/strict";
import { codeIn } from "./link.ts";

Deno.test("a code is found however it is spaced, and in a pasted link or message", () => {
  for (
    const typed of [
      " 2345-6789 ",
      "２３４５ ６７８９",
      "https://coil.test/room/23456789?lang=uk",
      "coil.test:8000/room/23456789/screen",
      "Join my room in Coil! The code is 2345 6789. https://coil.test/room/23456789",
    ]
  ) assert.equal(codeIn(typed), "23456789", typed);
  for (const typed of ["", "2345678", "12345678", "https://coil.test/room/234567892"]) {
    assert.equal(codeIn(typed), undefined, typed);
  }
});
