// A scripted player of any mode. Like a real one, it reaches its world only by commands.
import { Random } from "../../../arena/world/random.ts";
import { Life, type Run, type World } from "../../../arena/world/world.ts";
import { RESPAWN } from "../../../protocol/input.ts";
import { TICK_MS } from "../../../protocol/motion/motion.ts";

/**
 * A way to play. It is called for each new snake, and what it returns is called in each tick of
 * that snake's life. In the world that it is given, `steer` sends a command and `random` is the
 * player's own, so a bot's tactics can serve as a script.
 */
export type Script = (world: World, id: number) => () => void;

export interface PlayerOptions {
  /** From deciding on an input until the arena has it. */
  lagMs?: number;
  /** It asks for no new snake after this many runs. */
  runsMax?: number;
  party?: string;
  /** How many runs it has had before it joins. Unless given, it is no newcomer. */
  runs?: number;
}

export class Player {
  readonly id: number;
  /** Its finished runs, oldest first. */
  readonly runs: Run[] = [];
  private readonly view: World;
  private readonly inFlight: { dueTick: number; heading: number; flags: number }[] = [];
  private decide?: () => void;

  /** Joins with the next step. `key` tells players apart, and `seed` gives its own chances. */
  constructor(
    private readonly world: World,
    key: string,
    private readonly script: Script,
    seed: number,
    private readonly options: PlayerOptions = {},
  ) {
    const id = this.id = world.freeId(), lagTicks = Math.round((options.lagMs ?? 0) / TICK_MS);
    const { party, runs } = options;
    world.send({ kind: "join", id, key, nickname: key, skin: 0, party, runs, asked: true });
    const steer = (_: number, heading: number, flags: number): void => {
      this.inFlight.push({ dueTick: world.tick + lagTicks, heading, flags });
    };
    const random = new Random(seed * 1009 + id + 1);
    this.view = Object.create(world, { steer: { value: steer }, random: { value: random } });
  }

  get done(): boolean {
    return this.runs.length >= (this.options.runsMax ?? Infinity);
  }

  /** Call after each step. */
  act(): void {
    const { id, inFlight, world } = this;
    for (const run of world.finished) if (run.id === id) this.runs.push(run);
    if (world.life[id] === Life.alive) (this.decide ??= this.script(this.view, id))();
    else if (world.life[id] === Life.dead) {
      this.decide = undefined;
      inFlight.length = 0;
      if (!this.done) world.send({ kind: "steer", id, heading: 0, flags: RESPAWN });
    }
    while (inFlight.length > 0 && inFlight[0].dueTick <= world.tick) {
      const { heading, flags } = inFlight.shift()!;
      world.send({ kind: "steer", id, heading, flags });
    }
  }
}

/** Steps a game with its players for `ticks`, or until `stop` says so. */
export function play(
  game: { step(): void },
  players: readonly Player[],
  ticks: number,
  stop?: () => boolean,
): void {
  for (let tick = 0; tick < ticks && !stop?.(); tick++) {
    game.step();
    for (const player of players) player.act();
  }
}
