// The one list of modes. The browser imports it, so it must not import zod.
import { grow } from "./grow/mode.ts";
import { merge } from "./merge/mode.ts";

/** What the API and the client both need to know about a mode. Its `mode.ts` gives these. */
export interface ModeFacts {
  /** In English, for the moderation console. Players see a translated message. */
  title: string;
  /** A score that a snake seldom reaches unless it is steered. Only points above it earn coins. */
  unpaidPoints: number;
  pointsPerCoin: number;
  /** Whether it is played in timed rounds, whose length a private room's host chooses. */
  rounds: boolean;
}

/** A key is stored with every run, so it may never change. */
export const MODES = { grow, merge } satisfies Record<string, ModeFacts>;

export type Mode = keyof typeof MODES;

/** In the order in which they are offered. */
export const MODE_NAMES = Object.keys(MODES) as Mode[];

export function isMode(name: unknown): name is Mode {
  return MODE_NAMES.includes(name as Mode);
}
