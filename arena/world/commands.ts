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
    /** How many runs of this mode the player has finished before. */
    runs?: number;
    /** These two are as in the ticket, and change nothing in play. */
    newGuest?: boolean;
    addressTag?: number;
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
  | { kind: "leave"; id: number }
  /** A host starts a game that waits for that. */
  | { kind: "start"; id: number };

/** Every command but the steer, which is by far the most common. */
export type RareCommand = Exclude<Command, { kind: "steer" }>;

const KINDS: Record<RareCommand["kind"], number> = {
  join: 0,
  rejoin: 1,
  away: 2,
  restyle: 3,
  quit: 4,
  leave: 5,
  start: 6,
};
const KIND_COUNT = Object.keys(KINDS).length;

const NO_STEER = -1;

/**
 * The commands that wait for the next step. A command replaces a waiting one of the same kind for
 * the same id, so at most eight wait for each id, even in a long pause.
 */
export class Inbox {
  /** In the order of sending. */
  private readonly rare = new Map<number, RareCommand>();
  /** By id: `heading << 8 | flags`. Thousands come in a tick, too many to keep as objects. */
  private readonly steers: Int32Array;

  constructor(capacity: number) {
    this.steers = new Int32Array(capacity).fill(NO_STEER);
  }

  add(command: Command): void {
    const { steers } = this, { id } = command;
    if (command.kind === "steer") {
      steers[id] = (command.heading & 255) << 8 | command.flags;
      return;
    }
    // These let go of the buttons. Steers are applied last, so an earlier one must not hold them.
    const releases = command.kind === "away" || command.kind === "quit";
    if (releases && steers[id] !== NO_STEER) steers[id] &= ~255;
    const key = keyOf(command.kind, id);
    this.rare.delete(key);
    this.rare.set(key, command);
  }

  isJoining(id: number): boolean {
    return this.rare.has(keyOf("join", id));
  }

  /** Hands over every waiting command, and forgets them. */
  empty(
    apply: (command: RareCommand) => void,
    steer: (id: number, heading: number, flags: number) => void,
  ): void {
    const { rare, steers } = this;
    for (const command of rare.values()) apply(command);
    if (rare.size > 0) rare.clear();
    for (let id = 0; id < steers.length; id++) {
      if (steers[id] !== NO_STEER) steer(id, steers[id] >> 8, steers[id] & 255);
    }
    steers.fill(NO_STEER);
  }
}

function keyOf(kind: RareCommand["kind"], id: number): number {
  return id * KIND_COUNT + KINDS[kind];
}
