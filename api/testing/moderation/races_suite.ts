// On PostgreSQL, where moderators and players really act at once.
import assert from "node:assert/strict";
import {
  APPROVE,
  fillQueue,
  named,
  openConsole,
  openTab,
  outcomes,
  REJECT,
  reportName,
} from "./client.ts";

const atOnce = (count, task) => Promise.all(Array.from({ length: count }, (_, at) => task(at)));

/** Four moderators work through 400 names. `deal` gives a function that fetches one's next rows. */
async function clearQueue(backend, deal) {
  await fillQueue(backend, 400);
  const moderators = await atOnce(4, () => openConsole(backend)), results = [];
  await Promise.all(moderators.map(async (moderator) => {
    const nextRows = deal(moderator);
    for (let rows = await nextRows(); rows; rows = await nextRows()) {
      for (const row of rows) results.push(...await moderator.decideAll([row], APPROVE));
    }
  }));
  assert.deepEqual(outcomes(results), Array(400).fill("done"));
  assert.equal(new Set(results.map(({ entry }) => entry.moderator)).size, 4);
}

export function racesSuite(test) {
  test("four consoles decide 400 names once each", (backend) =>
    clearQueue(backend, (moderator) => {
      const tab = openTab(moderator);
      return async () => {
        // What it showed before the answer came may still be decided, as on a slow link.
        const shown = tab.rows.slice(-2), { changed, waiting } = await tab.sync();
        const late = shown.filter(({ id }) => !changed.some((row) => row.id === id));
        const rows = new Map([...tab.rows.slice(0, 4), ...late].map((row) => [row.id, row]));
        return waiting.new > 0 ? [...rows.values()] : null;
      };
    }));

  test("four programs that only read the queue decide 400 names once each", (backend) =>
    clearQueue(backend, (moderator) => async () => {
      const { rows } = await moderator.queue();
      return rows.length > 0 ? rows : null;
    }));

  test("copies of one request that race are carried out once, and answered alike", async (backend) => {
    const desk = await openConsole(backend);
    await named(backend, "Noodle");
    const { rows } = await desk.queue(), decision = { ...REJECT, key: crypto.randomUUID() };
    const answers = await atOnce(8, () => desk.decideAll(rows, decision));
    assert.deepEqual(answers, Array(8).fill(answers[0]));
    assert.deepEqual([outcomes(answers[0]), answers[0][0].row.player.history.length], [
      ["done"],
      1,
    ]);
  });

  test("a report that races an approval stays open, whichever comes first", async (backend) => {
    const desk = await openConsole(backend);
    await fillQueue(backend, 20);
    const { rows } = await desk.queue(), guests = await atOnce(20, backend.guest);
    await atOnce(20, (at) =>
      Promise.all([
        reportName(backend, guests[at], rows[at].nickname),
        desk.decideAll([rows[at]], APPROVE),
      ]));
    assert.equal((await desk.names({ view: "reported" })).length, 20);
  });
}
