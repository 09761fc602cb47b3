// Handing a recording over, and reading it.
import assert from "node:assert/strict";
import { RECORDING_ID, recordingIdOf } from "../../../protocol/http/recording_address.ts";
import { CAST_MAX, RECORDING_BYTES_MAX } from "../../../protocol/recording/format.ts";
import { createApi } from "../../app.ts";
import { connectDatabase } from "../../database.ts";
import { readSettings } from "../../settings.ts";
import { fold, PUBLISHABLE_KEY, SECRET_KEY, SECRETS } from "../backend.ts";
import { identityClient, outcomeOf } from "../identity_client.ts";
import { named, openConsole, REJECT } from "../moderation/client.ts";
import { advanceClock } from "../time_travel.ts";
import { BYTES, download, finish, record, statusesOf, toBase64, upload, watch } from "./client.ts";
import { bytesOf } from "./filler.ts";

/** Another API on the backend's database, called as Supabase's gateway calls it. */
async function openApi({ origin, stack }, env, outside = {}) {
  const api = await createApi({
    rpc: connectDatabase({ url: origin, secretKey: SECRET_KEY, fetch: stack.fetch }),
    settings: readSettings({
      ...SECRETS,
      SUPABASE_JWT_SECRET: crypto.randomUUID(),
      SUPABASE_PUBLISHABLE_KEY: PUBLISHABLE_KEY,
      ...env,
    }),
    now: Date.now,
    ...outside,
  });
  return (url, address = null, headers = {}) => api.request(url, { headers }, { address });
}

export function servingSuite(test) {
  test("a top run is expected, then has one address on every board and its outcome", async (backend) => {
    const player = await backend.guest(), run = await finish(backend, player);
    const news = async () => {
      const [{ recording, recordingExpected }] = (await backend.outcome(player)).runs;
      return [recording, recordingExpected];
    };
    assert.deepEqual(await news(), [null, true]);
    assert.equal((await backend.board()).runs[0].recording, null);
    await advanceClock(backend, 21);
    assert.deepEqual(await news(), [null, false]);

    assert.deepEqual((await upload(backend, run)).body, { kept: true });
    const [address, expected] = await news();
    assert.match(recordingIdOf(address), RECORDING_ID);
    assert.deepEqual([(await download(address)).bytes, expected], [BYTES, false]);
    for (const path of ["?", "?period=day&", "?period=week&", "/me?", "/search?"]) {
      const route = `GET /leaderboard${path}mode=grow&nickname=${player.nickname}`;
      assert.equal((await backend.call(route, player)).body.runs[0].recording, address, path);
    }
  });

  test("an upload can be repeated, and the first one stands", async (backend) => {
    const run = await finish(backend, await backend.guest());
    for (const bytes of [BYTES, BYTES, bytesOf({ size: 500 })]) {
      assert.deepEqual((await upload(backend, run, { bytes })).body, { kept: true });
    }
    assert.deepEqual((await download((await backend.board()).runs[0].recording)).bytes, BYTES);
    assert.deepEqual((await upload(backend, { ...run, run: run.run + 1 })).body, { kept: false });
  });

  test("an upload needs the secret, and is taken up to its limits and no further", async (backend) => {
    const player = await backend.guest(), run = await finish(backend, player);
    const send = async (changes, token = SECRETS.COIL_REPORT_SECRET) => {
      const body = { ...run, cast: [], bytes: toBase64(BYTES), ...changes };
      return outcomeOf(await backend.call("POST /arena/recordings", { token, body }));
    };
    assert.equal(await send({}, player.token), "401 token_invalid");
    for (
      const changes of [
        { bytes: "" },
        { bytes: "not base64" },
        { bytes: toBase64(BYTES.slice(0, -1)) },
        { bytes: toBase64(BYTES.with(15, ~BYTES[15])) },
        { bytes: toBase64(bytesOf({ size: RECORDING_BYTES_MAX + 1 })) },
        { cast: ["nobody"] },
        { cast: Array(CAST_MAX + 1).fill(player.id) },
      ]
    ) assert.equal(await send(changes), "400 invalid_request");

    const bytes = bytesOf({ size: RECORDING_BYTES_MAX }), cast = Array(CAST_MAX).fill(player.id);
    assert.equal(await send({ bytes: toBase64(bytes), cast }), "200");
    const [{ recording }] = (await backend.board()).runs;
    assert.ok(toBase64((await download(recording)).bytes) === toBase64(bytes));
    assert.equal((await watch(backend, recording)).body.cast.length, CAST_MAX);
  });

  test("a recording is served by range, to any origin and no cache", async (backend) => {
    const address = await record(backend, await backend.guest());
    const cases = [
      ["bytes=0-9", 206, "bytes 0-9/1000", BYTES.slice(0, 10)],
      ["bytes=990-5000", 206, "bytes 990-999/1000", BYTES.slice(990)],
      ["bytes=300-", 206, "bytes 300-999/1000", BYTES.slice(300)],
      ["bytes=-7", 206, "bytes 993-999/1000", BYTES.slice(-7)],
      ["bytes=-5000", 206, "bytes 0-999/1000", BYTES],
      ["bytes=1000-", 416, "bytes */1000", new Uint8Array()],
      ["bytes=-0", 416, "bytes */1000", new Uint8Array()],
      ["bytes=0-1,5-6", 200, null, BYTES],
    ];
    for (const [Range, ...expected] of cases) {
      const { status, headers, bytes } = await download(address, { Range });
      assert.deepEqual([status, headers.get("Content-Range"), bytes], expected, Range);
      assert.equal(headers.get("Access-Control-Allow-Origin"), "*");
      assert.match(headers.get("Access-Control-Expose-Headers"), /Content-Range/);
      assert.equal(headers.get("Cache-Control"), "no-store");
    }
    const stale = await download(address, { "Range": "bytes=0-9", "If-Range": '"other"' });
    assert.deepEqual([stale.status, stale.bytes], [200, BYTES]);
  });

  test("an id that is unknown, cut short or still awaited is not found", async (backend) => {
    await finish(backend, await backend.guest());
    const [{ id }] = await backend.sql("select id from recordings");
    for (const wrong of [id, id.slice(1), "0".repeat(20), "%00"]) {
      for (const route of [`GET /recordings/${wrong}`, `GET /recordings/${wrong}/run`]) {
        assert.equal(outcomeOf(await backend.call(route)), "404 not_found", route);
      }
    }
  });

  test("a range reads only the pages that hold it", async (backend) => {
    // The filler would be compressed, and so read from its start, if the column allowed it.
    const bytes = bytesOf({ size: 1e6 });
    const id = recordingIdOf(await record(backend, await backend.guest(), { bytes }));
    const blocksFor = (start, count) =>
      backend.stack.withDatabase((database) =>
        database.transaction(async (session) => {
          const call = `select read_recording('${id}', ${start}, ${count}, null, 1)`;
          await session.query(call);
          const { rows: [{ "QUERY PLAN": [{ Plan }] }] } = await session.query(
            `explain (analyze, buffers, format json) ${call}`,
          );
          return Plan["Shared Hit Blocks"] + Plan["Shared Read Blocks"];
        })
      );
    assert.ok(await blocksFor(-8000, 8000) * 5 < await blocksFor(0, RECORDING_BYTES_MAX));
  });

  test("an address names the host that was asked, or the project's public origin", async (backend) => {
    const id = recordingIdOf(await record(backend, await backend.guest()));
    const addressFrom = async (ask) =>
      (await (await ask("http://den.local:81/api/leaderboard?mode=grow")).json()).runs[0].recording;
    const path = `/functions/v1/api/recordings/${id}`, origin = "https://project.example";
    assert.equal(await addressFrom(await openApi(backend, {})), `http://den.local:81${path}`);
    assert.equal(await addressFrom(await openApi(backend, {}, { origin })), origin + path);
  });

  test("reads are limited by address, and large ones more tightly", async (backend) => {
    const bytes = bytesOf({ size: 300_000 });
    const id = recordingIdOf(await record(backend, await backend.guest(), { bytes }));
    const ask = await openApi(backend, { COIL_RECORDING_READS_PER_ADDRESS_MINUTE: "2" });
    const read = async (address, path, Range = "") =>
      (await ask(`/api/recordings/${id}${path}`, address, { Range })).status;
    const [one, other] = ["203.0.113.1", "203.0.113.2"];
    assert.deepEqual([await read(one, ""), await read(one, "")], [200, 429]);
    assert.deepEqual([await read(one, "", "bytes=0-9"), await read(one, "/run")], [206, 429]);
    assert.equal(await read(other, "/run"), 200);
  });

  test("a watcher gets each name as it is now, and no player's id", async (backend) => {
    const desk = await openConsole(backend), cast = [];
    for (const name of ["Star", "Renamer", "Rude", "Leaver", "Guest"]) {
      cast.push(await named(backend, name));
    }
    const [star, renamer, rude, leaver, guest] = cast, account = await named(backend, "Account");
    const endedAtMs = Date.now();
    const address = await record(backend, star, { cast, score: 321, kills: 4, endedAtMs });
    assert.deepEqual((await watch(backend, address)).body, {
      mode: "grow",
      nickname: "Star",
      skin: star.skin,
      score: 321,
      kills: 4,
      durationMs: 5000,
      endedAt: new Date(endedAtMs).toISOString(),
      size: BYTES.length,
      cast: ["Star", "Renamer", "Rude", "Leaver", "Guest"],
    });

    await identityClient(backend).rename(renamer, "Other");
    await desk.decide("Rude", REJECT);
    await desk.decide("Star", REJECT);
    await backend.call("DELETE /me", leaver);
    await fold(backend, guest, account);
    assert.partialDeepStrictEqual((await watch(backend, address)).body, {
      nickname: star.generatedName,
      cast: [star.generatedName, "Other", rude.generatedName, null, "Account"],
    });
    assert.deepEqual((await watch(backend, address, "?cast=false")).body.cast, []);
  });

  test("a guest's recordings go to its account, to its export, and with it", async (backend) => {
    const [guest, rival] = [await backend.guest(), await backend.guest()];
    const { signUp, attach } = identityClient(backend), account = await signUp();
    await attach(account, await named(backend, "Account"));
    const own = await record(backend, guest, { score: 200 });
    const rivals = await record(backend, rival, { cast: [guest] });
    await attach(account, guest);
    assert.equal((await watch(backend, own)).body.nickname, "Account");

    const { recordings } = (await backend.call("GET /me/export", account)).body;
    assert.deepEqual(recordings.map(({ address, score, bytes }) => [address, score, bytes]), [
      [own, 200, toBase64(bytesOf({ score: 200 }))],
    ]);
    await backend.call("DELETE /me", account);
    assert.deepEqual(await statusesOf(own, `${own}/run`, rivals), [404, 404, 200]);
    assert.deepEqual((await watch(backend, rivals)).body.cast, [null]);
    assert.equal((await backend.sql("select from recordings")).length, 1);
  });

  test("an export holds its best 8 MiB of recordings, and the addresses of the rest", async (backend) => {
    const player = await backend.guest();
    for (const score of [100, 200, 300]) await record(backend, player, { score });
    await backend.sql("update recordings set size = 3 * 1024 * 1024");
    const { recordings } = (await backend.call("GET /me/export", player)).body;
    assert.deepEqual(recordings.map(({ score, bytes }) => [score, bytes !== null]), [
      [300, true],
      [200, true],
      [100, false],
    ]);
  });
}
