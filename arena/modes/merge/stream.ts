// Writes the records that protocol/modes/merge/records.ts lays out and its mirror.ts reads.
import type { Writer } from "../../../protocol/wire/bytes.ts";
import { levelOf } from "../../../protocol/modes/merge/chain.ts";
import {
  FOOD,
  FOOD_GONE,
  FOOD_LEAVE,
  FOOD_PITCH_MM,
  KNOWN_FOOD_MAX,
  RESULT_ROWS,
  RESULTS,
  ROUND,
} from "../../../protocol/modes/merge/records.ts";
import { distanceMm } from "../../world/bodies.ts";
import type { Merge } from "./merge.ts";
import { NEVER } from "../../world/world.ts";
import type { Introductions } from "../../stream/introductions.ts";
import type { ModeStream } from "../../stream/snapshots.ts";
import { View } from "../../stream/view.ts";
import { KnownSet, slotCount, type Viewer } from "../../stream/viewer.ts";

export class MergeStream implements ModeStream {
  private readonly view: View;
  /** By slot. */
  private readonly knownFood: KnownSet[];

  constructor(private readonly game: Merge) {
    const { food, world } = game, { x, y } = world.bodies;
    this.knownFood = KnownSet.many(slotCount(world), KNOWN_FOOD_MAX);
    this.view = new View(world, {
      grid: food.grid,
      capacity: food.capacity,
      points: () => 1,
      distanceMm: (id, followed) => distanceMm(food.x[id] - x[followed], food.y[id] - y[followed]),
    });
  }

  write(out: Writer, viewer: Viewer, looking: boolean, introductions: Introductions): void {
    const known = this.knownFood[viewer.slot], { food, round } = this.game;
    if (viewer.tick === NEVER) known.count = 0;
    if (food.lastGoneTick > viewer.tick) this.writeGone(out, known, viewer.tick);
    if (looking) this.writeView(out, known, viewer);
    if (round.changedTick > viewer.tick) this.writeRound(out, viewer, introductions);
  }

  restate(out: Writer, viewer: Viewer, introductions: Introductions): void {
    const { ids, count } = this.knownFood[viewer.slot];
    for (let i = 0; i < count; i++) this.writeFood(out, ids[i]);
    this.writeRound(out, viewer, introductions);
  }

  private writeRound(out: Writer, viewer: Viewer, introductions: Introductions): void {
    const { round } = this.game;
    if (round.phase === "playing") ROUND.write(out, round.untilTick, round.multiplier);
    else if (round.phase === "results") this.writeResults(out, viewer, introductions);
  }

  private writeGone(out: Writer, known: KnownSet, sinceTick: number): void {
    const { count, ids } = known, { goneTick } = this.game.food;
    let kept = 0;
    // Usually none of it has gone, and then nothing needs to be moved.
    while (kept < count && goneTick[ids[kept]] <= sinceTick) kept++;
    for (let i = kept; i < count; i++) {
      if (goneTick[ids[i]] > sinceTick) FOOD_GONE.write(out, ids[i]);
      else ids[kept++] = ids[i];
    }
    known.count = kept;
  }

  private writeView(out: Writer, known: KnownSet, viewer: Viewer): void {
    const { view } = this;
    view.look(viewer, known);
    for (let i = 0; i < view.leavingCount; i++) FOOD_LEAVE.write(out, view.leaving[i]);
    for (let i = 0; i < view.enteringCount; i++) this.writeFood(out, view.entering[i]);
  }

  private writeFood(out: Writer, id: number): void {
    const { value, x, y } = this.game.food;
    FOOD.write(out, id, levelOf(value[id]));
    out.int(x[id] / FOOD_PITCH_MM);
    out.int(y[id] / FOOD_PITCH_MM);
  }

  private writeResults(out: Writer, viewer: Viewer, introductions: Introductions): void {
    const { finalScore, order, place, untilTick } = this.game.round;
    const rows = order.slice(0, RESULT_ROWS);
    for (const id of rows) introductions.introduce(out, viewer, id);
    RESULTS.write(out, untilTick, place[viewer.follows], order.length, rows.length);
    for (const id of rows) {
      out.uint(place[id]);
      out.uint(id);
      out.uint(finalScore[id]);
    }
  }
}
