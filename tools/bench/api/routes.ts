import type { Outcome } from "../benchmark.ts";
import type { FakeArena } from "./fake_arena.ts";
import { recordingCalls } from "./recordings.ts";
import type { Call, Service } from "./service.ts";
import type { Stopwatch } from "./stopwatch.ts";

const TARGET_MS = 25;

interface Subject {
  token: string;
  nickname: string;
}

type Errand = (subject: Subject) => Call | Promise<Call>;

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
async function listErrands(service: Service, arena: FakeArena): Promise<[string, Errand][]> {
  const read = (route: string) => service.read<{ total: number; next: string }>({ route });
  const board = "GET /leaderboard?mode=grow";
  const { total } = await read(board);
  const { next } = await read(`${board}&from=${total - 99}`);
  const { total: today } = await read(`${board}&period=day`);
  const simply = (route: string, body?: unknown): Errand => ({ token }) => {
    return { route, token, body };
  };
  const search = (period: string, length: number): Errand => ({ token, nickname }) => {
    const query = `mode=grow&period=${period}&nickname=${nickname.slice(0, length)}`;
    return { route: `GET /leaderboard/search?${query}`, token };
  };
  /** An arena is offered only for a few seconds after its report. */
  const afterReport = (errand: Errand): Errand => async (subject) => {
    await service.call(arena.report());
    return errand(subject);
  };
  const makeRoom = afterReport(simply("POST /rooms", { mode: "grow" }));
  const roomOf = async (subject: Subject): Promise<string> =>
    (await service.read<{ code: string }>(await makeRoom(subject))).code;
  const accounts = new Map<string, string>();
  let renames = 0;

  return Object.entries<Errand>({
    ...await recordingCalls(service, arena.players),
    play: afterReport(simply("POST /play", { mode: "grow" })),
    outcome: simply("POST /play/outcome", { mode: "grow", arena: arena.status.boot }),
    watch: afterReport(simply("POST /watch", { mode: "grow" })),
    makeRoom,
    readRoom: async (subject) => ({ route: `GET /rooms/${await roomOf(subject)}` }),
    enterRoom: async (subject) =>
      simply("POST /play", { mode: "grow", room: await roomOf(subject) })(subject),
    watchRoom: async (subject) =>
      simply("POST /watch", { mode: "grow", room: await roomOf(subject) })(subject),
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

/** Times each of the players' routes, and makes each call for another player. */
export async function measureRoutes(
  stopwatch: Stopwatch,
  arena: FakeArena,
): Promise<Outcome["figures"]> {
  const subjects = await prepareSubjects(stopwatch.service, stopwatch.turns), ranks: number[] = [];
  const scenarios = (await listErrands(stopwatch.service, arena))
    .map(([name, errand]) => [name, (turn: number) => errand(subjects[turn])]);
  const { p95s, roundTripsMax } = await stopwatch.time(
    Object.fromEntries(scenarios),
    (name, text) => name === "standing" && ranks.push(JSON.parse(text).rank),
  );
  if (roundTripsMax > 1) stopwatch.faults.add(`A player's route made ${roundTripsMax} round trips`);

  // No player waits for an upload, whose time goes by its size.
  const { uploadRecordingP95Ms: _, ...awaited } = p95s;
  return {
    ...p95s,
    routesOverTarget: Object.values(awaited).filter((p95) => p95 > TARGET_MS).length,
    standingRankMax: Math.max(...ranks),
    roundTripsMax,
  };
}
