// A world of Grow with every id taken, for the benchmarks that have no sockets.
import { Grow } from "../../../arena/modes/grow/grow.ts";
import { encodeText } from "../../../protocol/wire/bytes.ts";
import { BODY_MAX_MM } from "../../../protocol/motion/size.ts";
import { areaPerSnakeM2, START_LENGTHS_M } from "../shared/workload.ts";

/** The standard workload's, with its starting lengths and its area multiplied by the factors. */
export function fullGrow(players: number, lengthFactor = 1, areaFactor = 1): Grow {
  const game = new Grow({
    capacity: players,
    seed: 1,
    bots: 0,
    areaPerSnakeM2: areaPerSnakeM2(players) * areaFactor,
    startLengthsMm: START_LENGTHS_M.map((m) => Math.min(BODY_MAX_MM, m * 1000 * lengthFactor)),
  });
  for (let i = 0; i < players; i++) {
    game.world.join({ key: `${i}`, nickname: encodeText(`Brave Otter${i}`), skin: 0, bot: false });
  }
  return game;
}
