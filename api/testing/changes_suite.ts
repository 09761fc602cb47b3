import assert from "node:assert/strict";
import { decodeJwt } from "jose";
import { CHANGES_MAX } from "../../protocol/http/reports.ts";
import { arenaStatus, fold, prune, storeRuns } from "./backend.ts";
import { identityClient } from "./identity_client.ts";
import { guestWith } from "./shop_suite.ts";
import { advanceClock, HOUR_S } from "./time_travel.ts";

/** Announces an arena, and returns a way to read its feed from a cursor. */
export async function openFeed({ report }) {
  const arena = arenaStatus();
  const read = async (cursor?) => (await report(arena, undefined, cursor)).body;
  assert.deepEqual((await read()).changes, []);
  return read;
}

export function changesSuite(test) {
  test("the feed repeats a change until the cursor has passed it", async (backend) => {
    const player = await guestWith(backend, 50);
    await backend.sql("update players set nickname = 'Noodle'");
    const read = await openFeed(backend);
    await backend.buy(player, "watermelon");
    const { skin } = (await backend.equip(player, "skin", "watermelon")).body;

    const [lost, { changes, cursor }] = [await read(), await read()];
    assert.deepEqual(changes, [{ player: player.id, nickname: "Noodle", skin, banned: false }]);
    assert.deepEqual(lost.changes, changes);
    await storeRuns(backend, player, [{}]);
    assert.deepEqual((await read(cursor)).changes, []);
  });

  test("new colours enter the feed", async (backend) => {
    const player = await backend.guest(), read = await openFeed(backend), base = player.skin ^ 1;
    await backend.call("PUT /me/colours", { ...player, body: { base } });
    assert.deepEqual((await read()).changes.map(({ skin }) => skin), [base]);
  });

  test("a ticket says how many runs its player has had in the mode", async (backend) => {
    const player = await backend.guest();
    await storeRuns(backend, player, [{}, {}, { mode: "merge" }]);
    const { url } = (await backend.play(player)).body;
    assert.equal(decodeJwt(new URL(url).searchParams.get("ticket")).runs, 2);
  });

  test("a ticket says which changes it already has", async (backend) => {
    const player = await backend.guest(), read = await openFeed(backend);
    const ticketCursor = async () => {
      const { url } = (await backend.play(player)).body;
      return decodeJwt(new URL(url).searchParams.get("ticket")).cursor;
    };
    const before = await ticketCursor();
    await backend.sql("update players set nickname = 'Noodle'");
    const { cursor } = await read();
    assert.deepEqual([before < cursor, await ticketCursor()], [true, cursor]);
  });

  test("a folded guest takes on its account's look, and follows it", async (backend) => {
    const [guest, { id, nickname, skin }] = [await backend.guest(), await backend.guest()];
    const read = await openFeed(backend);
    await fold(backend, guest, { id });
    const { changes, cursor } = await read();
    assert.deepEqual(changes, [{ player: guest.id, nickname, skin, banned: false }]);
    await backend.sql("update players set nickname = 'Noodle' where id = $1", [id]);
    assert.deepEqual(
      new Set((await read(cursor)).changes),
      new Set(
        [guest.id, id].map((player) => ({ player, nickname: "Noodle", skin, banned: false })),
      ),
    );
  });

  test("one change stays small, however many guests an account has taken in", async (backend) => {
    const account = await backend.guest(), guests = [];
    while (guests.length < 12) guests.push(await backend.guest());
    for (const guest of guests.toReversed()) await fold(backend, guest, account);
    const read = await openFeed(backend);
    await backend.sql("update players set nickname = 'Noodle' where id = $1", [account.id]);
    assert.deepEqual(
      new Set((await read()).changes.map(({ player }) => player)),
      new Set([account, ...guests.slice(0, 10)].map(({ id }) => id)),
    );
  });

  test("a deleted player is listed, with every guest that it took in", async (backend) => {
    const { signUp, attach } = identityClient(backend), account = await signUp();
    const read = await openFeed(backend), players = [];
    while (players.length < 13) players.push(await backend.guest());
    const [loner, ...members] = players;
    for (const member of members) await attach(account, member);
    const ticket = (await backend.play(loner)).body.url;
    const before = await read();

    for (const caller of [account, loner]) await backend.call("DELETE /me", caller);
    const { changes, cursor } = await read(before.cursor);
    const mark = { nickname: "", skin: 0, banned: false, deleted: true };
    assert.deepEqual(new Set(changes), new Set(players.map(({ id }) => ({ player: id, ...mark }))));
    assert.ok(decodeJwt(new URL(ticket).searchParams.get("ticket")).cursor < cursor);
    assert.deepEqual((await read(cursor)).changes, []);
  });

  test("a deletion leaves the feed after a day, and the cursor stays", async (backend) => {
    const [player, unused] = [await guestWith(backend, 1), await backend.guest()];
    const read = await openFeed(backend);
    await backend.call("DELETE /me", player);
    await backend.sql("update players set skin = skin + 1 where id = $1", [unused.id]);
    const { cursor } = await read();
    const listed = [];
    for (const hours of [23, 2, 25]) {
      await advanceClock(backend, hours * HOUR_S);
      await prune(backend);
      listed.push((await read(0)).changes.map(({ player }) => player));
      assert.equal((await read(cursor)).cursor, cursor);
    }
    assert.deepEqual(listed, [[player.id, unused.id], [unused.id], []]);
  });

  test("a long feed comes in pages", async (backend) => {
    const read = await openFeed(backend);
    await backend.sql(`insert into players (generated_name, nickname, skin)
      select n, n, 0 from generate_series(0, ${CHANGES_MAX}) as n`);
    await backend.sql("update players set skin = 1");
    const first = await read(), second = await read(first.cursor);
    assert.deepEqual([first.changes.length, second.changes.length], [CHANGES_MAX, 1]);
  });
}
