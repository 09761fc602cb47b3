// What a tab remembers of its game, so that a reload goes back to it.
import type { Mode } from "../../../protocol/modes/list.ts";
import { tabSignal } from "../../storage.ts";
import type { Progress } from "../session/session.ts";

/** Players who send one code to `/play` meet. `mode` is where the party's link leads. */
export interface Party {
  code: string;
  mode: Mode;
}

interface Seat {
  mode: Mode;
  /** The code of the private room that the game is in. */
  room?: string;
  /** Resumes the seat. It is absent until an arena has given one. */
  url?: string;
  /** As `/play` named it. */
  arena?: string;
  /** The code of the party in which the arena has the seat. */
  party?: string;
  /** The run, as of its last kill or of when the page was last hidden. */
  progress?: Progress;
  /** Set while the arena restarts, by `Date.now`. */
  restartingSinceMs?: number;
}

/** Set while a game is on the screen. */
export const seat = tabSignal<Seat>("coil.seat");

/** The party that the tab's tickets ask for. It outlasts a game. */
export const party = tabSignal<Party>("coil.party");
