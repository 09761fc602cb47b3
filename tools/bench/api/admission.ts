import type { Outcome } from "../benchmark.ts";
import { FakeArena } from "./fake_arena.ts";
import type { Service } from "./service.ts";
import { p95AfterWarmUp, WARM_UP_CALLS } from "./stopwatch.ts";

const REGIONS = ["cdg", "fra", "iad", "sjc", "nrt"];
const RUSH_CALLERS = 20;
/** The seats that each arena has for strangers when the rush begins. */
const FREE_SEATS = 100;
/** Of a thousand seats or more, this many are kept for friends. */
const HEADROOM = 50;
const REPORT_INTERVAL_MS = 2_000;

/**
 * Sends more players at once than the arenas have seats for, none of whom connects. Then, with
 * those tickets still counted, times `/play` for players with a region and a party, one at a time.
 */
export async function measureAdmission(
  service: Service,
  arenaCount: number,
  samples: number,
): Promise<Outcome> {
  const { sql } = service, seats = arenaCount * FREE_SEATS, rushing = Math.ceil(seats * 1.1);
  await sql`truncate arenas, seats, rate_limits`;
  const arenas = Array.from({ length: arenaCount }, (_, index) => {
    const { status } = new FakeArena(service, "grow", []);
    const players = status.seatsMax - HEADROOM - FREE_SEATS;
    return {
      ...status,
      players,
      url: `ws://arena-${index}/`,
      region: REGIONS[index % REGIONS.length],
    };
  });
  for (const arena of arenas) {
    await service.call({
      route: "POST /arena/reports",
      token: service.reportSecret,
      body: { arena },
    });
  }
  // Real reports would write the tickets off after 10 s, and a slow machine would then overfill.
  const keepLive = () => sql`update arenas set reported_at = now()`.execute();
  const timer = setInterval(keepLive, REPORT_INTERVAL_MS);
  using _timer = { [Symbol.dispose]: () => clearInterval(timer) };

  const players = await sql`select id from players
    where account is null and folded_into is null and banned_until is null
    limit ${rushing + WARM_UP_CALLS + samples}`;
  const tokens = await Promise.all(players.map(({ id }) => service.guestToken(id)));
  const answers = new Map<string, number>();
  async function play(index: number, party?: string): Promise<void> {
    const body = { mode: "grow", region: REGIONS[index % REGIONS.length], party };
    // From many addresses, or the limit for one would make the calls take turns.
    const address = `198.51.100.${index % 250}`;
    const call = { route: "POST /play", token: tokens[index], body, address };
    const { url, error } = JSON.parse((await service.call(call)).text);
    const answer = error?.code ?? new URL(url).host;
    answers.set(answer, (answers.get(answer) ?? 0) + 1);
  }

  let next = 0;
  const rushStartMs = performance.now();
  await Promise.all(Array.from({ length: RUSH_CALLERS }, async () => {
    while (next < rushing) await play(next++);
  }));
  const rushPerSecond = rushing / (performance.now() - rushStartMs) * 1000;
  const faults = [...answers]
    .filter(([answer, count]) =>
      count !== (answer === "arenas_full" ? rushing - seats : FREE_SEATS)
    )
    .map(([answer, count]) => `In the rush, ${count} players got ${answer}`);

  await sql`update arenas set players = 1`;
  answers.clear();
  const timesMs = [];
  for (; next < tokens.length; next++) {
    const startMs = performance.now();
    await play(next, `${next >> 2}`.padStart(10, "p"));
    timesMs.push(performance.now() - startMs);
  }
  for (const answer of answers.keys()) {
    if (!answer.startsWith("arena-")) faults.push(`After the rush, /play answered ${answer}`);
  }
  return { figures: { rushPerSecond, playAfterRushP95Ms: p95AfterWarmUp(timesMs) }, faults };
}
