// An arena as plain data, which one process leaves for the next. world/save.ts checks the games.
import { z } from "zod";
import { MODE_NAMES } from "../../protocol/modes/list.ts";
import type { SavedGame } from "../world/save.ts";

/**
 * Raise this when saved data changes its shape or its meaning. The deploy that brings the change
 * then ends its runs as they stand. A test pins the shape for each version.
 */
export const SAVE_VERSION = 1;

/** `Seat` says what each field is. */
const SavedSeat = z.strictObject({
  id: z.int().nonnegative(),
  player: z.string(),
  resume: z.string(),
  party: z.string().optional(),
  droppedSinceTick: z.int(),
  activeTick: z.int(),
  droppedTicks: z.int(),
  issue: z.int(),
  news: z.strictObject({ stored: z.boolean().optional(), recording: z.boolean().optional() }),
});
export type SavedSeat = z.infer<typeof SavedSeat>;

/** `Member` says what each field is. */
const SavedMember = z.strictObject({
  player: z.string(),
  id: z.int().nonnegative().optional(),
  nickname: z.string(),
  skin: z.number(),
  wins: z.int().nonnegative(),
});
export type SavedMember = z.infer<typeof SavedMember>;

const PrivateState = z.strictObject({
  terms: z.object({
    code: z.string(),
    bots: z.boolean(),
    roundSeconds: z.number().optional(),
    host: z.string().optional(),
  }),
  /** The player who is the host now, and the tick until which they are waited for. */
  host: z.string().optional(),
  hostUntilTick: z.int(),
  locked: z.boolean(),
  /** When the room closes, if it is empty then. */
  closeTick: z.int(),
});
export type PrivateState = z.infer<typeof PrivateState>;

const SavedRoom = z.strictObject({
  mode: z.enum(MODE_NAMES),
  game: z.strictObject({
    capacity: z.int().positive(),
    wallMaxMm: z.int().positive(),
    state: z.custom<SavedGame["state"]>(),
  }),
  seats: z.array(SavedSeat),
  runNumbers: z.array(z.int()),
  recordedTick: z.int(),
  private: z.strictObject({
    state: PrivateState,
    members: z.array(SavedMember),
    removed: z.array(z.tuple([z.string(), z.string()])),
  }).optional(),
});
export type SavedRoom = z.infer<typeof SavedRoom>;

const SavedRuns = z.strictObject({
  numbered: z.int(),
  /** The seats that wait to hear that their run is stored, oldest first. */
  waiting: z.array(z.strictObject({ player: z.string(), sequence: z.int() })),
});
export type SavedRuns = z.infer<typeof SavedRuns>;

const SavedChange = z.strictObject({
  change: z.strictObject({
    player: z.string(),
    nickname: z.string(),
    skin: z.number(),
    banned: z.boolean(),
    deleted: z.boolean().optional(),
  }),
  cursor: z.int(),
  ticksLeft: z.number(),
});

const SavedArena = z.strictObject({
  version: z.int(),
  rooms: z.array(SavedRoom),
  runs: SavedRuns,
  recentChanges: z.array(SavedChange),
  /** The codes of the private rooms that have just closed. */
  closed: z.array(z.string()),
  opened: z.int(),
  recording: z.boolean(),
});
export type SavedArena = z.infer<typeof SavedArena>;

/** Throws an error that says what does not fit. */
export function checkSave(saved: unknown): SavedArena {
  const version = (saved as Partial<SavedArena> | null)?.version;
  if (version !== SAVE_VERSION) {
    throw new Error(`Cannot load a save of version ${version}: this code has ${SAVE_VERSION}`);
  }
  const { data, error } = SavedArena.safeParse(saved);
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new Error(`Cannot load ${["save", ...path].join(".")}: ${message}`);
}
