import assert from "node:assert/strict";
import { PROTOCOL_VERSION } from "../../protocol/wire/version.ts";
import { createGateway } from "../../supabase/local/gateway.ts";
import { openStack } from "../../supabase/local/stack.ts";
import { createApi } from "../app.ts";
import { connectDatabase } from "../database.ts";
import { readSettings } from "../settings.ts";
import { apiClient } from "./client.ts";
import { replyChecker } from "./reply_checker.ts";

export const SECRETS = {
  COIL_TICKET_SECRET: "ticket-secret-for-tests-0123456789",
  COIL_GUEST_SECRET: "guest-secret-for-tests-0123456789",
  COIL_REPORT_SECRET: "report-secret-for-tests-0123456789",
  COIL_OPERATOR_SECRET: "operator-secret-for-tests-0123456789",
};
export const PUBLISHABLE_KEY = "sb_publishable_test";
export const SECRET_KEY = "sb_secret_test";

const JWT_SECRET = "jwt".repeat(12);

/** The API behind the gateway, on a loopback port. Its database is by default PGlite in memory. */
export async function openBackend(env = {}, open = openStack) {
  /** Tests may put a fault in front of the gateway, or pose as another peer. */
  const network = { peer: null, intercept: null };
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request, info) => {
    const remoteAddr = network.peer ? { hostname: network.peer } : info.remoteAddr;
    const pass = () => gateway.fetch(request, { remoteAddr });
    return network.intercept ? network.intercept(pass, request) : pass();
  });
  const origin = `http://127.0.0.1:${server.addr.port}`;
  const keys = { jwtSecret: JWT_SECRET, publishableKey: PUBLISHABLE_KEY, secretKey: SECRET_KEY };
  const stack = await open({ origin, ...keys });
  const rpc = connectDatabase({ url: origin, secretKey: SECRET_KEY, fetch: stack.fetch });
  /** The name of each database function that the API has called since the last reset. */
  const calls = [];
  /** Tests may set the API's clock. */
  const clock = { nowMs: null };
  /** Tests may rewrite the API's calls to the database. */
  const rpcs = { rewrite: null };
  const api = await createApi({
    rpc(name, parameters) {
      calls.push(name);
      return rpc(name, rpcs.rewrite?.(name, parameters) ?? parameters);
    },
    settings: readSettings({
      ...SECRETS,
      SUPABASE_JWT_SECRET: JWT_SECRET,
      SUPABASE_PUBLISHABLE_KEY: PUBLISHABLE_KEY,
      ...env,
    }),
    now: () => clock.nowMs ?? Date.now(),
  });
  const openGateway = () => createGateway(stack, api, () => clock.nowMs ?? Date.now());
  let gateway = openGateway();
  const client = apiClient(origin, await replyChecker(api));

  const sql = async (text, values?) =>
    (await stack.withDatabase((database) => database.query(text, values))).rows;

  return {
    ...client,
    origin,
    stack,
    network,
    calls,
    clock,
    rpcs,
    sql,
    report: (arena, batch?, cursor?) =>
      client.call("POST /arena/reports", {
        token: SECRETS.COIL_REPORT_SECRET,
        body: { arena, batch, cursor },
      }),
    async reset() {
      network.peer =
        network.intercept =
        clock.nowMs =
        rpcs.rewrite =
          null;
      calls.length = 0;
      gateway = openGateway();
      await stack.withDatabase((database) =>
        database.exec(`
          delete from players; delete from arenas; delete from rate_limits;
          delete from nickname_keys; delete from auth.users; delete from list_entries;
          delete from day_terms; delete from judged_boards; delete from rejected_stems;
          delete from rooms;
          update boards set places = default, score_to_beat = default;
          update chores set due_at = now() + interval '1 minute', judged_before = default,
            clock_trusted_from = default;
        `)
      );
      // The players' deletion has entered the feed only now, at its commit.
      await sql("delete from player_changes");
      await sql("update change_floor set position = 0");
    },
    async close() {
      await server.shutdown();
      await stack.close();
    },
  };
}

export function arenaStatus(changes = {}) {
  return {
    home: crypto.randomUUID(),
    boot: crypto.randomUUID(),
    url: "ws://127.0.0.1:9001/",
    modes: ["grow"],
    protocol: PROTOCOL_VERSION,
    players: 0,
    seatsMax: 10,
    admitting: true,
    draining: false,
    sentAtMs: Date.now(),
    ...changes,
  };
}

let runsNumbered = 0;

export function finishedRun(player, changes = {}) {
  const result = { mode: "grow", score: 100, kills: 1, durationMs: 5000 };
  return { run: ++runsNumbered, final: true, player, ...result, ...changes };
}

export function runRecord(player, sequence, changes = {}) {
  return { sequence, ...finishedRun(player, { endedAtMs: Date.now(), ...changes }) };
}

/** Reports one run for each set of changes, from an arena of its own. */
export async function storeRuns({ report }, player, runs) {
  const arena = arenaStatus();
  const records = runs.map((changes, index) => runRecord(player.id, index + 1, changes));
  const { status, body } = await report(arena, { boot: arena.boot, records });
  assert.deepEqual([status, body.rejected], [200, []]);
}

export async function prune({ sql, report }) {
  await sql("update chores set due_at = now()");
  await report(arenaStatus());
}

/** Folds one guest into another player, as logging in does. */
export function fold({ sql }, from, into) {
  return sql(
    "select private.fold_guest(g, a) from players g, players a where g.id = $1 and a.id = $2",
    [from.id, into.id],
  );
}
