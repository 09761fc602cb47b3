// The one place that knows which modes there are.
import type { Mode } from "../../protocol/modes/list.ts";
import { MergeStream } from "./merge/stream.ts";
import type { ModeStream } from "../stream/snapshots.ts";
import type { Game } from "../world/game.ts";
import { Grow } from "./grow/grow.ts";
import type { GrowSettings } from "./grow/rules.ts";
import { Merge } from "./merge/merge.ts";
import { type MergeSettings, ROOM_SEATS } from "./merge/rules.ts";

/** How to open a room of one mode. */
export interface RoomKind {
  mode: Mode;
  seatsMax: number;
  /** Whether a room is always open, so that its first player finds a game under way. */
  standing: boolean;
  open(seed: number): { game: Game; stream?: ModeStream };
}

type Chosen<Settings> = Omit<Settings, "capacity" | "seed">;

/** Ids for the seats and the bots, and spare ones that linger or rest after their holders leave. */
function capacity(seatsMax: number, bots: number): number {
  return seatsMax + bots + Math.max(16, Math.min(seatsMax, 256));
}

export function growRooms(seatsMax: number, settings: Chosen<GrowSettings>): RoomKind {
  const sized = { ...settings, capacity: capacity(seatsMax, settings.bots) };
  return {
    mode: "grow",
    seatsMax,
    standing: true,
    open: (seed) => ({ game: new Grow({ ...sized, seed }) }),
  };
}

export function mergeRooms(settings: Chosen<MergeSettings>): RoomKind {
  return {
    mode: "merge",
    seatsMax: ROOM_SEATS,
    standing: false,
    open(seed): { game: Game; stream: ModeStream } {
      const game = new Merge({ ...settings, capacity: capacity(ROOM_SEATS, settings.bots), seed });
      return { game, stream: new MergeStream(game) };
    },
  };
}
