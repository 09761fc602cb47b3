const CELL_M = 8;
export const END = -1;

/**
 * A spatial hash of snakes. Each cell is a chain of visits: a head opens one as it comes in and the
 * tail closes it as it goes out, so a body that crosses a cell twice is in its chain twice.
 */
export class Cells {
  readonly columns: number;
  /** By cell: the start of its chain. */
  readonly first: Int32Array;
  /** By visit. */
  readonly next: number[] = [];
  readonly visitor: number[] = [];
  private spare = END;

  /** Covers `reachM` each way from the origin. */
  constructor(private readonly reachM: number) {
    this.columns = Math.ceil(2 * reachM / CELL_M);
    this.first = new Int32Array(this.columns ** 2).fill(END);
  }

  /** The column of an x or the row of a y. Beyond the edge, it is the outermost. */
  line(metres: number): number {
    return Math.max(0, Math.min(this.columns - 1, (metres + this.reachM) / CELL_M | 0));
  }

  at(x: number, y: number): number {
    return this.line(y) * this.columns + this.line(x);
  }

  open(cell: number, id: number): void {
    let visit = this.spare;
    if (visit === END) visit = this.next.length;
    else this.spare = this.next[visit];
    this.visitor[visit] = id;
    this.next[visit] = this.first[cell];
    this.first[cell] = visit;
  }

  close(cell: number, id: number): void {
    const { first, next, visitor } = this;
    let before = END, visit = first[cell];
    for (; visitor[visit] !== id; before = visit, visit = next[visit]) {
      if (visit === END) throw new Error(`Cannot take snake ${id} from cell ${cell}: not there`);
    }
    if (before === END) first[cell] = next[visit];
    else next[before] = next[visit];
    next[visit] = this.spare;
    this.spare = visit;
  }
}
