import assert from "node:assert/strict";
import { zoom } from "../../../protocol/modes/grow/physique.ts";
import { BODY_MAX_MM, SCREEN_REACH_MM } from "../../../protocol/motion/size.ts";
import { Camera } from "./camera.ts";

function settled(widthPx, heightPx, bodyMm) {
  const camera = Object.assign(new Camera(), { widthPx, heightPx });
  camera.fit(zoom(bodyMm), true, 0);
  camera.lookAt(0, 0, 60_000);
  return camera;
}

Deno.test("no window sees farther than the reach, or more ground than 16:9 does", () => {
  const windows = [[360, 640], [390, 844], [1920, 1080], [1000, 1000], [30_000, 20_000], [
    9000,
    50,
  ]];
  for (const bodyMm of [2000, 30_000, BODY_MAX_MM]) {
    const reachMm = SCREEN_REACH_MM * zoom(bodyMm);
    for (const [widthPx, heightPx] of windows) {
      const { halfWidthMm, halfHeightMm } = settled(widthPx, heightPx, bodyMm);
      const side = Math.max(halfWidthMm, halfHeightMm) / reachMm;
      const area = halfWidthMm * halfHeightMm / (reachMm * reachMm * 9 / 16);
      assert.ok(Math.abs(Math.max(side, area) - 1) < 1e-9, `${widthPx}×${heightPx}`);
    }
  }
});

Deno.test("the view widens gradually, but a new snake gets none of a long one's", () => {
  const camera = settled(1600, 900, 2000);
  camera.fit(zoom(BODY_MAX_MM), false, 60_000);
  camera.lookAt(0, 0, 60_016);
  assert.ok(camera.halfWidthMm > SCREEN_REACH_MM && camera.halfWidthMm < SCREEN_REACH_MM * 1.1);
  camera.fit(zoom(2000), false, 70_000);
  camera.lookAt(0, 0, 70_000);
  assert.ok(camera.halfWidthMm <= SCREEN_REACH_MM + 1e-6);
});
