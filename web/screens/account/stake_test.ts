import assert from "node:assert/strict";
import { itemBits } from "../../../protocol/economy/items.ts";
import { hasStake } from "./stake.ts";

function staked({ runs = 0, coins = 0, skin = 255, named = false, account = false }) {
  const stats = { grow: { runs }, merge: { runs: 0 } };
  return hasStake({ identity: { named, account }, stats, coins, skin });
}

Deno.test("hasStake() leaves alone a guest who has only just come, and any account", () => {
  for (const who of [{ runs: 2, coins: 29 }, { named: true }, { account: true, runs: 99 }]) {
    assert.equal(staked(who), false);
  }
});

Deno.test("hasStake() counts runs, a name that was played under, coins and a worn item", () => {
  for (
    const who of [{ runs: 3 }, { named: true, runs: 1 }, { coins: 30 }, { skin: itemBits("cat") }]
  ) {
    assert.equal(staked(who), true);
  }
});
