import assert from "node:assert/strict";
import { SyncResponse } from "../../../protocol/http/desks.ts";
import { ListsResponse } from "../../../protocol/http/lists.ts";
import { DecisionResponse, LogResponse, QueueResponse } from "../../../protocol/http/moderation.ts";
import { SECRETS } from "../backend.ts";
import { identityClient } from "../identity_client.ts";

export function setRole({ call }, email, moderator) {
  const token = SECRETS.COIL_OPERATOR_SECRET;
  return call("PUT /operator/moderators", { token, body: { email, moderator } });
}

/** A guest who has chosen this name. */
export async function named(backend, nickname) {
  const player = await backend.guest();
  const { status, body } = await identityClient(backend).rename(player, nickname);
  assert.equal(status, 200, nickname);
  return { ...player, generatedName: player.nickname, ...body };
}

export function reportName({ call }, { token }, nickname) {
  return call("POST /nicknames/reports", { token, body: { nickname } });
}

/** A new moderator. Each of its answers is checked against its schema. */
export async function openConsole(backend) {
  const account = await identityClient(backend).signUp();
  await setRole(backend, account.email, true);

  async function ask(route, schema, body?) {
    const answer = await backend.call(route, { token: account.token, body });
    assert.equal(answer.status, 200, JSON.stringify(answer.body));
    return schema.parse(answer.body);
  }
  const queue = (query = {}) =>
    ask(`GET /moderation/queue?${new URLSearchParams(query)}`, QueueResponse);
  const row = async (search) =>
    (await queue({ view: "all", search })).rows.find(({ nickname }) => nickname === search);
  const decideAll = async (rows, decision) =>
    (await ask("POST /moderation/decisions", DecisionResponse, {
      ...decision,
      rows: rows.map(({ id, version, run }) => ({ id, version, run })),
    })).results;

  return {
    ...account,
    ask,
    queue,
    row,
    decideAll,
    names: async (query?) => (await queue(query)).rows.map(({ nickname }) => nickname),
    decide: async (nickname, { run, ...decision }) =>
      (await decideAll([{ ...await row(nickname), run }], decision))[0],
    undo: async (...results) =>
      (await ask("POST /moderation/undo", DecisionResponse, {
        entries: results.map(({ entry }) => entry.id),
      })).results,
    log: (query) => ask(`GET /moderation/log?${new URLSearchParams(query)}`, LogResponse),
    list: (list, term, match?, seen?) =>
      ask("POST /moderation/lists", ListsResponse, { list, term, match, seen }),
  };
}

/** One open console of a moderator, which keeps its rows as the answers to its syncs say. */
export function openTab(moderator, deal = {}) {
  const desk = crypto.randomUUID();
  const tab = {
    desk,
    rows: [],
    names: () => tab.rows.map(({ nickname }) => nickname),
    async sync(changes = {}) {
      const rows = tab.rows.map(({ id, version, cause, busy }) => ({ id, version, cause, busy }));
      const body = { desk, rows, deal, ...changes };
      const news = await moderator.ask("POST /moderation/sync", SyncResponse, body);
      tab.rows = [...tab.rows, ...news.dealt]
        .map((row) => news.changed.find(({ id }) => id === row.id) ?? row)
        .filter(({ id, cause }) => cause && ![...news.gone, ...news.released].includes(id));
      return news;
    },
  };
  return tab;
}

/** Puts `Name1` and so on in the queue, in that order, faster than the API could. */
export async function fillQueue({ sql }, count) {
  await sql(`
    with made as (
      insert into players (generated_name, chosen_name, nickname, skin)
      select 'Guest', 'Name' || i, 'Name' || i, 0 from generate_series(1, ${count}) as i
      returning id, nickname
    )
    insert into nicknames (player, name, status, letters, script, chosen_at)
    select id, nickname, 'live', lower(nickname), 'Latin', now() from made`);
}

export const outcomes = (results) => results.map(({ outcome }) => outcome);

export const APPROVE = { action: "approve" };
export const REJECT = { action: "reject", reason: "offensive" };
export const BAN = { action: "ban", reason: "spam", hours: null };
