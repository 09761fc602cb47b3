import assert from "node:assert/strict";
import * as fc from "fast-check";
import { drawSea } from "./sea.ts";

const SHORE = { radiusMm: 60_000, targetMm: 60_000 };

function isDrawn(camera) {
  let drawn = false;
  drawSea(new Proxy({}, { get: () => () => drawn = true }), camera, SHORE, 0);
  return drawn;
}

Deno.test("the sea is drawn when a corner of the screen nears the wet sand, and only then", () => {
  const place = fc.integer({ min: -70_000, max: 70_000 }),
    half = fc.integer({ min: 4000, max: 25_000 });
  const camera = fc.record({ x: place, y: place, halfWidthMm: half, halfHeightMm: half });
  fc.assert(
    fc.property(camera, (camera) => {
      const { x, y, halfWidthMm, halfHeightMm } = camera;
      const corners = [-1, 1].flatMap((across) =>
        [-1, 1].map((down) => Math.hypot(x + across * halfWidthMm, y + down * halfHeightMm))
      );
      assert.equal(isDrawn(camera), Math.max(...corners) >= SHORE.radiusMm - 1050);
    }),
    { seed: 1, numRuns: 500 },
  );
});
