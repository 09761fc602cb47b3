// A score to beat. It comes in a link that anyone can write, so it names nobody and pays nothing.
import type { Mode } from "../../../protocol/modes/list.ts";
import { play } from "../../game/start.ts";
import { tabSignal } from "../../storage.ts";

export interface Challenge {
  mode: Mode;
  score: number;
}

/** The challenge that the tab has taken up. It lasts from run to run until it is beaten. */
export const challenge = tabSignal<Challenge>("coil.challenge");

export function challengePath({ mode, score }: Challenge): string {
  return `/challenge/${mode}/${score}`;
}

/** Starts a game with the score in view. Call it inside the player's tap. */
export function takeUp({ mode, score }: Challenge): void {
  challenge.value = { mode, score };
  play(mode);
}
