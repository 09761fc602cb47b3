// Which runs keep a recording, and for how long.
import assert from "node:assert/strict";
import { DAY_MS } from "../../../protocol/economy/quests.ts";
import { arenaStatus, prune, runRecord, storeRuns } from "../backend.ts";
import { named, openConsole } from "../moderation/client.ts";
import { advanceClock, HOUR_S } from "../time_travel.ts";
import {
  BYTES,
  crowdBoards,
  download,
  finish,
  record,
  statusesOf,
  STRIKE,
  upload,
  wanted,
  watch,
} from "./client.ts";
import { bytesOf } from "./filler.ts";

const PLACES = 120;

async function passHours(backend, hours) {
  await advanceClock(backend, hours * HOUR_S);
  await prune(backend);
}

const countRows = async ({ sql }) => (await sql("select from recordings")).length;

export function keepingSuite(test) {
  test("a deleted player's id leaves other players' recordings within a day", async (backend) => {
    const [star, leaver] = [await named(backend, "Star"), await backend.guest()];
    const address = await record(backend, star, { cast: [leaver, star] });
    await backend.call("DELETE /me", leaver);
    await passHours(backend, 13);
    const rows = await backend.sql("select to_jsonb(cast_players) as ids from recordings");
    assert.deepEqual(rows.map(({ ids }) => ids), [[null, star.id]]);
    assert.deepEqual((await watch(backend, address)).body.cast, [null, "Star"]);
  });

  test("a mode's bar is what beats the last recorded place of the day", async (backend) => {
    const readBars = async () => {
      const [{ bars, late }] = await backend.sql(`select private.recording_bars() as bars,
        (now() at time zone 'UTC')::time >= '23:59:30' as late`);
      return { bars, late };
    };
    await crowdBoards(backend, PLACES - 1, 500);
    assert.partialDeepStrictEqual((await readBars()).bars, { grow: 0, merge: 0 });
    await crowdBoards(backend, 5, 300);
    const { bars, late } = await readBars();
    assert.partialDeepStrictEqual(bars, { grow: late ? 0 : 305, merge: 0 });

    const player = await backend.guest();
    for (const [score, kept] of [[304, false], [305, true]]) {
      const run = await finish(backend, player, { score });
      assert.equal((await backend.outcome(player)).runs[0].recordingExpected, kept);
      assert.deepEqual(await wanted(backend, run), [kept]);
      assert.deepEqual((await upload(backend, run)).body, { kept });
    }
  });

  for (const period of ["all", "day", "week"]) {
    test(`a place on the ${period} board alone keeps a recording`, async (backend) => {
      await crowdBoards(backend, PLACES, 500, ["all", "day", "week"].filter((it) => it !== period));
      await crowdBoards(backend, PLACES - 1, 500, [period]);
      const address = await record(backend, await backend.guest());
      await passHours(backend, 1);
      assert.deepEqual(await statusesOf(address), [200]);
      await crowdBoards(backend, 1, 500, [period]);
      await prune(backend);
      assert.equal(await countRows(backend), 0);
    });
  }

  test("a recording outlasts its place by ten minutes, or 30 days from a watching", async (backend) => {
    const player = await backend.guest();
    const unseen = await record(backend, player), shared = await record(backend, player);
    await finish(backend, player);
    await watch(backend, shared, "?cast=false");
    await crowdBoards(backend, PLACES, 500);
    await prune(backend);
    assert.deepEqual([await statusesOf(unseen, shared), await countRows(backend)], [[200, 200], 2]);

    await backend.sql("delete from board_runs where player = $1", [player.id]);
    await passHours(backend, 29 * 24);
    assert.deepEqual(await statusesOf(unseen, shared), [404, 200]);
    assert.equal((await watch(backend, shared)).body.score, 100);
    await passHours(backend, 29 * 24);
    assert.deepEqual(await statusesOf(shared), [200]);
    await passHours(backend, 2 * 24);
    assert.equal(await countRows(backend), 0);
  });

  test("the recordings of a past day and week are pruned with their boards", async (backend) => {
    await crowdBoards(backend, PLACES, 500, ["all"]);
    await record(backend, await backend.guest(), { endedAtMs: Date.now() - 9 * DAY_MS });
    await passHours(backend, 1);
    assert.equal(await countRows(backend), 0);
  });

  test("a clock that has leapt ahead deletes no recording for its age", async (backend) => {
    const address = await record(backend, await backend.guest());
    await crowdBoards(backend, PLACES, 500);
    await advanceClock(backend, 24 * HOUR_S);
    await backend.report(arenaStatus());
    assert.deepEqual(await statusesOf(address), [200]);
  });

  test("however many runs are recorded, spares stay within 1,000 and 200 MiB", async (backend) => {
    const player = await backend.guest();
    for (let batch = 0; batch < 10; batch++) {
      const runs = Array.from({ length: PLACES }, (_, at) => ({ score: batch * PLACES + at }));
      await storeRuns(backend, player, runs);
    }
    await backend.sql(`update recordings set size = 1, bytes = 'x',
      wanted_until = now() + interval '1 day' - score * interval '1 second'`);
    // An upload trims by itself, with no wait for pruning.
    await record(backend, player, { score: 5000 });
    assert.equal(await countRows(backend), PLACES + 1000);

    await backend.sql("update recordings set size = 2 * 1024 * 1024");
    await prune(backend);
    const spares = await backend.sql("select score from recordings where score < 1000 order by 1");
    assert.deepEqual(spares.map(({ score }) => score), [...Array(100).keys()]);
    assert.equal(await countRows(backend), PLACES + 100);
  });

  test("a run that was counted from a checkpoint and then finished has one recording", async (backend) => {
    const player = await backend.guest(), arena = arenaStatus(), run = { boot: arena.boot, run: 7 };
    const send = (sequence, changes) => {
      const records = [runRecord(player.id, sequence, { run: 7, ...changes })];
      return backend.report(arena, { boot: arena.boot, records });
    };
    const [early, final] = [200, 300].map((score) => ({ ...run, score }));
    await send(1, { final: false, score: 200 });
    assert.deepEqual([await wanted(backend, final), (await backend.board()).total], [[false], 0]);
    assert.deepEqual(await wanted(backend, final, early, early), [false, true, true]);
    assert.deepEqual((await upload(backend, final)).body, { kept: false });
    await upload(backend, early);
    assert.deepEqual(await wanted(backend, early), [false]);
    const [{ recording }] = (await backend.board()).runs;

    await send(2, { score: 300 });
    assert.deepEqual(await statusesOf(recording), [404]);
    assert.deepEqual(await wanted(backend, early, final), [false, true]);
    await upload(backend, final);
    assert.deepEqual((await download(recording)).bytes, bytesOf(final));
    assert.equal((await backend.me(player)).stats.grow.runs, 1);
    assert.equal((await watch(backend, recording)).body.score, 300);
    assert.equal(await countRows(backend), 1);
  });

  test("a strike hides a recording at once, and an undo within a day brings it back", async (backend) => {
    const desk = await openConsole(backend), player = await named(backend, "Cheat");
    const address = await record(backend, player);
    await watch(backend, address);
    const strike = await desk.decide("Cheat", STRIKE);
    assert.deepEqual(await statusesOf(address, `${address}/run`), [404, 404]);
    assert.equal((await backend.outcome(player)).runs[0].recording, null);
    assert.deepEqual((await backend.call("GET /me/export", player)).body.recordings, []);

    await passHours(backend, 23);
    await desk.undo(strike);
    assert.equal((await backend.board()).runs[0].recording, address);
    assert.deepEqual((await download(address)).bytes, BYTES);

    const again = await desk.decide("Cheat", STRIKE);
    await passHours(backend, 25);
    assert.equal(await countRows(backend), 0);
    await desk.undo(again);
    assert.equal((await backend.board()).runs[0].recording, null);
  });

  test("an upload for a struck run or a deleted player is not kept", async (backend) => {
    const desk = await openConsole(backend), leaver = await backend.guest();
    const runs = [
      await finish(backend, await named(backend, "Cheat")),
      await finish(backend, leaver),
    ];
    await desk.decide("Cheat", STRIKE);
    await backend.call("DELETE /me", leaver);
    assert.deepEqual(await wanted(backend, ...runs), [false, false]);
    for (const run of runs) assert.deepEqual((await upload(backend, run)).body, { kept: false });
  });
}
