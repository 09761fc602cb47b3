// Starting a game. Only `play` does so: an address, Back or Forward alone never does.
import { signal } from "@preact/signals";
import { type Mode, MODE_NAMES } from "../../protocol/modes/list.ts";
import { navigate } from "../ui/navigation.tsx";
import { unlockAudio } from "./sound/sound.tsx";

/** Where to play, if not wherever the API chooses. */
export interface Place {
  /** A private room's code. */
  room?: string;
  /** The arena to prefer, as the API named it. */
  arena?: string;
}

export interface GameChoice extends Place {
  mode: Mode;
}

/** The game on the screen. Each start makes a new object, so that it begins from nothing. */
export const currentGame = signal<GameChoice | undefined>(undefined);

/** The mode last played or looked up. The leaderboard opens on it, and Enter plays it. */
export const chosenMode = signal<Mode>(MODE_NAMES[0]);

/** Call it inside the player's tap, since only then may audio start. */
export function play(mode: Mode, place: Place = {}): void {
  unlockAudio();
  chosenMode.value = mode;
  currentGame.value = { mode, ...place };
  navigate(`/play/${mode}`, { temporary: true });
}
