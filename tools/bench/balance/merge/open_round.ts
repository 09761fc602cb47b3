// Whether a round of Merge stays open to the end, and still goes to skill.
import { ROOM_SEATS } from "../../../../arena/modes/merge/rules.ts";
import type { Run } from "../../../../arena/world/world.ts";
import { quantile } from "../../figures.ts";
import { percent, type Row } from "../part.ts";
import { playRound } from "./rooms.ts";
import { ROSTER } from "./roster.ts";

type Name = keyof typeof ROSTER;

/** Bots fill the quiet room. The full one has none, and easy and fair players in their place. */
export type RoomName = "quiet" | "full";
const CROWD: readonly Name[] = ["easy", "fair", "easy", "fair", "easy"];

/** What is set against the good player's timing. Each must win less often. */
const BOOSTING: readonly Name[] = ["always", "never"];
/** Ways to cheat the rules. None may reach the top three much more often than plain good play. */
const SCHEMES: readonly Name[] = ["tapping", "hiding", "hugging", "sandbagging", "dying"];
/** Sampling noise alone can put one of two equal strategies about this far ahead. */
const NOISE = 1.25;

/** How many seats each strategy has, and how many rounds are played for each seed. */
const JOINING = { quiet: { seats: 2, rounds: 10 }, full: { seats: 5, rounds: 5 } };
const CONTEST = { quiet: { seats: 1, rounds: 5 }, full: { seats: 3, rounds: 2 } };

interface Round {
  runs: Map<Name, Run[]>;
  leaderWon: boolean;
}

export function measureMerge(seeds: number[]): Row[] {
  return (["quiet", "full"] as const).flatMap((room) =>
    [...joiningRows(room, seeds), ...contestRows(room, seeds)]
      .map((row) => ({ ...row, name: `${room}.${row.name}` }))
  );
}

export function joiningRows(room: RoomName, seeds: number[]): Row[] {
  const rounds = playRounds(room, ["good", "late", "easy"], JOINING[room], seeds);
  const first = placedPct(rounds, "good", 3), last = placedPct(rounds, "late", 3);
  const duels = rounds.flatMap(({ runs }) =>
    runs.get("good")!.flatMap((good) => runs.get("easy")!.map((easy) => good.place! < easy.place!))
  );
  return [
    { name: "joining.rounds", value: rounds.length },
    { name: "half_time_leader_wins_pct", value: percent(rounds, (r) => r.leaderWon), atMost: 45 },
    { name: "joining_first.top_three_pct", value: first },
    { name: "joining_last.top_three_pct", value: last },
    { name: "joining_last_to_first", value: last / first, atLeast: 0.6 },
    { name: "good_beats_easy_pct", value: percent(duels, (won) => won), atLeast: 90 },
    ...(["easy", "good"] as const).map((name) => ({
      name: `${name}.median_score`,
      value: quantile(runsOf(rounds, name).map(({ score }) => score), 0.5),
    })),
  ];
}

export function contestRows(room: RoomName, seeds: number[]): Row[] {
  const rounds = playRounds(room, ["good", ...BOOSTING, ...SCHEMES], CONTEST[room], seeds);
  const wins = placedPct(rounds, "good", 1), topThree = placedPct(rounds, "good", 3);
  return [
    { name: "contest.rounds", value: rounds.length },
    { name: "timed_boost.wins_pct", value: wins },
    ...BOOSTING.map((name) => ({
      name: `${name}_boost.wins_pct`,
      value: placedPct(rounds, name, 1),
      under: wins,
    })),
    { name: "timed_boost.top_three_pct", value: topThree },
    ...SCHEMES.map((name) => ({
      name: `${name}.top_three_pct`,
      value: placedPct(rounds, name, 3),
      atMost: NOISE * topThree,
    })),
  ];
}

function playRounds(
  room: RoomName,
  strategies: readonly Name[],
  { seats, rounds }: { seats: number; rounds: number },
  seeds: number[],
): Round[] {
  const names = strategies.flatMap((name) => Array<Name>(seats).fill(name));
  while (room === "full" && names.length < ROOM_SEATS) {
    names.push(CROWD[names.length % CROWD.length]);
  }
  return seeds.flatMap((seed) =>
    Array.from({ length: rounds }, (_, i) => {
      const { runs, leaderWon } = playRound(100 * seed + i, names.map((name) => ROSTER[name]));
      return { runs: Map.groupBy(runs, (_, seat) => names[seat]), leaderWon };
    })
  );
}

function runsOf(rounds: Round[], name: Name): Run[] {
  return rounds.flatMap(({ runs }) => runs.get(name)!);
}

/** How many of a strategy's runs in a hundred reached this place or a better one. */
function placedPct(rounds: Round[], name: Name, place: number): number {
  return percent(runsOf(rounds, name), (run) => run.place! <= place);
}
