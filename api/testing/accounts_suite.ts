import assert from "node:assert/strict";
import { mock } from "node:test";
import { DataExport } from "../../protocol/http/identity.ts";
import { prune, storeRuns } from "./backend.ts";
import { fixTerms } from "./days.ts";
import { identityClient, outcomeOf, PASSWORD } from "./identity_client.ts";
import { advanceClock, HOUR_S } from "./time_travel.ts";

const NO_COINS = { joined: 0, withheld: 0, refunded: 0, reclaimed: 0, earned: 0 };

export function accountsSuite(addTest) {
  const test = (name, body) =>
    addTest(name, (backend) => body({ ...backend, ...identityClient(backend) }));

  /** A guest with a run and some coins, and a name if one is given. */
  async function seasonedGuest(api, score, nickname?) {
    const guest = await api.guest();
    if (nickname) await api.rename(guest, nickname);
    await fixTerms(api, Date.now());
    await storeRuns(api, guest, [{ score, durationMs: 120_000 }]);
    const profile = await api.me(guest);
    assert.ok(profile.coins > 0);
    return { ...guest, profile };
  }

  test("signing up keeps all that the guest had, and revokes its token", async (api) => {
    const guest = await seasonedGuest(api, 300, "Anna");
    const account = await api.signUp();
    assert.equal(outcomeOf(await api.call("GET /me", account)), "409 account_unattached");
    assert.deepEqual((await api.attach(account, guest)).body, {
      outcome: "adopted",
      nickname: "Anna",
      guestJoined: true,
      coins: NO_COINS,
    });
    const identity = { ...guest.profile.identity, account: true };
    assert.deepEqual(await api.me(await api.logIn(account.email)), { ...guest.profile, identity });
    assert.equal((await api.attach(account, guest)).body.outcome, "unchanged");
    for (const route of ["GET /me", "GET /me/export", "DELETE /me"]) {
      assert.equal(outcomeOf(await api.call(route, guest)), "401 token_invalid");
    }
    assert.equal((await api.check("anna", account)).result, "yours");
  });

  test("a second device's guest is folded in once, however many tabs try", async (api) => {
    const first = await seasonedGuest(api, 300, "Anna");
    const second = await seasonedGuest(api, 500, "Ganna");
    const account = await api.signUp();
    await api.attach(account, first);
    const answers = await Promise.all(Array.from({ length: 6 }, () => api.attach(account, second)));
    for (const { body } of answers) {
      assert.deepEqual(body, {
        outcome: "folded",
        nickname: "Anna",
        guestJoined: true,
        coins: { ...NO_COINS, joined: second.profile.coins },
      });
    }
    const { nickname, coins, stats } = await api.me(account);
    assert.deepEqual(
      [nickname, coins, stats.grow.runs, stats.grow.bestScore],
      ["Anna", first.profile.coins + second.profile.coins, 2, 500],
    );
    assert.equal(outcomeOf(await api.rename(second, "Other")), "401 token_invalid");
    assert.equal(outcomeOf(await api.rename(account, "Ganna")), "200");
  });

  test("items bought as a guest are kept, on either device", async (api) => {
    const shelf = async (caller?) => (await api.call("GET /shop", caller)).body.items;
    const wanted = (await shelf()).filter(({ price }) => price > 0).slice(0, 2);
    const account = await api.signUp();
    for (const { id: item, price } of wanted) {
      const guest = await api.guest();
      await api.sql("update players set coins = $2 where id = $1", [guest.id, price]);
      await api.call("POST /shop/purchases", { token: guest.token, body: { item } });
      await api.attach(account, guest);
    }
    const owned = (await shelf(account)).filter(({ owned, price }) => owned && price > 0);
    assert.deepEqual(owned.map(({ id }) => id), wanted.map(({ id }) => id));
  });

  test("an account alone gets a fresh player, which takes a later guest's name", async (api) => {
    const account = await api.signUp();
    const answers = await Promise.all([api.attach(account), api.attach(account)]);
    assert.deepEqual(answers.map(({ body }) => body.outcome).sort(), ["created", "unchanged"]);
    assert.equal((await api.me(account)).nickname, answers[0].body.nickname);
    const { body } = await api.attach(account, await seasonedGuest(api, 200, "Anna"));
    assert.deepEqual([body.outcome, body.nickname], ["folded", "Anna"]);
  });

  test("a guest that this database does not know is not said to have joined", async (api) => {
    const [guest, account] = [await api.guest(), await api.signUp()];
    await api.sql("delete from players");
    assert.equal(outcomeOf(await api.call("GET /me", guest)), "401 token_invalid");
    for (const outcome of ["created", "unchanged"]) {
      const { body } = await api.attach(account, guest);
      assert.deepEqual([body.outcome, body.guestJoined, body.coins], [outcome, false, NO_COINS]);
    }
  });

  test("of two accounts that race for one guest, one gets it", async (api) => {
    const guest = await seasonedGuest(api, 300);
    const accounts = [await api.signUp(), await api.signUp()];
    const answers = await Promise.all(accounts.map((account) => api.attach(account, guest)));
    assert.deepEqual(answers.map(outcomeOf).sort(), ["200", "403 guest_token_invalid"]);
    assert.equal((await api.sql("select from players")).length, 1);
  });

  test("a bad attachment gets a 4xx that names the cause, and changes nothing", async (api) => {
    const [guest, account] = [await api.guest(), await api.signUp()];
    for (
      const [caller, guestToken, expected] of [
        [{}, guest.token, "401 token_missing"],
        [guest, guest.token, "403 account_required"],
        [{ token: `${account.token}x` }, guest.token, "401 token_invalid"],
        [account, account.token, "403 guest_token_invalid"],
        [account, "\0\ud800", "403 guest_token_invalid"],
        [account, 7, "400 invalid_request"],
        [account, "x".repeat(5000), "413 body_too_large"],
      ]
    ) assert.equal(outcomeOf(await api.attach(caller, { token: guestToken })), expected);
    mock.timers.enable({ apis: ["Date"], now: Date.now() + 2 * 3_600_000 });
    const late = await api.attach(account, guest).finally(() => mock.timers.reset());
    assert.equal(outcomeOf(late), "401 token_expired");
    assert.deepEqual([...await api.sql("select account from players")], [{ account: null }]);
  });

  test("an export holds the caller's data and nobody else's", async (api) => {
    const guest = await seasonedGuest(api, 31_415, "Anna");
    await seasonedGuest(api, 27_182, "Ganna");
    const exported = async (caller) =>
      DataExport.parse((await api.call("GET /me/export", caller)).body);
    assert.equal((await exported(guest)).account, null);
    const account = await api.signUp();
    await api.attach(account, guest);
    const data = await exported(account);
    assert.deepEqual(
      [data.player.id, data.account.email, data.nicknames.map(({ nickname }) => nickname)],
      [guest.id, account.email, ["Anna"]],
    );
    assert.match(JSON.stringify(data.progress), /:31415\b/);
    assert.doesNotMatch(JSON.stringify(data), /:27182\b|Ganna/);
  });

  test("a day after deleting, no trace is left but that the names are taken", async (api) => {
    const account = await api.signUp();
    const guests = [];
    for (const name of ["Anna", "Ganna", "Hanna"]) guests.push(await seasonedGuest(api, 300, name));
    await api.attach(account, guests[0]);
    await api.attach(account, guests[1]);
    for (const caller of [account, guests[2]]) {
      assert.deepEqual((await api.call("DELETE /me", caller)).body, { deleted: true });
      assert.equal(outcomeOf(await api.call("GET /me", caller)), "401 token_invalid");
    }
    assert.equal(outcomeOf(await api.attach(account)), "401 token_invalid");
    assert.ok((await account.auth.refreshSession()).error);

    await advanceClock(api, 25 * HOUR_S);
    await prune(api);
    const tables = await api.sql(`select schemaname || '.' || tablename as name from pg_tables
      where schemaname in ('public', 'auth')`);
    const traces = [account.email, account.id, "anna\\M", ...guests.map(({ id }) => id)].join("|");
    for (const { name } of tables) {
      const rows = await api.sql(`select t::text from ${name} t where t::text ~* $1`, [traces]);
      assert.deepEqual([...rows], [], name);
    }
    const stranger = await api.guest();
    for (const name of ["Anna", "Ganna", "Hanna"]) {
      assert.equal(outcomeOf(await api.rename(stranger, name)), "409 nickname_taken");
    }
  });

  test("Auth refuses text that Postgres cannot hold with a 4xx", async ({ openAuth, sql }) => {
    const auth = await openAuth(), email = "anna@coil.test";
    for (const text of ["\0", "\ud800"]) {
      for (const fields of [{ email: text + email }, { options: { data: { [text]: text } } }]) {
        const { error } = await auth.signUp({ email, password: PASSWORD, ...fields });
        assert.deepEqual([error?.status, error?.code], [400, "validation_failed"]);
      }
    }
    assert.equal((await sql("select from auth.users")).length, 0);
  });
}
