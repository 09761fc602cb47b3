import { atMost, MalformedMessage, type Reader } from "../../wire/bytes.ts";
import type { Mirror, ModeMirror, Profile } from "../../mirror.ts";
import {
  FOOD,
  FOOD_GONE,
  FOOD_LEAVE,
  FOOD_PITCH_MM,
  KNOWN_FOOD_MAX,
  RESULT_ROWS,
  RESULTS,
  ROUND,
} from "./records.ts";

/** The greatest whose value is a safe whole number. */
const LEVEL_MAX = 52;

export interface KnownFood {
  x: number;
  y: number;
  value: number;
  /** Of the snapshot that brought it. */
  tick: number;
}

export interface Results {
  phase: "results";
  nextAtTick: number;
  /** The client's. Equal totals share a place. */
  place: number;
  entrants: number;
  rows: { place: number; profile: Profile; total: number }[];
}

export type Round = { phase: "playing"; endsAtTick: number; multiplier: number } | Results;

/** Merge's part of a mirror: the food in view, and the round. Give it to `new Mirror`. */
export class MergeMirror implements ModeMirror {
  readonly food = new Map<number, KnownFood>();
  /** A new object at each change. Absent until the first snapshot. */
  round: Round | undefined;
  /** Hears of food as it is eaten, and not of food that only leaves the view. */
  onFoodGone: ((food: KnownFood) => void) | undefined;

  reset(): void {
    this.food.clear();
  }

  applyRecord(tag: number, reader: Reader, mirror: Mirror): boolean {
    switch (tag) {
      case FOOD.tag: {
        const [id, level] = FOOD.read(reader);
        if (this.food.has(id) || this.food.size === KNOWN_FOOD_MAX) {
          throw new MalformedMessage(`Cannot add food ${id} to ${this.food.size} known`);
        }
        const x = reader.int() * FOOD_PITCH_MM, y = reader.int() * FOOD_PITCH_MM;
        this.food.set(id, {
          x,
          y,
          value: 2 ** atMost(level, LEVEL_MAX, "a level"),
          tick: mirror.tick,
        });
        return true;
      }
      case FOOD_LEAVE.tag:
        this.take(FOOD_LEAVE.read(reader)[0]);
        return true;
      case FOOD_GONE.tag: {
        const food = this.take(FOOD_GONE.read(reader)[0]);
        this.onFoodGone?.(food);
        return true;
      }
      case ROUND.tag: {
        const [endsAtTick, multiplier] = ROUND.read(reader);
        this.round = { phase: "playing", endsAtTick, multiplier };
        return true;
      }
      case RESULTS.tag: {
        const [nextAtTick, place, entrants, length] = RESULTS.read(reader);
        const rows = Array.from({ length: atMost(length, RESULT_ROWS, "results") }, () => ({
          place: reader.uint(),
          profile: mirror.profile(reader.uint()),
          total: reader.uint(),
        }));
        this.round = { phase: "results", nextAtTick, place, entrants, rows };
        return true;
      }
      default:
        return false;
    }
  }

  private take(id: number): KnownFood {
    const food = this.food.get(id);
    if (!food) throw new MalformedMessage(`Cannot remove food ${id}, which is not known`);
    this.food.delete(id);
    return food;
  }
}
