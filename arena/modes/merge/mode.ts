import { TICK_HZ } from "../../../protocol/motion/motion.ts";
import { capacityFor, type ModeSettings, type RoomKind } from "../../rooms/mode.ts";
import { openGame } from "../../world/save.ts";
import { Merge } from "./merge.ts";
import { MERGE_DEFAULTS, ROOM_SEATS } from "./rules.ts";
import { MergeStream } from "./stream.ts";

/** Small rooms, which open and close with demand. */
export function mergeRooms({
  bots = MERGE_DEFAULTS.bots,
  areaPerSnakeM2 = MERGE_DEFAULTS.areaPerSnakeM2,
  roundSeconds = MERGE_DEFAULTS.roundTicks / TICK_HZ,
}: Partial<ModeSettings>): RoomKind<"merge"> {
  const roundTicks = Math.round(roundSeconds * TICK_HZ);
  const settings = { capacity: capacityFor(ROOM_SEATS, bots), bots, areaPerSnakeM2, roundTicks };
  return {
    mode: "merge",
    seatsMax: ROOM_SEATS,
    alwaysOpen: false,
    checkpointScore: 1024,
    open(seed, saved): { game: Merge; stream: MergeStream } {
      const game = openGame(Merge, { ...settings, seed }, saved);
      return { game, stream: new MergeStream(game) };
    },
  };
}
