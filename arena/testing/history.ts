// A seeded history of commands for a game of any mode, and a hash of where it has led.
import { createHash } from "node:crypto";
import { deserialize } from "node:v8";
import { roomKinds } from "../modes/list.ts";
import { Random } from "../world/random.ts";
import { saveGame } from "../world/save.ts";
import { wanderer } from "../world/testing/scene.ts";

/** So crowded that snakes often die, and with rounds so short that Merge shows its results. */
export const CROWDED = {
  seatsMax: 30,
  bots: 24,
  areaPerSnakeM2: 60,
  startLengthsMm: [2000, 2000, 30_000],
  roundSeconds: 15,
};

export function open(mode, seed, saved, settings = {}) {
  const kind = roomKinds({ ...CROWDED, ...settings }).find((kind) => kind.mode === mode);
  return kind.open(seed, saved).game;
}

/**
 * Plays a new game, with players who come, steer, drop out, rename themselves and go. Returns the
 * commands of each tick. `each(game, tick)` is called when they have been sent, before the step.
 */
export function play(mode, seed, ticks, each = () => {}) {
  const game = open(mode, seed), random = new Random(seed), players = new Map(), log = [];
  for (let tick = 0; tick < ticks; tick++) {
    const commands = log[tick] = [];
    const send = (command) => game.world.send(commands[commands.length] = command);
    const party = random.pick([undefined, "red", "blue"]), asked = random.below(4) > 0;
    const looks = { nickname: `Змійка ${tick}`, skin: tick };
    if (players.size < 16 && random.below(5) === 0) {
      const id = game.world.freeId();
      send({ kind: "join", id, key: `player ${random.below(40)}`, ...looks, party, asked });
      players.set(id, wanderer(seed + tick));
    }
    for (const [id, next] of players) {
      const fate = random.below(600);
      if (fate < 2) {
        send({ kind: fate === 0 ? "quit" : "leave", id });
        players.delete(id);
      } else if (fate < 12) send({ kind: "away", id, away: fate < 5 });
      else if (fate < 14) send({ kind: "restyle", id, ...looks });
      else if (fate < 16) send({ kind: "rejoin", id, party, asked });
      else if (fate < 300) send({ kind: "steer", id, ...next() });
    }
    each(game, tick);
    game.step();
  }
  return { game, log };
}

/** Takes the step that a game was saved before, and then one for each list of commands. */
export function playOn(game, log) {
  game.step();
  for (const commands of log) {
    for (const command of commands) game.world.send(command);
    game.step();
  }
  return game;
}

/** Of everything that a save holds. */
export function hashOf(game) {
  const listed = (_, value) =>
    value instanceof Map || ArrayBuffer.isView(value) ? [...value] : value;
  return createHash("sha1").update(JSON.stringify(saveGame(game), listed)).digest("hex");
}

// As a program, it loads the game in one file, plays on with the commands in another, and prints
// the hash.
if (import.meta.main) {
  const [mode, savePath, logPath] = Deno.args;
  const game = open(mode, 0, deserialize(await Deno.readFile(savePath)));
  console.log(hashOf(playOn(game, JSON.parse(await Deno.readTextFile(logPath)))));
}
