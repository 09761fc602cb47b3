import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DAY_MS } from "../../protocol/economy/quests.ts";
import { tempDir } from "../report/testing/temp_dir.ts";
import { fileNameOf } from "./label.ts";
import { DAYS_KEPT, RANKS_KEPT } from "./ranking.ts";
import { Shelf } from "./shelf.ts";
import { shelve } from "./testing/shelved.ts";

const NOON_MS = 100.5 * DAY_MS;

const scoresOf = ({ entries }) => entries.map(({ score }) => score);
const pathOf = (dir, label) => join(dir.path, "recordings", fileNameOf(label));

Deno.test("what is flushed is there for the next process, and leaves the memory", async () => {
  using dir = tempDir();
  const shelf = await Shelf.open(dir.path), [label, gone] = [shelve(shelf), shelve(shelf)];
  const before = await shelf.read(shelf.entries[0]);
  await shelf.flush();
  assert.ok(shelf.entries.every(({ pieces }) => !pieces));
  shelf.remove(shelf.entries.find(({ run }) => run === gone.run), "uploaded");
  await shelf.flush();
  writeFileSync(join(dir.path, "recordings", "notes.txt"), "Not a recording");
  const next = await Shelf.open(dir.path);
  assert.deepEqual(next.entries, [{ ...label, bytes: shelf.bytes }]);
  assert.deepEqual(await next.read(next.entries[0]), before);
});

Deno.test("one that goes while it is being written leaves no file", async () => {
  using dir = tempDir();
  const shelf = await Shelf.open(dir.path);
  shelve(shelf);
  const flushed = shelf.flush();
  await null;
  shelf.remove(shelf.entries[0], "uploaded");
  await flushed;
  await shelf.flush();
  assert.deepEqual(readdirSync(join(dir.path, "recordings")), []);
});

Deno.test("a cut, damaged or missing file is dropped, and costs no other", async () => {
  using dir = tempDir();
  const shelf = await Shelf.open(dir.path);
  const [cut, empty, changed, missing] = [1, 2, 3, 4, 5].map(() => pathOf(dir, shelve(shelf)));
  await shelf.flush();
  truncateSync(cut, 120);
  truncateSync(empty, 0);
  writeFileSync(changed, readFileSync(changed).with(-1, 0));
  rmSync(missing);
  for (const entry of [...shelf.entries]) await shelf.read(entry);
  await shelf.flush();
  assert.deepEqual([shelf.fates.damaged, readdirSync(join(dir.path, "recordings")).length], [4, 1]);
});

Deno.test("what cannot be written waits in memory until it can be", async () => {
  using dir = tempDir();
  const shelf = await Shelf.open(dir.path), label = shelve(shelf);
  writeFileSync(join(dir.path, "recordings"), "In the folder's way");
  await assert.rejects(shelf.flush());
  assert.deepEqual((await shelf.read(shelf.entries[0])).cast, [label.player]);
  rmSync(join(dir.path, "recordings"));
  await shelf.flush();
  assert.equal(statSync(pathOf(dir, label)).size, shelf.bytes);
});

Deno.test("a full shelf loses its lowest scores, and one mode takes no room from another", async () => {
  using dir = tempDir();
  const shelf = await Shelf.open(dir.path, 3500);
  shelve(shelf, { mode: "merge", score: 1, size: 1000 });
  for (const score of [30, 10, 50, 20, 40]) {
    shelve(shelf, { score, size: 1000 });
    shelf.trim(() => 0, Date.now());
    await shelf.flush();
  }
  assert.deepEqual([scoresOf(shelf), shelf.fates.overflowed], [[50, 40, 30, 1], 2]);
  assert.equal(readdirSync(join(dir.path, "recordings")).length, 4);
  // The bar is 41 when the last recorded place has 40, and that may be this very run.
  shelf.trim(() => 41, Date.now());
  assert.deepEqual([scoresOf(shelf), shelf.fates.outranked], [[50, 40], 2]);
});

Deno.test("one player's many runs do not push another's best of the day off the shelf", async () => {
  const shelf = await Shelf.open("no such folder"), player = crypto.randomUUID();
  for (let i = 0; i < 300; i++) shelve(shelf, { player, score: 1000 + i, endedAtMs: NOON_MS });
  shelve(shelf, { score: 5, endedAtMs: NOON_MS });
  shelf.trim(() => 0, NOON_MS);
  assert.deepEqual(scoresOf(shelf).slice(RANKS_KEPT - 1), [1300 - RANKS_KEPT, 5]);
  assert.equal(shelf.bar("grow", NOON_MS), 0);
});

Deno.test("through a month's outage the shelf stays bounded, and sets each day's bar itself", async () => {
  const shelf = await Shelf.open("no such folder");
  for (let day = 0; day < 30; day++) {
    const endedAtMs = NOON_MS + day * DAY_MS, least = 1000 * (30 - day);
    assert.equal(shelf.bar("grow", endedAtMs), 0);
    for (let i = 0; i < 200; i++) shelve(shelf, { score: least + i, endedAtMs });
    shelf.trim(() => 0, endedAtMs);
    assert.equal(shelf.bar("grow", endedAtMs), least + 200 - RANKS_KEPT + 1);
  }
  assert.equal(shelf.entries.length, (DAYS_KEPT + 1) * RANKS_KEPT);
});
