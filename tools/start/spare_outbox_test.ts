import assert from "node:assert/strict";
import { Shelf } from "../../arena/recording/shelf.ts";
import { shelve } from "../../arena/recording/testing/shelved.ts";
import { tempDir } from "../../arena/report/testing/temp_dir.ts";
import { deliverSpareOutbox } from "./spare_outbox.ts";

Deno.test("the recordings in a folder that no arena uses are uploaded", async () => {
  using dir = tempDir();
  const shelf = await Shelf.open(dir.path), { run } = shelve(shelf), uploaded = [];
  await shelf.flush();
  const report = { acknowledged: 0, rejected: [], changes: [], cursor: 0, bars: { grow: 0 } };
  await using api = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    async (request) => {
      const body = await request.json();
      if (body.bytes) uploaded.push(body.run);
      return Response.json({ ...report, wanted: [true], kept: true });
    },
  );
  const settings = { apiUrl: `http://127.0.0.1:${api.addr.port}`, reportSecret: "secret" };
  await deliverSpareOutbox(dir.path, settings, new AbortController().signal);
  assert.deepEqual([uploaded, (await Shelf.open(dir.path)).entries], [[run], []]);
});
