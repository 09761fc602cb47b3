// Plays one round of Merge with scripted players, on the arena's own rules.
import { Merge } from "../../../../arena/modes/merge/merge.ts";
import { JOINABLE_SHARE, MERGE_DEFAULTS, ROOM_SEATS } from "../../../../arena/modes/merge/rules.ts";
import { capacityFor } from "../../../../arena/rooms/mode.ts";
import type { Run } from "../../../../arena/world/world.ts";
import { Player, type Script } from "../player.ts";

export interface Strategy {
  /** `ids` has everyone who has joined so far, in the order of the lineup. */
  script(game: Merge, ids: readonly number[]): Script;
  /** It waits for the last tick at which the room takes strangers. */
  joinsLast?: boolean;
  lagMs?: number;
}

export interface Played {
  /** In the order of the lineup. */
  runs: Run[];
  /** Whether whoever led the board at half time, bot or player, came first. */
  leaderWon: boolean;
}

const { bots, roundTicks } = MERGE_DEFAULTS;
const LAST_JOIN_TICK = Math.floor(roundTicks * (1 - JOINABLE_SHARE));

/** Bots make the room up to its usual population. */
export function playRound(seed: number, lineup: readonly Strategy[]): Played {
  const game = new Merge({ ...MERGE_DEFAULTS, capacity: capacityFor(ROOM_SEATS, bots), seed });
  const { round, world } = game, players: Player[] = [], ids: number[] = [];
  const seat = (last: boolean): void =>
    lineup.forEach(({ script, joinsLast = false, lagMs }, i) => {
      if (joinsLast !== last) return;
      players[i] = new Player(world, `player ${i}`, script(game, ids), seed, { lagMs });
      ids[i] = players[i].id;
    });
  let leader = -1;
  seat(false);
  while (round.phase === "playing") {
    game.step();
    for (const player of players) player?.act();
    if (world.tick === roundTicks / 2) leader = world.score.indexOf(Math.max(...world.score));
    if (world.tick === LAST_JOIN_TICK) seat(true);
  }
  return { runs: players.map(({ runs }) => runs.at(-1)!), leaderWon: round.place[leader] === 1 };
}
