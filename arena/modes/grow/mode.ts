import { capacityFor, type ModeSettings, type RoomKind } from "../../rooms/mode.ts";
import { openGame } from "../../world/save.ts";
import { Grow } from "./grow.ts";
import { GROW_DEFAULTS } from "./rules.ts";

/** Everyone plays in one room, which never closes. */
export function growRooms({
  seatsMax,
  bots = GROW_DEFAULTS.bots,
  areaPerSnakeM2 = GROW_DEFAULTS.areaPerSnakeM2,
  startLengthsMm = GROW_DEFAULTS.startLengthsMm,
}: ModeSettings): RoomKind<"grow"> {
  const settings = { capacity: capacityFor(seatsMax, bots), bots, areaPerSnakeM2, startLengthsMm };
  return {
    mode: "grow",
    seatsMax,
    alwaysOpen: true,
    checkpointScore: 150,
    open: (seed, saved) => ({ game: openGame(Grow, { ...settings, seed }, saved) }),
  };
}
