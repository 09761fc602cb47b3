import assert from "node:assert/strict";
import { sizeFor, SpriteCache, SWEEP_MS } from "./sprites.ts";

const sprite = (width = 10) => ({ width, height: 10, image: { width } });

Deno.test("a sprite cache keeps only the newest that fit, and frees the pixels of the rest", () => {
  const cache = new SpriteCache(300);
  const sprites = Array.from({ length: 100 }, (_, key) => cache.keep(key, sprite(), 0));
  const keys = [...sprites.keys()];
  assert.deepEqual(keys.filter((key) => cache.get(key)), [97, 98, 99]);
  assert.deepEqual(keys.filter((key) => sprites[key].image.width > 0), [97, 98, 99]);
  cache.keep("wide", sprite(20), 0);
  assert.deepEqual(keys.filter((key) => cache.get(key)), [99]);
});

Deno.test("replacing a sprite frees it and no other, and clearing frees them all", () => {
  const cache = new SpriteCache(200);
  const first = cache.keep("first", sprite()), old = cache.keep("second", sprite());
  const fresh = cache.keep("second", sprite());
  assert.equal(cache.get("second"), fresh);
  assert.deepEqual([first.image.width, old.image.width], [10, 0]);
  cache.clear();
  assert.deepEqual([first.image.width, fresh.image.width, cache.get("first")], [0, 0, undefined]);
});

Deno.test("however many snakes pass, a cache holds only what is in use or new", () => {
  const cache = new SpriteCache(Infinity), own = cache.keep("own", sprite(), 0);
  const passing = Array.from({ length: 1000 }, (_, key) => {
    assert.equal(cache.get("own"), own);
    return cache.keep(key, sprite(), key * SWEEP_MS / 10);
  });
  assert.equal(passing.filter(({ image }) => image.width > 0).length, 20);
});

Deno.test("a sprite has about the pixels that it is shown at, up to a limit", () => {
  assert.deepEqual(
    [0, 7, 16, 20, 64, 100, 1e6].map((px) => 2 ** sizeFor(px)),
    [8, 8, 16, 32, 64, 128, 128],
  );
});
