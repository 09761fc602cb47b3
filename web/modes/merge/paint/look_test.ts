import assert from "node:assert/strict";
import { inksOf, labelOf, OUTLINES, relationOfBlock, relationOfHead } from "./look.ts";

const VALUES = Array.from({ length: 49 }, (_, level) => 2 ** (level + 1));

Deno.test("labels count in units of 1,024, in four characters at most", () => {
  assert.deepEqual(
    [2, 64, 512, 1024, 2 ** 19, 2 ** 22, 2 ** 33].map(labelOf),
    ["2", "64", "512", "1K", "512K", "4M", "8B"],
  );
  assert.equal(new Set(VALUES.map(labelOf)).size, VALUES.length);
  assert.ok(VALUES.every((value) => labelOf(value).length <= 4));
});

function luminance(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((hex) =>
    ((parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

Deno.test("every label has a contrast of 4.5 with its block", () => {
  for (const value of VALUES) {
    const shades = inksOf(value).map((colour) => luminance(colour) + 0.05);
    assert.ok(Math.max(...shades) / Math.min(...shades) >= 4.5, `${value}`);
  }
});

Deno.test("no two relations share a silhouette", () => {
  const silhouettes = Object.values(OUTLINES).map(({ face, rim }) => rim?.path ?? face);
  assert.equal(new Set(silhouettes).size, 4);
});

Deno.test("a smaller head is prey, an equal one bounces, and a larger one is a threat", () => {
  assert.deepEqual([8, 16, 32].map((head) => relationOfHead(head, 16)), [
    "prey",
    "solid",
    "threat",
  ]);
});

Deno.test("food and tail blocks are edible up to the head's value, and never a threat", () => {
  assert.deepEqual([8, 16, 32].map((block) => relationOfBlock(block, 16)), [
    "prey",
    "prey",
    "solid",
  ]);
});
