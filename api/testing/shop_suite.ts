import assert from "node:assert/strict";
import { DAY_MS, utcDay } from "../../protocol/economy/quests.ts";
import { LedgerResponse, ShopResponse } from "../../protocol/http/economy.ts";
import { ITEMS, unpackSkin } from "../../protocol/economy/items.ts";
import { prune, storeRuns } from "./backend.ts";
import { fixTerms, paying } from "./days.ts";

export async function guestWith(backend, coins) {
  const player = await backend.guest();
  await fixTerms(backend, Date.now());
  await storeRuns(backend, player, [paying(coins)]);
  return player;
}

/** The player's ledger as `[kind, amount]`, having checked that it explains their balance. */
export async function ledgerOf({ call, me }, player) {
  const { coins, entries } = LedgerResponse.parse((await call("GET /me/ledger", player)).body);
  assert.equal(entries.reduce((sum, { amount }) => sum + amount, 0), coins);
  assert.equal((await me(player)).coins, coins);
  return entries.map(({ kind, item, amount }) => [item ?? kind, amount]);
}

export const verdict = ({ status, body }) => `${status} ${body.error?.code ?? "ok"}`;

export function shopSuite(test) {
  test("the shop lists every item, cheapest first, with no token", async ({ call }) => {
    const { coins, items } = ShopResponse.parse((await call("GET /shop")).body);
    assert.deepEqual([coins, items.length, items[0].id], [null, ITEMS.length, "watermelon"]);
    assert.ok(items.every((item) => !item.owned && !item.equipped));
  });

  test("an item is paid for once, and never on credit", async (backend) => {
    const player = await guestWith(backend, 129);
    assert.deepEqual((await backend.buy(player, "watermelon")).body, {
      item: "watermelon",
      coins: 99,
    });
    assert.equal(verdict(await backend.buy(player, "watermelon")), "409 item_owned");
    assert.equal(verdict(await backend.buy(player, "shades")), "402 coins_short");
    assert.deepEqual(await ledgerOf(backend, player), [["watermelon", -30], ["play", 129]]);
  });

  test("only what is owned can be worn, and each slot changes alone", async (backend) => {
    const player = await guestWith(backend, 300);
    const wear = async (slot, item) =>
      unpackSkin((await backend.equip(player, slot, item)).body.skin);
    const bare = { base: player.skin, skin: null, face: null, shape: null };
    assert.equal(verdict(await backend.equip(player, "skin", "bee")), "403 item_not_owned");
    for (const item of ["watermelon", "bee", "shades"]) await backend.buy(player, item);

    await wear("skin", "watermelon");
    await wear("face", "shades");
    assert.deepEqual(await wear("skin", "bee"), { ...bare, skin: "bee", face: "shades" });
    assert.deepEqual(await wear("face", null), { ...bare, skin: "bee" });
    const { items } = (await backend.call("GET /shop", player)).body;
    assert.deepEqual(
      items.filter(({ owned }) => owned).map(({ id, equipped }) => [id, equipped]),
      [["watermelon", false], ["shades", false], ["bee", true]],
    );
  });

  test("anybody picks their colours, free, and keeps what they wear", async (backend) => {
    const player = await guestWith(backend, 30);
    const pick = (base) => backend.call("PUT /me/colours", { ...player, body: { base } });
    await backend.buy(player, "watermelon");
    await backend.equip(player, "skin", "watermelon");
    for (const base of [255, 0, 77]) {
      const { skin } = (await pick(base)).body;
      assert.deepEqual(unpackSkin(skin), { base, skin: "watermelon", face: null, shape: null });
      assert.equal((await backend.me(player)).skin, skin);
    }
    for (const base of [-1, 256, 1.5, "7", null]) {
      assert.equal(verdict(await pick(base)), "400 invalid_request");
    }

    await backend.sql(`update rate_limits set used = 120, resets_at = now() + interval '65 seconds'
      where action like 'changes of look%'`);
    assert.equal(verdict(await pick(1)), "429 rate_limited");
    assert.equal(verdict(await backend.equip(player, "skin", null)), "429 rate_limited");
  });

  test("earnings take one row a day, and one in all after 30 days", async (backend) => {
    const player = await backend.guest();
    const ago = (days, coins) => ({ ...paying(coins), endedAtMs: Date.now() - days * DAY_MS });
    for (const days of [0, 30]) await fixTerms(backend, Date.now() - days * DAY_MS);
    await storeRuns(backend, player, [ago(0, 1), ago(0, 2), ago(30, 4), ago(31, 8), ago(90, 16)]);
    await prune(backend);
    await storeRuns(backend, player, [ago(40, 32)]);
    await prune(backend);
    assert.deepEqual(await ledgerOf(backend, player), [["play", 3], ["play", 4], ["earlier", 56]]);
    const { entries } = (await backend.call("GET /me/ledger", player)).body;
    assert.deepEqual([entries[0].day, entries[2].day], [utcDay(Date.now()), null]);
    assert.deepEqual(await backend.sql("select count(*) from player_days"), [{ count: 3 }]);
  });
}
