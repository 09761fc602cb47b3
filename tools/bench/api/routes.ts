import type { Outcome } from "../benchmark.ts";
import { quantile } from "../figures.ts";
import type { FakeArena } from "./fake_arena.ts";
import { recordingCalls } from "./recordings.ts";
import type { Call, Service } from "./service.ts";

const TARGET_MS = 25;
/** These have another target, and `moderation.ts` times those that grow with the data. */
const STAFF_ROUTE = / \/(moderation|operator)\//;

/** These first calls of a route prepare its statements, and are not timed. */
export const WARM_UP_CALLS = 5;

export function p95AfterWarmUp(timesMs: number[]): number {
  return quantile(timesMs.slice(WARM_UP_CALLS), 0.95);
}

interface Subject {
  token: string;
  nickname: string;
}

type Scenario = (subject: Subject) => Call | Promise<Call>;

/** Players who can afford an item, the lowest ranked first. */
async function prepareSubjects({ sql, guestToken }: Service, count: number): Promise<Subject[]> {
  const players = await sql`
    with lowest as (
      select player from board_runs where board = 'all/grow' and id in (
        select id from board_runs where board = 'all/grow' order by negated_score, id limit 100000
      ) group by player order by max(score) limit ${count}
    ), gift as (
      insert into player_days (player, day, play_coins)
      select player, (now() at time zone 'UTC')::date, 100 from lowest
      on conflict (player, day) do update set play_coins = player_days.play_coins + 100
    )
    update players set coins = coins + 100 from lowest where id = player returning id, nickname`;
  return Promise.all(
    players.map(async ({ id, nickname }) => ({ token: await guestToken(id), nickname })),
  );
}

/** Each subject goes through these in order. It ends as part of an account, which is deleted. */
async function listScenarios(service: Service, arena: FakeArena): Promise<[string, Scenario][]> {
  const read = async (route: string) => JSON.parse((await service.call({ route })).text);
  const board = "GET /leaderboard?mode=grow";
  const { total } = await read(board);
  const { next } = await read(`${board}&from=${total - 99}`);
  const { total: today } = await read(`${board}&period=day`);
  const simply = (route: string, body?: unknown): Scenario => ({ token }) => {
    return { route, token, body };
  };
  const search = (period: string, length: number): Scenario => ({ token, nickname }) => {
    const query = `mode=grow&period=${period}&nickname=${nickname.slice(0, length)}`;
    return { route: `GET /leaderboard/search?${query}`, token };
  };
  const report = (): Call => {
    const body = { arena: arena.status };
    return { route: "POST /arena/reports", token: service.reportSecret, body };
  };
  /** An arena is offered only for a few seconds after its report. */
  const afterReport = (scenario: Scenario): Scenario => async (subject) => {
    await service.call(report());
    return scenario(subject);
  };
  const makeRoom = afterReport(simply("POST /rooms", { mode: "grow" }));
  const roomOf = async (subject: Subject): Promise<string> =>
    JSON.parse((await service.call(await makeRoom(subject))).text).code;
  const accounts = new Map<string, string>();
  let renames = 0;

  return Object.entries<Scenario>({
    report,
    ...await recordingCalls(service, arena.players),
    play: afterReport(simply("POST /play", { mode: "grow" })),
    outcome: simply("POST /play/outcome", { mode: "grow", arena: arena.status.boot }),
    watch: afterReport(simply("POST /watch", { mode: "grow" })),
    makeRoom,
    readRoom: async (subject) => ({ route: `GET /rooms/${await roomOf(subject)}` }),
    enterRoom: async (subject) =>
      simply("POST /play", { mode: "grow", room: await roomOf(subject) })(subject),
    guest: simply("POST /guests"),
    profile: simply("GET /me"),
    firstPage: simply(board),
    lastPage: simply(`${board}&cursor=${next}`),
    lastPageToday: simply(`${board}&period=day&from=${today - 49}`),
    standing: simply("GET /leaderboard/me?mode=grow"),
    standingThisWeek: simply("GET /leaderboard/me?mode=grow&period=week"),
    searchName: search("all", 16),
    searchLetter: search("day", 1),
    shop: simply("GET /shop"),
    purchase: simply("POST /shop/purchases", { item: "watermelon" }),
    equip: simply("PUT /me/equipment", { slot: "skin", item: "watermelon" }),
    colours: simply("PUT /me/colours", { base: 7 }),
    quests: simply("GET /quests"),
    ledger: simply("GET /me/ledger"),
    checkName: ({ token, nickname }) => ({
      route: `GET /nicknames/check?nickname=${nickname}`,
      token,
    }),
    rename: ({ token }) => {
      const nickname = `Coil ${arena.players.length}-${++renames}`;
      return { route: "PUT /me/nickname", token, body: { nickname } };
    },
    reportName: simply("POST /nicknames/reports", { nickname: `Coil ${arena.players.length}-1` }),
    authConfig: simply("GET /auth/config"),
    export: simply("GET /me/export"),
    logIn: async (subject) => {
      const route = "POST /me/account", token = await service.signUp();
      await service.call({ route, token, body: {} });
      accounts.set(subject.token, token);
      return { route, token, body: { guestToken: subject.token } };
    },
    delete: ({ token }) => ({ route: "DELETE /me", token: accounts.get(token) }),
  });
}

/** Times each route, one call at a time and each for another player. */
export async function measureRoutes(
  service: Service,
  arena: FakeArena,
  samples: number,
): Promise<Outcome> {
  const subjects = await prepareSubjects(service, WARM_UP_CALLS + samples);
  const p95s: Record<string, number> = {}, faults = new Set<string>(), called = new Set<string>();
  const ranks: number[] = [];
  let roundTripsMax = 0;
  for (const [name, scenario] of await listScenarios(service, arena)) {
    const timesMs = [];
    for (const subject of subjects) {
      const call = await scenario(subject);
      const roundTrips = service.roundTrips, startMs = performance.now();
      const { status, text } = await service.call(call);
      timesMs.push(performance.now() - startMs);
      called.add(
        call.route.split("?")[0].replace(/[0-9a-f]{20}/, "{id}").replace(/\d{8}/, "{code}"),
      );
      if (status >= 300) faults.add(`${name} answered ${status} ${JSON.parse(text).error.code}`);
      if (name === "standing") ranks.push(JSON.parse(text).rank);
      if (name !== "report") {
        roundTripsMax = Math.max(roundTripsMax, service.roundTrips - roundTrips);
      }
    }
    p95s[`${name}P95Ms`] = p95AfterWarmUp(timesMs);
  }
  if (roundTripsMax > 1) faults.add(`A player's route made ${roundTripsMax} round trips`);

  const { paths } = JSON.parse((await service.call({ route: "GET /openapi.json" })).text);
  const unmeasured = Object.entries<object>(paths)
    .flatMap(([path, methods]) => Object.keys(methods).map((it) => `${it.toUpperCase()} ${path}`))
    .filter((route) => !called.has(route) && !STAFF_ROUTE.test(route));
  // No player waits for an upload, whose time goes by its size.
  const { uploadRecordingP95Ms: _, ...awaited } = p95s;
  const figures = {
    ...p95s,
    routesOverTarget: Object.values(awaited).filter((p95) => p95 > TARGET_MS).length,
    routesUnmeasured: unmeasured.join(", ") || "none",
    standingRankMax: Math.max(...ranks),
    roundTripsMax,
  };
  return { figures, faults: [...faults] };
}
