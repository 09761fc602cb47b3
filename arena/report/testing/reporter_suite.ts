import assert from "node:assert/strict";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { finishedRun, runRecord, SECRETS } from "../../../api/testing/backend.ts";
import { RunRecord } from "../../../protocol/http/reports.ts";
import { until } from "../../../tools/testing/until.ts";
import { onPort, outcome, ticketOf } from "../../../api/testing/play_suite.ts";
import { claimHome } from "../home.ts";
import { Reporter } from "../reporter.ts";
import { tempDir } from "./temp_dir.ts";

const unavailable = () => new Response("down", { status: 503 });
const granted = (answer) => answer.then((it) => it.status === 200 && it);

/** A guest and an outbox folder, in which `boot` starts one reporter after another. */
async function scene(backend) {
  const player = await backend.guest();
  const dir = tempDir();
  const reporters = [];
  return {
    player,
    dir: dir.path,
    segments: () => readdirSync(dir.path).filter((name) => /^\d/.test(name)),
    storedRuns: async () => (await backend.me(player)).stats.grow.runs,
    async boot(port = 9001, players = 1) {
      const saved = [], lost = [], changes = [], evictions = [];
      const load = { players, seatsMax: 10, admitting: true, draining: false };
      let looks = 0;
      const home = await claimHome(dir.path);
      home.release();
      const reporter = await Reporter.open({
        apiUrl: backend.apiUrl,
        secret: `${SECRETS.COIL_REPORT_SECRET},an older secret`,
        home,
        boot: crypto.randomUUID(),
        url: `ws://127.0.0.1:${port}/`,
        modes: ["grow"],
        load: () => (looks++, load),
        onStored: (sequence, unsaved) => (saved.push(sequence), lost.push(...unsaved)),
        onChange: (change) => changes.push(change),
        onEviction: (eviction) => evictions.push(eviction),
        intervalMs: 20,
      });
      reporters.push(reporter);
      const add = (fields?) => reporter.add(finishedRun(player.id, fields));
      /** Resolves once the reporter has had several turns. */
      const turns = () => ((goal) => until(() => looks >= goal))(looks + 8);
      return { reporter, saved, lost, changes, evictions, load, add, turns };
    },
    async [Symbol.asyncDispose]() {
      for (const reporter of reporters) await reporter.close(AbortSignal.timeout(2000));
      dir[Symbol.dispose]();
    },
  };
}

export function reporterSuite(test) {
  test("a reporter announces its arena, and on closing saves and withdraws", async (backend) => {
    await using s = await scene(backend);
    const { reporter, saved, add } = await s.boot();
    await until(async () => outcome(await backend.play(s.player)) === 9001);
    assert.deepEqual([add(), add({ durationMs: 1000 / 30 })], [1, 2]);
    await reporter.close(AbortSignal.timeout(2000));
    assert.deepEqual([saved, await s.storedRuns(), s.segments()], [[2], 2, []]);
    assert.equal(outcome(await backend.play(s.player)), "no_arena");
  });

  test("every field of a record reaches the API", async (backend) => {
    await using s = await scene(backend);
    const { reporter, saved } = await s.boot(), received = [];
    backend.network.intercept = async (pass, request) => {
      received.push(...(await request.clone().json()).batch?.records ?? []);
      return pass();
    };
    const shares = { newGuests: 100, repeatVictims: 40, sameAddress: 100, any: 100 };
    const record = finishedRun(s.player.id, { mode: "merge", place: 1, entrants: 20, shares });
    assert.deepEqual(Object.keys(record).sort(), Object.keys(RunRecord.shape).sort());
    reporter.add(record);
    await until(() => saved.length > 0);
    assert.deepEqual(received.map((sent) => RunRecord.parse(sent)), [record]);
  });

  test("runs outlast an outage, a false 200 and lost replies, and count once", async (backend) => {
    await using s = await scene(backend);
    const { saved, add } = await s.boot();
    const faults = {
      unavailable,
      portal: () => Response.json({ ok: true }),
      lostReply: async (pass) => (await pass(), unavailable()),
    };
    for (const fault of Object.values(faults)) {
      let tries = 0;
      backend.network.intercept = (pass) => (tries++, fault(pass));
      for (let count = 0; count < 700; count++) add();
      await until(() => tries >= 2);
    }
    assert.deepEqual(saved, []);

    backend.network.intercept = null;
    await until(() => saved.at(-1) === 2100);
    assert.deepEqual([await s.storedRuns(), s.segments()], [2100, []]);
  });

  test("a change arrives once, past a lost reply and a batch that keeps failing", async (backend) => {
    await using s = await scene(backend);
    const { saved, changes, add } = await s.boot();
    await until(async () => outcome(await backend.play(s.player)) === 9001);
    let lost = false;
    backend.network.intercept = async (pass, request) => {
      if ((await request.clone().json()).batch) return unavailable();
      const reply = await pass();
      if (lost || (await reply.clone().json()).changes.length === 0) return reply;
      lost = true;
      return unavailable();
    };
    add();
    await backend.sql("update players set nickname = 'Noodle'");
    await until(() => changes.length > 0);
    assert.deepEqual([lost, saved], [true, []]);

    backend.network.intercept = null;
    await until(() => saved.length > 0);
    assert.deepEqual(changes, [{
      player: s.player.id,
      nickname: "Noodle",
      skin: s.player.skin,
      banned: false,
    }]);
  });

  test("an empty arena skips reports until it has something to say or hear", async (backend) => {
    await using s = await scene(backend);
    const { changes, saved, load, add, turns } = await s.boot(9001, 0);
    const reports = () => backend.calls.filter((name) => name === "record_report").length;
    const wakers = [() => {}, add, () => load.admitting = false];
    for (const [count, wake] of wakers.entries()) {
      wake();
      await turns();
      assert.equal(reports(), count + 1);
    }
    assert.deepEqual(saved, [1]);

    await backend.sql("update players set nickname = 'Noodle'");
    await turns();
    assert.deepEqual(changes, []);
    load.players = 1;
    await turns();
    assert.equal(changes[0].nickname, "Noodle");
  });

  test("an eviction outlasts a lost reply, and is then the arena's to repeat", async (backend) => {
    await using s = await scene(backend);
    const { evictions, load, turns } = await s.boot(1);
    const { issue } = ticketOf(await until(() => granted(backend.play(s.player))));
    let lost = 0;
    backend.network.intercept = async (pass) => {
      const reply = await pass();
      if (lost > 0 || !(await reply.clone().json()).evictions?.length) return reply;
      return (lost++, unavailable());
    };
    Object.assign(load, { admitting: false, draining: true });
    await turns();
    await backend.report(onPort(2));
    assert.equal(outcome(await backend.play(s.player)), 2);

    const waiting = () => backend.sql("select from evictions where player = $1", [s.player.id]);
    await until(async () => (await waiting()).length === 0);
    evictions.length = 0;
    await turns();
    assert.deepEqual([lost, evictions[0]], [1, { player: s.player.id, issue: issue + 1 }]);
  });

  test("the next boot delivers what was left, as the old boot's", async (backend) => {
    await using s = await scene(backend);
    const first = await s.boot(1);
    await until(async () => outcome(await backend.play(s.player)) === 1);
    backend.network.intercept = unavailable;
    for (let count = 0; count < 3; count++) first.add();
    await first.reporter.close(AbortSignal.timeout(2000));

    backend.network.intercept = null;
    const second = await s.boot(2);
    second.add();
    await until(() => second.saved.length > 0);
    assert.deepEqual([first.saved, second.saved, await s.storedRuns()], [[], [1], 4]);
    assert.deepEqual(await backend.sql("select url from arenas"), [{ url: "ws://127.0.0.1:2/" }]);
  });

  test("runs reach the disk, and closing ends, while the API hangs", async (backend) => {
    await using s = await scene(backend);
    const release = Promise.withResolvers();
    backend.network.intercept = () => release.promise.then(unavailable);
    const { reporter, add } = await s.boot();
    add({ score: 4242 });
    await until(() =>
      s.segments().some((name) => readFileSync(join(s.dir, name)).includes("4242"))
    );
    await reporter.close(AbortSignal.timeout(2000));
    release.resolve();
    assert.equal(s.segments().length, 1);
  });

  test("torn and refused records are set aside, and the rest are stored", async (backend) => {
    await using s = await scene(backend);
    const whole = JSON.stringify(runRecord(s.player.id, 1));
    const leave = (ordinal, text) =>
      Deno.writeTextFile(join(s.dir, `00000000000${ordinal}_${crypto.randomUUID()}.jsonl`), text);
    await leave(1, `${whole}\n{"sequence":2,"pla`);
    await leave(2, "");
    const { saved, lost, add } = await s.boot();
    add({ score: NaN });
    add({ player: "x".repeat(600_000) });
    add();
    await until(() => saved.at(-1) === 3);

    assert.deepEqual([await s.storedRuns(), lost.sort()], [2, [1, 2]]);
    const setAside = readFileSync(join(s.dir, "set-aside.jsonl"), "utf8").trim().split("\n");
    assert.deepEqual(
      setAside.map((line) => JSON.parse(line).reason.split(/\W/)[0]),
      ["Not", "Longer", "score"],
    );
  });

  test("a changed score is set aside, and its neighbours are stored", async (backend) => {
    await using s = await scene(backend);
    backend.network.intercept = unavailable;
    const first = await s.boot();
    for (const score of [111, 222, 333]) first.add({ score });
    await first.reporter.close(AbortSignal.timeout(2000));
    const path = join(s.dir, s.segments()[0]);
    writeFileSync(path, readFileSync(path, "utf8").replace('"score":222', '"score":922'));

    backend.network.intercept = null;
    await s.boot();
    await until(() => s.segments().length === 0);
    const { runs, bestScore } = (await backend.me(s.player)).stats.grow;
    assert.deepEqual([runs, bestScore], [2, 333]);
    assert.match(readFileSync(join(s.dir, "set-aside.jsonl"), "utf8"), /922.*Wrong checksum/);
  });

  test("a changed sequence in the first release's outbox spares the next batch", async (backend) => {
    await using s = await scene(backend);
    const boot = crypto.randomUUID();
    for (const [index, sequences] of [[1, 2, 9], [4, 5, 6]].entries()) {
      const lines = sequences.map((n) => JSON.stringify(runRecord(s.player.id, n)) + "\n");
      writeFileSync(join(s.dir, `00000000000${index + 1}_${boot}.jsonl`), lines.join(""));
    }
    await s.boot();
    await until(() => s.segments().length === 0);
    assert.equal(await s.storedRuns(), 5);
    assert.equal(JSON.parse(readFileSync(join(s.dir, "set-aside.jsonl"))).line[12], "9");
  });

  test("an unreadable file holds nothing up, and is delivered once mended", async (backend) => {
    await using s = await scene(backend);
    const path = join(s.dir, `000000000001_${crypto.randomUUID()}.jsonl`);
    const loop = join(s.dir, `000000000002_${crypto.randomUUID()}.jsonl`);
    // Permissions would not stop a test that runs as root.
    mkdirSync(join(path, "inner"), { recursive: true });
    symlinkSync(loop, loop);
    const first = await s.boot();
    first.add();
    await until(() => first.saved.length > 0);
    await first.reporter.close(AbortSignal.timeout(2000));
    assert.deepEqual(s.segments().sort(), [path, loop].map((it) => `${basename(it)}.unreadable`));

    rmSync(`${path}.unreadable`, { recursive: true });
    writeFileSync(`${path}.unreadable`, JSON.stringify(runRecord(s.player.id, 1)) + "\n");
    await s.boot();
    await until(() => !existsSync(`${path}.unreadable`));
    assert.equal(await s.storedRuns(), 2);
  });
}
