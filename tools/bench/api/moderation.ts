import { decodeJwt } from "jose";
import type { QueueResponse } from "../../../protocol/http/moderation.ts";
import type { Outcome } from "../benchmark.ts";
import type { Call, Service } from "./service.ts";
import { p95AfterWarmUp, WARM_UP_CALLS } from "./routes.ts";
import { fillQueue } from "./populate.ts";

const TARGET_MS = 50;

/** Times what a moderator waits for, with `names` in the queue. */
export async function measureModeration(
  service: Service,
  names: number,
  samples: number,
): Promise<Outcome> {
  const namesWaiting = await fillQueue(service.database, names);
  const token = await service.signUp();
  await service.sql`insert into moderators values (${decodeJwt(token).sub!})`;
  const queue = (query: string): Call => ({ route: `GET /moderation/queue?${query}`, token });
  const sample: QueueResponse = JSON.parse((await service.call(queue("view=new&limit=100"))).text);
  const row = (index: number) => sample.rows[index % sample.rows.length];
  const [{ deep }] = await service.sql`
    select concat_ws('_', tier, weight, id) as deep from nicknames where tier = 4
    order by weight desc, id desc offset 50 limit 1`;

  const desk = crypto.randomUUID();
  const loaded = sample.rows.slice(0, 20).map(({ id, version, cause }) => ({ id, version, cause }));

  const scenarios: Record<string, (index: number) => Call> = {
    queue: () => queue(""),
    queueBoard: () => queue("view=board"),
    queueDeep: () => queue(`cursor=${deep}`),
    queueSearchLetter: () => queue("search=a"),
    queueSearchName: (index) => queue(`search=${row(index).nickname}`),
    // Nothing matches, so every name is read.
    queueSearchMiss: () => queue("search=qqq"),
    allSearchMiss: () => queue("view=all&search=qqq"),
    queueCounts: () => ({ route: "GET /moderation/me", token }),
    sync: () => {
      const body = { desk, rows: loaded, deal: { view: "new", size: loaded.length } };
      return { route: "POST /moderation/sync", token, body };
    },
    listPreview: () => ({ route: "GET /moderation/lists/preview?term=otter", token }),
    decision: (index) => {
      const rows = [{ id: row(index).id, version: row(index).version }];
      const body = { action: "reject", reason: "spam", rows };
      return { route: "POST /moderation/decisions", token, body };
    },
  };
  const p95s: Record<string, number> = {}, faults = new Set<string>();
  for (const [name, scenario] of Object.entries(scenarios)) {
    const timesMs = [];
    for (let index = 0; index < WARM_UP_CALLS + samples; index++) {
      const startMs = performance.now();
      const { status, text } = await service.call(scenario(index));
      timesMs.push(performance.now() - startMs);
      if (status !== 200) faults.add(`${name} answered ${status} ${JSON.parse(text).error.code}`);
      else if (name.endsWith("Miss") !== (JSON.parse(text).rows?.length === 0)) {
        faults.add(`${name} found the wrong rows`);
      }
    }
    p95s[`${name}P95Ms`] = p95AfterWarmUp(timesMs);
  }
  const moderationOverTarget = Object.values(p95s).filter((p95) => p95 > TARGET_MS).length;
  return { figures: { namesWaiting, ...p95s, moderationOverTarget }, faults: [...faults] };
}
