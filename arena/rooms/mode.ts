// What a mode must provide. Each folder of arena/modes/ does so in its mode.ts.
import type { Mode } from "../../protocol/modes/list.ts";
import type { ModeStream } from "../stream/snapshots.ts";
import type { Game } from "../world/game.ts";
import type { SavedGame } from "../world/save.ts";

/** The operator's settings. A mode reads those that it has a use for, and has its own defaults. */
export interface ModeSettings {
  /** In the whole arena. */
  seatsMax: number;
  bots?: number;
  areaPerSnakeM2?: number;
  startLengthsMm?: readonly number[];
  roundSeconds?: number;
  /** For a private room. Pass it on in the game's settings. */
  private?: boolean;
}

/** How to open a room of one mode. */
export interface RoomKind<Name extends Mode = Mode> {
  mode: Name;
  /** In one room. */
  seatsMax: number;
  /** Whether a room is always open, so that its first player finds a game under way. */
  alwaysOpen: boolean;
  /** The score from which a live run is worth a checkpoint. Below it, a crash costs little. */
  checkpointScore: number;
  /** The same mode under other settings, which is how a private room gets its own. */
  with(changes: Partial<ModeSettings>): RoomKind<Name>;
  /** A run with this share of a board's lowest top score may be heading there, so it is recorded. */
  promisingShare: number;
  /** A new game, or the saved one going on. `stream` writes any records of the mode's own. */
  open(seed: number, saved?: SavedGame): { game: Game; stream?: ModeStream };
}

/** Ids for the seats and the bots, and spare ones that linger or rest after their holders leave. */
export function capacityFor(seatsMax: number, bots: number): number {
  return seatsMax + bots + Math.max(16, Math.min(seatsMax, 256));
}
