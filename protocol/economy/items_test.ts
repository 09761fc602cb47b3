import assert from "node:assert/strict";
import { ITEMS, packSkin, PRIZES, SLOTS, unpackSkin } from "./items.ts";

const ALL = [...ITEMS, ...PRIZES];
const choices = (slot) => [null, ...ALL.filter((it) => it.slot === slot).map(({ id }) => id)];

Deno.test("there are at least 24 items, each with an id of its own", () => {
  assert.equal(new Set(ALL.map(({ id }) => id)).size, ALL.length);
  assert.ok(ITEMS.length >= 24);
});

Deno.test("every look packs into 31 bits, base colours lowest, and unpacks as it was", () => {
  const [skins, faces, shapes] = SLOTS.map(choices);
  for (const skin of skins) {
    for (const face of faces) {
      for (const shape of shapes) {
        const look = { base: 201, skin, face, shape }, packed = packSkin(look);
        assert.ok(packed >= 0 && packed < 2 ** 31 && packed % 256 === 201);
        assert.deepEqual(unpackSkin(packed), look);
      }
    }
  }
});

Deno.test("stored skins keep their meaning, and an unknown code is an empty slot", () => {
  assert.deepEqual(unpackSkin(0x624e07), { base: 7, skin: "gold", face: "crown", shape: "dragon" });
  assert.deepEqual(unpackSkin(0x3f00), { base: 0, skin: null, face: null, shape: null });
});
