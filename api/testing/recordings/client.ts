import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { recordingIdOf } from "../../../protocol/http/recording_address.ts";
import { arenaStatus, runRecord, SECRETS } from "../backend.ts";
import { bytesOf } from "./filler.ts";

export const BYTES = bytesOf();
export const STRIKE = { action: "strike", reason: "cheating", run: null };

/** Stores a run from an arena of its own, and gives what that arena calls it. */
export async function finish({ report }, player, changes = {}) {
  const arena = arenaStatus(), record = runRecord(player.id, 1, changes);
  const { body } = await report(arena, { boot: arena.boot, records: [record] });
  assert.deepEqual(body.rejected, []);
  return { boot: arena.boot, run: record.run, score: record.score };
}

export function upload({ call }, run, { cast = [], bytes = bytesOf(run) } = {}) {
  const body = { ...run, cast: cast.map(({ id }) => id), bytes: toBase64(bytes) };
  return call("POST /arena/recordings", { token: SECRETS.COIL_REPORT_SECRET, body });
}

export async function wanted({ call }, ...runs) {
  const token = SECRETS.COIL_REPORT_SECRET;
  return (await call("POST /arena/recordings/wanted", { token, body: { runs } })).body.wanted;
}

export const toBase64 = (bytes) => Buffer.from(bytes).toString("base64");

/** Stores a run and its recording, and gives the recording's address. */
export async function record(backend, player, { cast, bytes, ...changes } = {}) {
  const run = await finish(backend, player, changes);
  assert.deepEqual((await upload(backend, run, { cast, bytes })).body, { kept: true });
  const [{ id }] = await backend.sql("select id from recordings where boot = $1", [run.boot]);
  return `${backend.apiUrl}/recordings/${id}`;
}

export async function download(address, headers = {}) {
  const response = await fetch(address, { headers });
  return { status: response.status, headers: response.headers, bytes: await response.bytes() };
}

export const statusesOf = (...addresses) =>
  Promise.all(addresses.map(async (address) => (await download(address)).status));

export const watch = ({ call }, address, query = "") =>
  call(`GET /recordings/${recordingIdOf(address)}/run${query}`);

/** Adds players whose runs on Grow's present boards have this score and the next `count - 1`. */
export function crowdBoards({ sql }, count, score, periods = ["all", "day", "week"]) {
  return sql(`
    with numbered as (
      select n, gen_random_uuid() as player, nextval('run_ids') as id
      from generate_series(0, ${count - 1}) as n
    ), added as (
      insert into players (id, generated_name, nickname, skin)
      select player, 'Rival', 'Rival', 0 from numbered
    )
    insert into board_runs (board, slot, id, player, score, kills, duration_ms, ended_at)
    select private.board_name('grow', period, (now() at time zone 'UTC')::date),
      case period when 'all' then id else 0 end, id, player, ${score} + n, 0, 1, now()
    from numbered, unnest('{${periods}}'::text[]) as period`);
}
