// Saves a game as plain data, and loads it again.
//
// Saving walks the fields of the game and of every class instance that it holds, so a new field is
// saved without anyone having to remember it. A class lists what to leave out in a static
// `unsaved`: settings, which the loading process supplies, and scratch space. State must live in
// ordinary fields, since the walk cannot see into a closure, a module's variable or a `#private`
// field.
import { wallMaxFor } from "./breathing.ts";
import type { Game, GameSettings } from "./game.ts";

/** For a class that keeps its state in a pool, where most of the memory is not worth saving. */
export interface Packs<Packed> {
  /** Plain data that stands for the class's `unsaved` state. */
  pack(): Packed;
  /** Called on a new instance, once its saved fields have been loaded. */
  unpack(packed: Packed): void;
}

export interface SavedGame {
  capacity: number;
  wallMaxMm: number;
  state: Saved;
}

type NumberArray = Uint8Array | Uint16Array | Int32Array | Float64Array;

type Saved =
  | { type: "instance"; fields: Record<string, Saved>; packed?: Saved }
  /**
   * A typed array. Its values from the end of `start` up to `length` are all the last of `start`.
   */
  | { type: "numbers"; length: number; start: NumberArray }
  | { type: "data"; value: unknown };

type Instance = Record<string, unknown> & Partial<Packs<unknown>>;

/** Call between steps. The result shares nothing with the game. */
export function saveGame(game: Game): SavedGame {
  const { capacity, wallMaxMm } = game.world;
  return { capacity, wallMaxMm, state: save(game, "game", new Set([game])) };
}

/**
 * Makes a game: a new one, or one that goes on from a save under the present settings. A loaded
 * game keeps room for all its snakes and for its wall, even if the settings now ask for less.
 */
export function openGame<Settings extends GameSettings, Opened extends Game>(
  Rules: new (settings: Settings) => Opened,
  settings: Settings,
  saved?: SavedGame,
): Opened {
  if (!saved) return new Rules(settings);
  const { capacity, wallMaxMm, state } = saved;
  checkFit(state, saveGame(new Rules({ ...settings, capacity, wallMaxMm })).state, "game");
  const roomy = { ...settings, capacity: Math.max(settings.capacity, capacity) };
  const game = new Rules({ ...roomy, wallMaxMm: Math.max(wallMaxFor(roomy), wallMaxMm) });
  load(game, state);
  return game;
}

/** An instance or typed array that several fields share is saved under the first to be `seen`. */
function save(value: unknown, path: string, seen: Set<unknown>): Saved {
  if (isNumberArray(value)) {
    let end = value.length;
    while (end > 1 && value[end - 2] === value[end - 1]) end--;
    return { type: "numbers", length: value.length, start: value.slice(0, end) };
  }
  if (!isInstance(value)) return { type: "data", value: copy(value, path) };

  const { unsaved = [] } = value.constructor as { unsaved?: string[] };
  const kept = Object.entries(value).filter(([name, field]) => {
    if (unsaved.includes(name) || seen.has(field)) return false;
    if (isInstance(field) || isNumberArray(field)) seen.add(field);
    return true;
  });
  const fields = Object.fromEntries(
    kept.map(([name, field]) => [name, save(field, `${path}.${name}`, seen)]),
  );
  return { type: "instance", fields, packed: value.pack && { type: "data", value: value.pack() } };
}

/** Instances and typed arrays are filled in place, since others may hold them. */
function load(target: unknown, saved: Saved): unknown {
  if (saved.type === "data") return copy(saved.value, "a save");
  if (saved.type === "numbers") {
    const numbers = target as NumberArray, { start, length } = saved;
    numbers.set(start.subarray(0, numbers.length));
    return numbers.fill(start[start.length - 1], start.length, length);
  }
  const instance = target as Instance;
  for (const [name, field] of Object.entries(saved.fields)) {
    instance[name] = load(instance[name], field);
  }
  if (saved.packed) instance.unpack!(load(undefined, saved.packed));
  return instance;
}

/** Throws unless `saved` has the same fields, of the same types and lengths, as `wanted`. */
function checkFit(saved: Saved | undefined, wanted: Saved | undefined, path: string): void {
  if (describe(saved) !== describe(wanted)) {
    throw new Error(
      `Cannot load ${path}: the save has ${describe(saved)}, and this code has ${describe(wanted)}`,
    );
  }
  if (saved?.type !== "instance" || wanted?.type !== "instance") return;
  for (const name in { ...wanted.fields, ...saved.fields }) {
    checkFit(saved.fields[name], wanted.fields[name], `${path}.${name}`);
  }
  checkFit(saved.packed, wanted.packed, `${path}.pack()`);
}

function describe(saved: Saved | undefined): string {
  if (!saved) return "nothing";
  if (saved.type === "instance") return "an instance";
  if (saved.type === "numbers") return `${typeOf(saved.start)}(${saved.length})`;
  return typeOf(saved.value);
}

function typeOf(value: unknown): string {
  if (!isPlainObject(value)) return Object.prototype.toString.call(value).slice(8, -1);
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${typeOf(field)}`);
  return `{ ${fields.sort().join(", ")} }`;
}

/** Unlike `structuredClone`, it refuses an instance rather than dropping its class. */
function copy(value: unknown, path: string): unknown {
  if (Object(value) !== value) return value;
  if (isNumberArray(value)) return value.slice();
  if (Array.isArray(value)) return Array.from(value, (item) => copy(item, path));
  if (value instanceof Map) return new Map(copy([...value], path) as [unknown, unknown][]);
  if (isPlainObject(value)) {
    const fields = { ...value };
    for (const name in fields) fields[name] = copy(fields[name], path);
    return fields;
  }
  throw new TypeError(
    `Cannot save the ${
      value!.constructor.name
    } in ${path}: make it plain data, or list it as unsaved`,
  );
}

function isNumberArray(value: unknown): value is NumberArray {
  return ArrayBuffer.isView(value);
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return value instanceof Object && Object.getPrototypeOf(value) === Object.prototype;
}

/** An instance of one of the game's own classes. Built-in ones, such as Set, have another tag. */
function isInstance(value: unknown): value is Instance {
  return Object.prototype.toString.call(value) === "[object Object]" && !isPlainObject(value);
}
