import { TICK_HZ } from "../../../protocol/motion/motion.ts";
import { capacityFor, type ModeSettings, type RoomKind } from "../../rooms/mode.ts";
import { openGame } from "../../world/save.ts";
import { Merge } from "./merge.ts";
import { MERGE_DEFAULTS, ROOM_SEATS } from "./rules.ts";
import { MergeStream } from "./stream.ts";

/** Small rooms, which open and close with demand. */
export function mergeRooms(given: Partial<ModeSettings>): RoomKind<"merge"> {
  const {
    bots = MERGE_DEFAULTS.bots,
    areaPerSnakeM2 = MERGE_DEFAULTS.areaPerSnakeM2,
    roundSeconds = MERGE_DEFAULTS.roundTicks / TICK_HZ,
  } = given;
  const roundTicks = Math.round(roundSeconds * TICK_HZ), capacity = capacityFor(ROOM_SEATS, bots);
  const settings = { capacity, bots, areaPerSnakeM2, roundTicks, private: given.private };
  return {
    mode: "merge",
    seatsMax: ROOM_SEATS,
    alwaysOpen: false,
    checkpointScore: 1024,
    with: (changes) => mergeRooms({ ...given, ...changes }),
    // Food is worth 32 times as much at a round's end as at its start.
    promisingShare: 1 / 64,
    open(seed, saved): { game: Merge; stream: MergeStream } {
      const game = openGame(Merge, { ...settings, seed }, saved);
      return { game, stream: new MergeStream(game) };
    },
  };
}
