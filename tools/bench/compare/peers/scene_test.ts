import assert from "node:assert/strict";
import { Sample } from "../../shared/crowd/sample.ts";
import { Scene } from "./scene.ts";

// A step is 3.2 units: a body's points are 16 apart, and a head moves 6 or 7 between snapshots.
const bodyAt = (x) => [{ x, y: 0 }, { x: x - 16, y: 0 }];
const headAt = (x, id = 1) => new Map([[id, { x, y: 0 }]]);

function sceneWithOwnSnake() {
  const sample = new Sample(new Uint8Array(), { decoder: () => ({}) }, []);
  const scene = new Scene(1, sample);
  scene.enter(1, bodyAt(100));
  scene.show(headAt(100));
  return { scene, sample };
}

Deno.test("a scene follows a snake that crawls and respawns", () => {
  const { scene, sample } = sceneWithOwnSnake();
  scene.show(headAt(106));
  scene.enter(1, bodyAt(900));
  scene.show(headAt(900));
  assert.deepEqual([sample.looks, sample.inView, sample.deaths], [3, 3, 1]);
});

Deno.test("a scene refuses a stream that is not of a real game", () => {
  const refuses = (act, why) => assert.throws(() => act(sceneWithOwnSnake().scene), why);
  refuses((scene) => scene.show(headAt(100)), /not where it should be/);
  refuses((scene) => scene.show(headAt(113)), /not where it should be/);
  refuses((scene) => scene.show(headAt(106, 2)), /own snake/);
  refuses((scene) => scene.show(new Map([...headAt(106), ...headAt(5, 2)])), /no body/);
  refuses((scene) => scene.enter(2, [{ x: 0, y: 0 }, { x: 0, y: 0 }]), /broken body/);
});
