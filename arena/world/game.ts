import type { Bodies } from "./bodies.ts";
import type { Grid } from "./grid.ts";
import type { Parties } from "./parties.ts";
import type { Run, World } from "./world.ts";

/** A mode's rules, which move a world on. They never await, read a clock or call `Math.random`. */
export interface Game {
  /** Code outside the rules can read the world and send it commands, and nothing else. */
  readonly world: ReadonlyWorld & Pick<World, "send">;
  /** Whether someone who joined now would get a fair game. */
  readonly joinable: boolean;
  /** Whether nothing will happen until it is sent a `start`. */
  readonly waiting: boolean;
  /** Applies the commands that have been sent, and moves the world on by one tick. */
  step(): void;
  /** The holder's run so far, if one is under way. */
  liveRun(id: number): Run | undefined;
  /** The players who earned a win in the last step, for a private room's table. */
  winners(): number[];
}

export interface GameSettings {
  /** The most players and bots at once. */
  capacity: number;
  seed: number;
  /** Bots make the population up to this. */
  bots: number;
  areaPerSnakeM2: number;
  /** The widest that the wall can be. Unless given, that is what a full world needs. */
  wallMaxMm?: number;
  /** Nothing of a private game is stored, so feeding needs no guard. Its host starts any rounds. */
  private?: boolean;
}

/** An object's data without its methods, read-only all the way down. */
export type ReadonlyData<T> = T extends ArrayLike<infer Item>
  ? T extends string ? T : ArrayLike<ReadonlyData<Item>>
  : {
    readonly [Key in keyof T as T[Key] extends CallableFunction ? never : Key]: ReadonlyData<
      T[Key]
    >;
  };

/** `found` only holds the result of a search, so writing to it changes nothing in the world. */
export type ReadonlyGrid = Readonly<Pick<Grid, "search" | "found" | "cutShort">>;

export type ReadonlyBodies =
  & ReadonlyData<Bodies>
  & Pick<Bodies, "points" | "heading" | "read" | "readHead" | "trace" | "firstOf" | "apartMm">
  & Pick<Bodies, "findPieces" | "ownerOfFound" | "gapToFound">
  & { readonly grid: ReadonlyGrid };

export type ReadonlyWorld =
  & ReadonlyData<World>
  & Pick<World, "physique" | "freeId" | "lastHit" | "mayChangeParty">
  & { readonly bodies: ReadonlyBodies; readonly parties: Pick<Parties, "of"> };
