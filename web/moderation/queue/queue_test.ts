import assert from "node:assert/strict";
import { identityClient } from "../../../api/testing/identity_client.ts";
import { BAN, named, REJECT, reportName } from "../../../api/testing/moderation/client.ts";
import { HAND_ROWS_MAX, SYNC_ROWS_MAX } from "../../../protocol/http/desks.ts";
import { DECISION_ROWS_MAX } from "../../../protocol/http/moderation.ts";
import { until } from "../../../tools/testing/until.ts";
import { testDesks } from "../testing/desk.ts";
import { bannedLonger } from "./ban.tsx";
import { FOLLOWED_MAX, HAND_MAX, ROWS_AHEAD, ROWS_AHEAD_MIN } from "./feed.ts";
import { SELECTED_MAX } from "./queue.ts";

Deno.test("the console's limits are the API's", () => {
  assert.deepEqual([SELECTED_MAX, HAND_MAX, FOLLOWED_MAX], [
    DECISION_ROWS_MAX,
    HAND_ROWS_MAX,
    SYNC_ROWS_MAX,
  ]);
  assert.ok(ROWS_AHEAD > ROWS_AHEAD_MIN);
});

Deno.test("bannedLonger() finds the bans that a new one would shorten", () => {
  const bans = [null, { until: null }, { until: "1970-01-03T00:00:00Z" }];
  const rows = bans.map((ban, id) => ({ id, player: { ban } }));
  const found = [24, 168, null].map((hours) => bannedLonger(rows, hours, 0).map(({ id }) => id));
  assert.deepEqual(found, [[1, 2], [1], []]);
});

testDesks("the queue", (step) => {
  step("goes on before the API answers, and upward from the last row", 3, async ({ open }) => {
    const ada = await open();
    ada.press("JA");
    assert.deepEqual([ada.shown(), ada.current()], [["Name1", "Name3"], "Name3"]);
    ada.press("A");
    assert.deepEqual([ada.shown(), ada.current()], [["Name1"], "Name1"]);
    ada.press("A");
    assert.deepEqual([ada.shown(), ada.current()], [[], undefined]);
    await ada.answered();
    assert.deepEqual(ada.shown(), []);
  });

  step("lets the last rows be skipped once a colleague has decided them", 2, async (scene) => {
    const ada = await scene.open();
    ada.press("J");
    for (const [name, left] of [["Name2", ["Name1"]], ["Name1", []]]) {
      await scene.colleague.decide(name, REJECT);
      await ada.feed.sync();
      assert.equal(ada.current(), name);
      ada.press("J");
      assert.deepEqual(ada.shown(), left);
    }
  });

  step("is shared out between two consoles, who keep their current rows", 20, async ({ open }) => {
    const ada = await open(), bob = await open();
    await until(async () => {
      for (const { feed } of [ada, bob]) await feed.sync();
      return bob.shown().length === 10;
    });
    assert.equal(new Set([...ada.shown(), ...bob.shown()]).size, 20);
    assert.deepEqual([ada.shown().length, ada.current()], [10, "Name1"]);
  });

  step("is given back by a console that is away, which catches up", 4, async ({ open }) => {
    const ada = await open();
    await ada.feed.setWorking(false);
    const bob = await open();
    assert.equal(bob.shown().length, 4);
    await ada.feed.setWorking(true);
    assert.deepEqual([...ada.queue.departed.value.values()], ["released"]);
    assert.deepEqual(ada.shown(), ["Name1"]);
  });

  step("is topped up as it is worked through, and when rows are skipped", 70, async ({ open }) => {
    const ada = await open();
    assert.equal(ada.shown().length, ROWS_AHEAD);
    ada.press("A".repeat(ROWS_AHEAD_MIN));
    await until(() => ada.shown().length > ROWS_AHEAD_MIN);
    await ada.answered();
    await until(() => (ada.press("J"), ada.current() === "Name70"));
    assert.equal(new Set(ada.shown()).size, 70 - ROWS_AHEAD_MIN);
  });

  step("loses rows decided elsewhere, but never swaps the current one", 4, async (scene) => {
    const ada = await scene.open();
    for (const name of ["Name1", "Name3"]) await scene.colleague.decide(name, REJECT);
    await ada.feed.sync();
    assert.deepEqual([ada.shown(), ada.current()], [["Name1", "Name2", "Name4"], "Name1"]);
    ada.read();
    ada.press("A");
    await ada.answered();
    assert.deepEqual(await scene.log(), ["reject Name1", "reject Name3"]);
    assert.deepEqual([ada.shown(), ada.warnings()], [["Name2", "Name4"], ["decision"]]);
  });

  step("does not turn a key for a lost selection on the current row", 2, async (scene) => {
    const ada = await scene.open();
    ada.press("XJ");
    await scene.backend.sql("delete from players where nickname = 'Name1'");
    await ada.feed.sync();
    ada.press("2");
    await ada.answered();
    assert.deepEqual([ada.shown(), ada.warnings()], [["Name2"], ["gone"]]);
  });

  step("takes urgent names at its end, and reports where a row is", 2, async (scene) => {
    const { backend } = scene, ada = await scene.open();
    await named(backend, "Latecomer");
    for (const name of ["Latecomer", "Name2"]) {
      await reportName(backend, await backend.guest(), name);
    }
    await ada.feed.sync();
    assert.deepEqual(ada.shown(), ["Name1", "Name2", "Latecomer"]);
    assert.deepEqual(ada.queue.rows.value.map(({ reporters }) => reporters), [0, 1, 1]);
  });

  step("shows a ban and its end on all the player's rows", 0, async ({ open, backend }) => {
    await identityClient(backend).rename(await named(backend, "Birch"), "Cedar");
    const ada = await open({ filter: { view: "all" } });
    const bans = () => ada.queue.rows.value.map(({ player }) => player.ban !== null);
    ada.decide({ ...BAN, rejectName: false });
    await ada.answered();
    assert.deepEqual(bans(), [true, true]);
    ada.press("JU");
    await ada.answered();
    assert.deepEqual([bans(), ada.warnings()], [[false, false], []]);
  });

  step("pages a list ahead, and selects no more than a request takes", 120, async ({ open }) => {
    const ada = await open({ filter: { view: "all" } });
    await until(() => (ada.press("J"), ada.shown().length === 120), undefined, 0);
    ada.queue.toggleAll();
    assert.equal(ada.queue.targets().length, DECISION_ROWS_MAX);
  });

  step("drops the answer to an older search", 3, async ({ open }) => {
    const ada = await open();
    await Promise.all([
      ada.feed.sync(),
      ...["Name2", "Name3"].map((search) => ada.feed.open({ search })),
    ]);
    assert.deepEqual(ada.shown(), ["Name3"]);
  });
});
