// The live top ten and the minimap, as changes from the board that the client already has.
//
//   row count (1 byte); a bit for each row that has another snake now (number)
//   each row: that id if so, the change in score (signed), x and y on the map (1 byte each)
//   a bit for each changed line of the crowd map (number); those lines (2 bytes each)
import { atMost, type Reader, type Writer } from "./bytes.ts";

export const BOARD_ROWS = 10;
export const CROWD_SIDE = 16;

export class Board {
  rows = 0;
  readonly ids = new Int32Array(BOARD_ROWS).fill(-1);
  readonly scores = new Int32Array(BOARD_ROWS);
  /** Heads on the map: 0 to 255 across the square that holds the wall. */
  readonly mapX = new Uint8Array(BOARD_ROWS);
  readonly mapY = new Uint8Array(BOARD_ROWS);
  /** The same square in cells: bit x of line y is set where heads crowd together. */
  readonly crowd = new Uint16Array(CROWD_SIDE);
}

/** A coordinate's place on the map. */
export function toMap(mm: number, wallRadiusMm: number): number {
  return Math.max(0, Math.min(255, 128 + Math.floor(mm * 128 / wallRadiusMm)));
}

export function writeBoard(out: Writer, before: Board, now: Board): void {
  let newIds = 0, newLines = 0;
  for (let row = 0; row < now.rows; row++) {
    if (row >= before.rows || before.ids[row] !== now.ids[row]) newIds |= 1 << row;
  }
  out.byte(now.rows);
  out.uint(newIds);
  for (let row = 0; row < now.rows; row++) {
    if (newIds & 1 << row) out.uint(now.ids[row]);
    out.int(now.scores[row] - (row < before.rows ? before.scores[row] : 0));
    out.byte(now.mapX[row]);
    out.byte(now.mapY[row]);
  }

  for (let y = 0; y < CROWD_SIDE; y++) if (before.crowd[y] !== now.crowd[y]) newLines |= 1 << y;
  out.uint(newLines);
  for (let y = 0; y < CROWD_SIDE; y++) {
    if (!(newLines & 1 << y)) continue;
    out.byte(now.crowd[y] & 255);
    out.byte(now.crowd[y] >> 8);
  }
}

/** Applies the changes to `board`. */
export function readBoard(reader: Reader, board: Board): void {
  const rows = atMost(reader.byte(), BOARD_ROWS, "rows"), newIds = reader.uint();
  for (let row = 0; row < rows; row++) {
    if (newIds & 1 << row) board.ids[row] = reader.uint();
    board.scores[row] = reader.int() + (row < board.rows ? board.scores[row] : 0);
    board.mapX[row] = reader.byte();
    board.mapY[row] = reader.byte();
  }
  board.rows = rows;

  const newLines = reader.uint();
  for (let y = 0; y < CROWD_SIDE; y++) {
    if (newLines & 1 << y) board.crowd[y] = reader.byte() | reader.byte() << 8;
  }
}
