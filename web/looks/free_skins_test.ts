import assert from "node:assert/strict";
import { baseOf, COLOURS, freeSkin, partsOf, STYLE_NAMES } from "./free_skins.ts";

const BASES = Array.from({ length: 256 }, (_, base) => base);

Deno.test("the colour and the style that name a base look just as it does", () => {
  for (const base of BASES) {
    const { colour, style } = partsOf(base);
    assert.deepEqual(freeSkin(baseOf(colour, style)), freeSkin(base), `${base}`);
  }
});

Deno.test("no two choices of colour and style look alike", () => {
  const looks = COLOURS.flatMap((colour) =>
    STYLE_NAMES.map((style) => JSON.stringify(freeSkin(baseOf(colour, style))))
  );
  assert.equal(new Set(looks).size, looks.length);
});

Deno.test("a base keeps the colours that it has always had", () => {
  assert.deepEqual([0, 17, 255].map((base) => freeSkin(base).swatch[0]), [
    "#ff5d47",
    "#2fb86b",
    "#a8552f",
  ]);
});
