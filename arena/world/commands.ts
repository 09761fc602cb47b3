// All that can reach a world from outside. A world is a function of its settings, its seed, and
// the commands that it was sent before each step.

/** Plain data, which survives JSON. `id` is the snake's id, which a player keeps until they go. */
export type Command =
  /**
   * Gives a player the id that `freeId` named, and then a snake. `key` is the same each time that
   * one player joins. If they have not `asked` to play, the run counts only from their first steer.
   */
  | {
    kind: "join";
    id: number;
    key: string;
    nickname: string;
    skin: number;
    party?: string;
    asked: boolean;
  }
  /** The player has come again with a new ticket. If they are dead, they get a new snake. */
  | { kind: "rejoin"; id: number; party?: string; asked: boolean }
  | { kind: "steer"; id: number; heading: number; flags: number }
  /** An away player's snake is steered for them, gains nothing, and does not respawn. */
  | { kind: "away"; id: number; away: boolean }
  | { kind: "restyle"; id: number; nickname: string; skin: number }
  /** The player chose to go. Their run ends now, but a snake that could be killed lingers. */
  | { kind: "quit"; id: number }
  /** Ends the run and the snake at once, and frees the id. */
  | { kind: "leave"; id: number };

const KINDS: Record<Command["kind"], number> = {
  join: 0,
  rejoin: 1,
  steer: 2,
  away: 3,
  restyle: 4,
  quit: 5,
  leave: 6,
};
const KIND_COUNT = Object.keys(KINDS).length;

/**
 * The commands that wait for the next step, in the order of sending. A command replaces a waiting
 * one of the same kind for the same id, so at most seven wait for each id, even in a long pause.
 */
export class Inbox {
  private readonly waiting = new Map<number, Command>();

  add(command: Command): void {
    const key = keyOf(command.kind, command.id);
    this.waiting.delete(key);
    this.waiting.set(key, command);
  }

  has(kind: Command["kind"], id: number): boolean {
    return this.waiting.has(keyOf(kind, id));
  }

  /** Hands over every waiting command, and forgets them. */
  empty(apply: (command: Command) => void): void {
    for (const command of this.waiting.values()) apply(command);
    this.waiting.clear();
  }
}

function keyOf(kind: Command["kind"], id: number): number {
  return id * KIND_COUNT + KINDS[kind];
}
