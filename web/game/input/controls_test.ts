import assert from "node:assert/strict";
import { Controls, RELEASE_GRACE_MS } from "./controls.ts";
import { BOOST_PX, LEASH_PX, RING_PX } from "./stick.ts";

const RIGHT = 0, DOWN = 64, LEFT = 128, UP = 192, UP_RIGHT = 224;

Deno.test("arrows and WASD steer, and the later of two opposite keys wins", () => {
  const controls = new Controls();
  for (const [code, heading] of [["KeyW", UP], ["ArrowRight", UP_RIGHT], ["KeyS", 32]]) {
    assert.equal(controls.keyDown(code), true);
    assert.equal(controls.heading, heading);
  }
  assert.equal(controls.keyDown("Tab"), false);
});

Deno.test("letting go of a diagonal keeps it, but keeping one key turns to that key", () => {
  for (const [released, heading] of [[["KeyW", "KeyD"], UP_RIGHT], [["KeyW"], RIGHT]]) {
    const controls = new Controls();
    controls.keyDown("KeyW");
    controls.keyDown("KeyD");
    released.forEach((code, i) => {
      controls.update(i * 30);
      controls.keyUp(code, i * 30);
    });
    controls.update(30 + RELEASE_GRACE_MS);
    assert.equal(controls.heading, heading);
  }
});

Deno.test("the mouse steers from the middle, and boost lasts while anything holds it", () => {
  const controls = new Controls();
  controls.mouse(-100, 0, true);
  controls.keyDown("ShiftLeft");
  controls.mouse(1, 1, false);
  assert.deepEqual([controls.heading, controls.boost], [LEFT, true]);
  controls.keyUp("ShiftLeft", 0);
  assert.equal(controls.boost, false);
});

Deno.test("the stick steers from where it landed, and boosts only well past its ring", () => {
  const controls = new Controls();
  controls.restart(UP);
  controls.touchStart(1, 200, 300);
  controls.touchMove(1, 202, 301);
  assert.equal(controls.heading, UP);
  controls.touchMove(1, 200, 300 + 2 * RING_PX);
  assert.deepEqual([controls.heading, controls.boost], [DOWN, false]);
  controls.touchMove(1, 200, 301 + BOOST_PX);
  assert.equal(controls.boost, true);
});

Deno.test("the stick's base trails a long drag", () => {
  const controls = new Controls();
  controls.touchStart(1, 0, 0);
  controls.touchMove(1, 500, 0);
  controls.touchMove(1, 500 - LEASH_PX - 20, 0);
  assert.deepEqual([controls.heading, controls.boost], [LEFT, false]);
});

Deno.test("a second finger boosts without steering, and neither finger sticks", () => {
  for (const [first, second] of [[1, 2], [2, 1]]) {
    const controls = new Controls();
    controls.touchStart(1, 100, 100);
    controls.touchMove(1, 100, 130);
    controls.touchStart(2, 300, 100);
    controls.touchMove(2, 350, 100);
    assert.deepEqual([controls.heading, controls.boost], [DOWN, true]);
    controls.touchEnd(first);
    assert.equal(controls.boost, first === 1);
    controls.touchEnd(second);
    assert.deepEqual([controls.heading, controls.boost, controls.stick], [DOWN, false, undefined]);
  }
});

Deno.test("of two thumbs that land together, the chosen hand's steers and the other boosts", () => {
  for (const [side, heading] of [[1, DOWN], [-1, UP]]) {
    for (const order of [[50, 300], [300, 50]]) {
      const controls = new Controls();
      for (const x of order) controls.touchStart(x, x, 100, side);
      controls.touchMove(50, 50, 70);
      controls.touchMove(300, 300, 130);
      assert.deepEqual([controls.heading, controls.boost], [heading, true]);
      controls.touchEnd(side === 1 ? 50 : 300);
      assert.deepEqual([controls.heading, controls.boost], [heading, false]);
    }
  }
});

Deno.test("release() lets go of every device", () => {
  const controls = new Controls();
  controls.keyDown("Space");
  controls.keyDown("KeyA");
  controls.mouse(0, 0, true);
  controls.touchStart(1, 0, 0);
  controls.touchStart(2, 0, 0);
  controls.release();
  controls.restart(UP);
  assert.deepEqual([controls.heading, controls.boost, controls.stick], [UP, false, undefined]);
});
