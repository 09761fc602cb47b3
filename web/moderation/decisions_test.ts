import assert from "node:assert/strict";
import { BAN, REJECT, reportName } from "../../api/testing/moderation/client.ts";
import { until } from "../../tools/testing/until.ts";
import { testDesks } from "./testing/desk.ts";

testDesks("a key does what was meant when it was pressed", (step) => {
  step("A, Z, 2 before any answer rejects the name that was undone", 3, async ({ open, log }) => {
    const ada = await open();
    ada.link.hold();
    ada.press("A");
    assert.equal(ada.current(), "Name2");
    ada.press("Z");
    assert.deepEqual([ada.shown(), ada.current()], [["Name1", "Name2", "Name3"], "Name1"]);
    ada.press("2");
    ada.link.release();
    await ada.answered();
    assert.deepEqual(await log(), ["approve Name1", "undo Name1", "reject Name1"]);
    assert.deepEqual([ada.shown(), ada.warnings()], [["Name2", "Name3"], []]);
  });

  step("the same holds whichever answers have come", 2, async ({ open, log }) => {
    const ada = await open();
    ada.press("A");
    await ada.answered();
    ada.press("ZA");
    await until(() => ada.decisions.made.value.length >= 2);
    ada.press("Z");
    await ada.feed.sync();
    assert.equal(ada.current(), "Name1");
    ada.press("2");
    await ada.answered();
    const actions = ["approve", "undo", "approve", "undo", "reject"];
    assert.deepEqual(await log(), actions.map((action) => `${action} Name1`));
    assert.deepEqual(ada.warnings(), []);
  });

  step("undos come in reverse order, and bring back a selection", 4, async ({ open, log }) => {
    const ada = await open();
    ada.press("XJJXA2ZZ");
    assert.deepEqual(ada.shown(), ["Name1", "Name2", "Name3", "Name4"]);
    ada.press("2");
    await ada.answered();
    assert.deepEqual([ada.shown(), ada.warnings()], [["Name2", "Name4"], []]);
    assert.deepEqual((await log()).filter((line) => line.startsWith("reject")).sort(), [
      "reject Name1",
      "reject Name3",
      "reject Name4",
    ]);
  });

  step("Z for a refused decision undoes no earlier one", 3, async ({ open, colleague, log }) => {
    const ada = await open();
    ada.decide(BAN);
    await ada.answered();
    await colleague.decide("Name2", REJECT);
    ada.press("A");
    await ada.answered();
    assert.equal(ada.decisions.warnings.value[0].result.entry.moderator, colleague.email);
    ada.press("Z2");
    await ada.answered();
    assert.deepEqual(ada.warnings(), ["decision", "not_undone", "decision"]);
    assert.deepEqual(await log(), ["ban Name1", "reject Name2"]);
  });

  step("nor does it when it comes before the refusal", 3, async ({ open, colleague, log }) => {
    const ada = await open();
    await colleague.decide("Name2", REJECT);
    ada.press("AAZ");
    await ada.answered();
    assert.deepEqual(await log(), ["reject Name2", "approve Name1"]);
  });

  step("Z passes over what was undone from the log", 3, async ({ open, log }) => {
    const ada = await open();
    for (const key of "A2") {
      ada.press(key);
      await ada.answered();
    }
    ada.decisions.undo(ada.decisions.latest.value);
    ada.press("Z");
    await ada.answered();
    assert.deepEqual((await log()).slice(2).sort(), ["undo Name1", "undo Name2"]);
    assert.deepEqual([ada.current(), ada.warnings()], ["Name1", []]);
  });

  step("an approval that meets unseen reports brings them", 3, async ({ open, backend, log }) => {
    const ada = await open();
    for (let i = 0; i < 3; i++) await reportName(backend, await backend.guest(), "Name1");
    ada.press("A");
    await ada.answered();
    assert.deepEqual([ada.warnings(), await log()], [["reports"], []]);
    assert.deepEqual([ada.queue.rows.value[0].reporters, ada.current()], [3, "Name2"]);
    ada.read();
    ada.press("KA");
    await ada.answered();
    assert.deepEqual(await log(), ["approve Name1"]);
  });

  step("reports that arrive with the key press count as unseen", 1, async ({ open, backend }) => {
    const ada = await open();
    await reportName(backend, await backend.guest(), "Name1");
    await ada.feed.sync();
    assert.equal(ada.queue.current.value.reporters, 1);
    ada.press("A");
    await ada.answered();
    assert.deepEqual([ada.warnings(), ada.shown()], [["reports"], ["Name1"]]);
  });

  step("a decision is not sent twice while its answer is awaited", 1, async ({ open, log }) => {
    const ada = await open({ filter: { view: "all" } });
    ada.press("AA");
    await ada.answered();
    assert.deepEqual([await log(), ada.warnings()], [["approve Name1"], []]);
  });

  step("more names than a request takes are one step", 130, async ({ open, backend }) => {
    const ada = await open();
    const count = async () =>
      (await backend.sql("select count(*)::int from nicknames where status = 'rejected'"))[0].count;
    const rows = await backend.sql("select id::int, 0 as version, name as nickname from nicknames");
    ada.decisions.decide(REJECT, rows);
    await ada.answered();
    assert.deepEqual([await count(), ada.decisions.latest.value.length], [130, 130]);
    ada.press("Z");
    await ada.answered();
    assert.equal(await count(), 0);
  });
});

testDesks("on a bad link", (step) => {
  for (const code of ["network", "internal"]) {
    step(`an answer lost as ${code} is found by repeating`, 3, async ({ open, log }) => {
      const ada = await open();
      ada.decide(BAN);
      await ada.answered();
      ada.link.faults.push({ after: code }, undefined, { after: code });
      ada.press("A");
      await until(() => ada.decisions.doubted.value.length > 0);
      ada.press("Z");
      await ada.answered();
      assert.deepEqual(await log(), ["ban Name1", "approve Name2", "undo Name2"]);
      assert.deepEqual([ada.warnings(), ada.current()], [[], "Name2"]);
    });
  }

  step("a refusal puts the row back, and leaves the cursor", 2, async ({ open }) => {
    const ada = await open();
    ada.link.faults.push({ before: "invalid_request" });
    ada.press("JA");
    await ada.answered();
    assert.deepEqual([ada.shown(), ada.current()], [["Name1", "Name2"], "Name1"]);
    assert.deepEqual(ada.warnings(), ["failed"]);
  });

  step("a refused repeat does not say that nothing was saved", 1, async ({ open, log }) => {
    const ada = await open();
    ada.link.faults.push({ after: "network" }, { before: "rate_limited" });
    ada.press("A");
    await ada.answered();
    assert.deepEqual([ada.warnings(), await log()], [["unknown"], ["approve Name1"]]);
  });

  step("an undo that was refused can be tried again", 1, async ({ open, log }) => {
    const ada = await open();
    ada.link.faults.push(undefined, { before: "rate_limited" });
    for (const key of "AZZ") {
      ada.press(key);
      await ada.answered();
    }
    assert.deepEqual(await log(), ["approve Name1", "undo Name1"]);
  });

  step("unanswered decisions survive a reload, and count once", 3, async ({ open, log }) => {
    const before = await open();
    before.link.hold();
    before.press("AZ2");
    await until(before.link.idle);
    before.decisions.close();
    const after = await open({ moderator: before.moderator, store: before.store });
    await after.answered();
    assert.deepEqual(await log(), ["approve Name1", "undo Name1", "reject Name1"]);
    assert.deepEqual([after.warnings(), after.store.items.size], [[], 0]);
    assert.equal(after.decisions.canUndo.value, false);
  });
});
