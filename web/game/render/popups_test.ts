import assert from "node:assert/strict";
import { Camera } from "./camera.ts";

globalThis.matchMedia = () => ({ matches: false });
const { Popups } = await import("./popups.ts");

/** How far down the screen each of these popups is drawn, when they all come at once. */
function heightsOf(...popups) {
  const camera = Object.assign(new Camera(), { widthPx: 400, heightPx: 800 }), heights = [];
  const ctx = {
    measureText: (text) => ({ width: 10 * text.length }),
    translate: (_x, y) => heights.push(y),
    ...Object.fromEntries(
      ["save", "restore", "scale", "strokeText", "fillText"].map((name) => [name, () => {}]),
    ),
  };
  const all = new Popups();
  for (const popup of popups) {
    all.add({ text: "+12", x: 0, y: 0, way: -1, offsetPx: 30, sizePx: 20, bornMs: 0, ...popup });
  }
  all.draw(ctx, camera, 0);
  return heights;
}

Deno.test("a popup that would write over another goes beyond it, and one beside it stays", () => {
  const [first, same, beside] = heightsOf({}, {}, { x: 100 });
  assert.ok(same <= first - 20 && same > first - 40, `${first}, ${same}`);
  assert.equal(beside, first);
});
