import assert from "node:assert/strict";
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

export const APPROVE = { action: "approve" };
export const REJECT = { action: "reject", reason: "offensive" };
export const BAN = { action: "ban", reason: "spam", hours: null };
