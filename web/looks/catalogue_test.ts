import assert from "node:assert/strict";
import { itemBits, ITEMS, slotMask, SLOTS } from "../../protocol/economy/items.ts";
import { QUESTS } from "../../protocol/economy/quests.ts";
import { coloursOf } from "./colours.ts";
import { PIECE_SAMPLES } from "./body.ts";
import { skinOf, SKINS_KEPT_MAX } from "./skins.ts";
import { describe } from "../screens/quests/parts.tsx";
import { text } from "../text/messages.ts";
import { HIDES } from "./hides.ts";
import "./wardrobe.ts";

const BASE = 37;

Deno.test("every item has a name, and a drawing unlike any other", () => {
  const drawings = new Set([JSON.stringify(skinOf(BASE))]);
  for (const { id } of ITEMS) {
    assert.ok(text.has(`item.${id}`), id);
    drawings.add(JSON.stringify(skinOf(BASE | itemBits(id))));
  }
  assert.equal(drawings.size, ITEMS.length + 1);
});

Deno.test("every quest has a description that gives its numbers", () => {
  for (const quest of Object.values(QUESTS)) {
    for (const number of [quest.goal, quest.atLeast].filter((number) => number > 1)) {
      assert.ok(describe(quest).includes(text.number(number)), quest.id);
    }
  }
});

Deno.test("the three slots combine", () => {
  const [skin, face, shape] = ["koi", "cat", "fins"].map(itemBits),
    all = skinOf(skin | face | shape);
  assert.deepEqual(
    [all.layers, all.mask, all.shape, all.swatch],
    [skinOf(skin).layers, skinOf(face).mask, skinOf(shape).shape, coloursOf(skin)],
  );
});

Deno.test("an unknown item looks plain", () => {
  for (const slot of SLOTS) assert.deepEqual(skinOf(BASE | slotMask(slot)), skinOf(BASE));
});

Deno.test("no item disguises a shielded or an away snake", () => {
  for (const { id } of ITEMS) {
    for (const state of ["ghost", "sleeper"]) {
      assert.deepEqual(skinOf(BASE | itemBits(id), state), skinOf(BASE, state));
    }
  }
});

Deno.test("a skin's repeats meet the ends of a body's pieces", () => {
  for (const [id, { period }] of Object.entries(HIDES)) assert.equal(PIECE_SAMPLES % period, 0, id);
});

Deno.test("skinOf() keeps what it made, up to a limit", () => {
  const first = skinOf(BASE);
  assert.equal(skinOf(BASE), first);
  for (let i = 1; i <= SKINS_KEPT_MAX; i++) skinOf(BASE + i);
  assert.notEqual(skinOf(BASE), first);
});
