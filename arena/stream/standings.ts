import { Board, BOARD_ROWS, CROWD_SIDE, toMap } from "../../protocol/wire/board.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { Life } from "../world/world.ts";

/**
 * A cell of the minimap lights up at this many times the average of heads, and stays lit down to the
 * average. With one mark for both, an even crowd would flicker, and be sent again every second.
 */
const CROWDED_FROM = 1.3;

/** The living snakes in order of score, and the minimap, as of the last `update`. */
export class Standings {
  /** Counts updates. `before` is the board of the version before this one. */
  version = 0;
  tick = 0;
  board = new Board();
  before = new Board();
  population = 0;
  /** By id, from 1. It is 0 for those who were not alive. */
  readonly rank: Int32Array;
  /** Pairs of an id and its score with the bits flipped, which sort natively as 64-bit numbers. */
  private readonly pairs: Int32Array;
  private readonly heads = new Int32Array(CROWD_SIDE * CROWD_SIDE);

  constructor(private readonly world: ReadonlyWorld) {
    this.rank = new Int32Array(world.capacity);
    this.pairs = new Int32Array(2 * world.capacity);
  }

  update(): void {
    const board = this.before;
    this.before = this.board;
    this.board = board;
    this.version++;
    this.tick = this.world.tick;
    this.rankSnakes();
    this.mapCrowd();
  }

  isLeader(id: number): boolean {
    return this.rank[id] > 0 && this.rank[id] <= BOARD_ROWS;
  }

  private rankSnakes(): void {
    const { board, pairs } = this, { bodies, idLimit, life, score, wall } = this.world;
    let count = 0;
    for (let id = 0; id < idLimit; id++) {
      if (life[id] !== Life.alive) continue;
      pairs[2 * count] = id;
      pairs[2 * count++ + 1] = ~score[id];
    }
    new BigUint64Array(pairs.buffer, 0, count).sort();
    this.population = count;
    this.rank.fill(0);
    board.rows = Math.min(count, BOARD_ROWS);
    for (let row = 0; row < count; row++) {
      const id = pairs[2 * row];
      this.rank[id] = row + 1;
      if (row >= BOARD_ROWS) continue;
      board.ids[row] = id;
      board.scores[row] = score[id];
      board.mapX[row] = toMap(bodies.x[id], wall.radiusMm);
      board.mapY[row] = toMap(bodies.y[id], wall.radiusMm);
    }
  }

  private mapCrowd(): void {
    const { heads, board: { crowd } } = this, { bodies, idLimit, life, wall } = this.world;
    heads.fill(0);
    for (let id = 0; id < idLimit; id++) {
      if (life[id] !== Life.alive) continue;
      const column = toMap(bodies.x[id], wall.radiusMm) * CROWD_SIDE >> 8;
      heads[(toMap(bodies.y[id], wall.radiusMm) * CROWD_SIDE >> 8) * CROWD_SIDE + column]++;
    }
    // The wall's circle covers a quarter of pi of the square.
    const average = this.population / (heads.length * Math.PI / 4);
    crowd.fill(0);
    for (let cell = 0; cell < heads.length; cell++) {
      const line = cell / CROWD_SIDE | 0, bit = 1 << cell % CROWD_SIDE;
      const mark = this.before.crowd[line] & bit ? average : CROWDED_FROM * average;
      if (heads[cell] > mark) crowd[line] |= bit;
    }
  }
}
