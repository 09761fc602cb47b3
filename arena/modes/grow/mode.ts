import { capacityFor, type ModeSettings, type RoomKind } from "../../rooms/mode.ts";
import { openGame } from "../../world/save.ts";
import { Grow } from "./grow.ts";
import { GROW_DEFAULTS } from "./rules.ts";

/** The public plays in one room, which never closes. */
export function growRooms(given: ModeSettings): RoomKind<"grow"> {
  const {
    seatsMax,
    bots = GROW_DEFAULTS.bots,
    areaPerSnakeM2 = GROW_DEFAULTS.areaPerSnakeM2,
    startLengthsMm = GROW_DEFAULTS.startLengthsMm,
  } = given;
  const capacity = capacityFor(seatsMax, bots);
  const settings = { capacity, bots, areaPerSnakeM2, startLengthsMm, private: given.private };
  return {
    mode: "grow",
    seatsMax,
    alwaysOpen: true,
    checkpointScore: 150,
    with: (changes) => growRooms({ ...given, ...changes }),
    // A kill or two can make up the rest.
    promisingShare: 1 / 4,
    open: (seed, saved) => ({ game: openGame(Grow, { ...settings, seed }, saved) }),
  };
}
