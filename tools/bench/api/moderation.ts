import { decodeJwt } from "jose";
import type { ListsResponse } from "../../../protocol/http/lists.ts";
import {
  DECISION_ROWS_MAX,
  type DecisionResponse,
  type NameRow,
  type QueueResponse,
} from "../../../protocol/http/moderation.ts";
import type { Outcome } from "../benchmark.ts";
import type { Call } from "./service.ts";
import type { Scenario, Stopwatch } from "./stopwatch.ts";

const TARGET_MS = 50;
/** One player in this many is banned for cheating before the timing begins. */
const CHEAT_EVERY = 100;
const BAN = { action: "ban", reason: "cheating", hours: null };

type Target = Pick<NameRow, "id" | "version">;

/** Times what a moderator waits for. */
export async function measureModeration(stopwatch: Stopwatch): Promise<Outcome["figures"]> {
  const { sql, read, signUp, operatorSecret } = stopwatch.service;
  const token = await signUp(), { sub, email } = decodeJwt(token);
  await sql`insert into moderators values (${sub!})`;
  const get = (path: string): Call => ({ route: `GET /moderation/${path}`, token });
  const post = (path: string, body: object): Call => {
    return { route: `POST /moderation/${path}`, token, body };
  };
  const decide = (decision: object, rows: Target[]): Call =>
    post("decisions", { ...decision, rows, key: crypto.randomUUID() });
  /** Names that nobody has decided on, of the players with the best runs. */
  const undecided = (count: number) =>
    sql<(Target & { player: string })[]>`
      select n.id, 0 as version, player from nicknames n join player_stats s using (player)
      where mode = 'grow' and tier = 4 and player not in (
        select player from moderation_log where player is not null
      ) order by best_score desc limit ${count}`;

  const [{ namesWaiting }] = await sql`select count(tier) as "namesWaiting" from nicknames`;
  const cheats = await undecided(Math.ceil(namesWaiting / CHEAT_EVERY));
  for (let from = 0; from < cheats.length; from += DECISION_ROWS_MAX) {
    await read(decide(BAN, cheats.slice(from, from + DECISION_ROWS_MAX)));
  }
  await sql`vacuum analyze nicknames, players, moderation_log, struck_runs, run_strikes`;

  const { rows: sample } = await read<QueueResponse>(get("queue?view=new&limit=20"));
  const [{ deep }] = await sql`
    select concat_ws('_', tier, weight, id) as deep from nicknames where tier = 4
    order by weight desc, id desc offset 50 limit 1`;
  const desk = crypto.randomUUID(), targets = await undecided(4 * stopwatch.turns);
  const decideNext = (decision: object): Call => decide(decision, targets.splice(0, 1));
  const addTerm = (term: string): Call => post("lists", { list: "hold", term });

  const scenarios: Record<string, Scenario> = {
    queue: () => get("queue"),
    queueBoard: () => get("queue?view=board"),
    queueDeep: () => get(`queue?cursor=${deep}`),
    queueLeaders: () => get("queue?view=leaders"),
    queueRejected: () => get("queue?view=rejected"),
    queueBanned: () => get("queue?view=banned"),
    queueSearchLetter: () => get("queue?search=a"),
    queueSearchName: (turn) => get(`queue?search=${sample[turn % sample.length].nickname}`),
    // Nothing matches, so every name is read.
    queueSearchMiss: () => get("queue?search=qqq"),
    allSearchMiss: () => get("queue?view=all&search=qqq"),
    queueCounts: () => get("me"),
    sync: () => {
      const rows = sample.map(({ id, version, cause }) => ({ id, version, cause }));
      return post("sync", { desk, rows, deal: { view: "new", size: rows.length } });
    },
    suspects: () => get("suspects"),
    suspectsStruck: () => get("suspects?view=struck"),
    log: () => get("log"),
    logOfPlayer: () => get(`log?player=${cheats[0].player}`),
    lists: () => get("lists"),
    listPreview: () => get("lists/preview?term=otter"),
    listRemove: async () => {
      const { entries: [{ id }] } = await read<ListsResponse>(addTerm("qqq"));
      return { route: `DELETE /moderation/lists/${id}`, token };
    },
    listAdd: (turn) => addTerm(`qqq${namesWaiting}x${turn}`),
    approve: () => decideNext({ action: "approve" }),
    reject: () => decideNext({ action: "reject", reason: "spam" }),
    ban: () => decideNext(BAN),
    undoBan: async () => {
      const { results: [{ entry }] } = await read<DecisionResponse>(decideNext(BAN));
      return post("undo", { entries: [entry!.id] });
    },
    role: (turn) => {
      const body = { email, moderator: turn % 2 === 1 };
      return { route: "PUT /operator/moderators", token: operatorSecret, body };
    },
  };
  const { p95s } = await stopwatch.time(scenarios, (name, text) => {
    const { rows, suspects, entries, results } = JSON.parse(text);
    if (name.endsWith("Miss") !== ((rows ?? suspects ?? entries)?.length === 0)) {
      stopwatch.faults.add(`${name} found the wrong rows`);
    }
    if (results && results[0].outcome !== "done") stopwatch.faults.add(`${name} was not done`);
  });
  const moderationOverTarget = Object.values(p95s).filter((p95) => p95 > TARGET_MS).length;
  return { namesWaiting, ...p95s, moderationOverTarget };
}
