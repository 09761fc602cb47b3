import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { until } from "../../tools/testing/until.ts";
import { Bars } from "../report/bars.ts";
import { tempDir } from "../report/testing/temp_dir.ts";
import { Shelf } from "./shelf.ts";
import { shelve } from "./testing/shelved.ts";
import { Uploader } from "./uploader.ts";

/** An uploader, and an API that wants even scores. `api.answers` has a run's next replies. */
async function scene() {
  const dir = tempDir(), shelf = await Shelf.open(dir.path), bars = new Bars();
  const api = { asked: [], uploaded: [], answers: new Map(), delivered: Infinity };
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { runs, run } = await request.json();
    if (runs) {
      api.asked.push(...runs.map(({ run }) => run));
      return Response.json({ wanted: runs.map(({ score }) => score % 2 === 0) });
    }
    const answer = api.answers.get(run)?.shift();
    if (!answer) api.uploaded.push(run);
    return answer ?? Response.json({ kept: true });
  });
  bars.hear({ grow: 0 }, Date.now());
  const uploader = new Uploader(
    shelf,
    { apiUrl: `http://127.0.0.1:${server.addr.port}`, secret: "secret" },
    { bars, hasDelivered: (_boot, sequence) => sequence <= api.delivered },
  );
  return {
    ...{ api, shelf, uploader },
    files: () => globSync("recordings/*", { cwd: dir.path }).length,
    async [Symbol.asyncDispose]() {
      await uploader.stop();
      await server.shutdown();
      dir[Symbol.dispose]();
    },
  };
}

Deno.test("a recording waits for its run's result, and goes only if it is wanted", async () => {
  await using s = await scene();
  const [wanted, unwanted, early] = [10, 11, 12].map((score) => shelve(s.shelf, { score }));
  s.api.delivered = unwanted.sequence;
  await until(() => s.shelf.entries.length === 1);
  assert.deepEqual([s.api.asked, s.api.uploaded], [[unwanted.run, wanted.run], [wanted.run]]);
  await until(() => s.files() === 1);
  s.api.delivered = early.sequence;
  await until(() => s.shelf.entries.length === 0 && s.files() === 0);
  assert.deepEqual([s.shelf.fates.uploaded, s.shelf.fates.outranked], [2, 1]);
});

Deno.test("a failed upload is tried again, a refused one is not, and neither holds up the rest", async () => {
  await using s = await scene();
  const [failing, portal, refused, sound] = [8, 6, 4, 2].map((score) => shelve(s.shelf, { score }));
  s.api.answers.set(failing.run, [new Response("Down", { status: 503 })]);
  s.api.answers.set(portal.run, [Response.json({ hello: "Not the API" })]);
  s.api.answers.set(refused.run, [new Response("Bad", { status: 400 })]);
  await until(() => s.uploader.failing);
  await until(() => !s.uploader.failing);
  assert.deepEqual(s.api.uploaded, [sound.run, failing.run, portal.run]);
  assert.deepEqual([s.shelf.entries, s.shelf.fates.refused], [[], 1]);
});

Deno.test("stopping does not wait for an upload, and leaves it on the disk", async () => {
  await using s = await scene();
  const { run } = shelve(s.shelf), hung = Promise.withResolvers(), answers = [hung.promise];
  s.api.answers.set(run, answers);
  await until(() => answers.length === 0);
  shelve(s.shelf);
  await s.uploader.stop();
  assert.equal(s.files(), 2);
  hung.resolve(new Response());
});
