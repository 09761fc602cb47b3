import assert from "node:assert/strict";
import { itemBits, ITEMS, slotMask, SLOTS } from "../../protocol/economy/items.ts";
import { QUESTS } from "../../protocol/economy/quests.ts";
import { PIECE_SAMPLES } from "./body.ts";
import { coloursOf, outfitOf, OUTFITS_KEPT_MAX } from "./outfit.ts";
import { describe } from "../screens/quests/parts.tsx";
import { text } from "../text/messages.ts";
import { SKINS } from "./skins.ts";

const BASE = 37;

Deno.test("every item has a name, and a drawing unlike any other", () => {
  const drawings = new Set([JSON.stringify(outfitOf(BASE))]);
  for (const { id } of ITEMS) {
    assert.ok(text.has(`item.${id}`), id);
    drawings.add(JSON.stringify(outfitOf(BASE | itemBits(id))));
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
    all = outfitOf(skin | face | shape);
  assert.deepEqual(
    [all.layers, all.face, all.shape, all.swatch],
    [outfitOf(skin).layers, outfitOf(face).face, outfitOf(shape).shape, coloursOf(skin)],
  );
});

Deno.test("an unknown item is left out", () => {
  for (const slot of SLOTS) assert.deepEqual(outfitOf(BASE | slotMask(slot)), outfitOf(BASE));
});

Deno.test("no item disguises a shielded or an away snake", () => {
  for (const { id } of ITEMS) {
    for (const state of ["ghost", "sleeper"]) {
      assert.deepEqual(outfitOf(BASE | itemBits(id), state), outfitOf(BASE, state));
    }
  }
});

Deno.test("a skin's repeats meet the ends of a body's pieces", () => {
  for (const [id, { period }] of Object.entries(SKINS)) assert.equal(PIECE_SAMPLES % period, 0, id);
});

Deno.test("outfitOf() keeps what it made, up to a limit", () => {
  const first = outfitOf(BASE);
  assert.equal(outfitOf(BASE), first);
  for (let i = 1; i <= OUTFITS_KEPT_MAX; i++) outfitOf(BASE + i);
  assert.notEqual(outfitOf(BASE), first);
});
