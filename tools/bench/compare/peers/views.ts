import { END } from "./cells.ts";
import type { Game } from "./game.ts";

const IN_VIEW = 15;
/** So that a count fits in a byte. Any more are left out of the view. */
const KNOWN_MAX = 255;

/** A list that is refilled without making garbage. */
export class Ids {
  readonly ids = new Uint16Array(KNOWN_MAX);
  count = 0;

  add(id: number): void {
    this.ids[this.count++] = id;
  }
}

/** What each player knows: the snakes in the cells under a square round its head. */
export class Views {
  // These four tell of the last `look`, whoever's it was.
  readonly seen = new Ids();
  readonly entered = new Ids();
  readonly left = new Ids();
  /** Known before and seen now, but in a new life. */
  readonly reborn = new Ids();
  /** Half of the square's side. */
  private reachM = 0;
  private readonly known: Ids[];
  private readonly lookedAtTick: Int32Array;
  /** By id: the number of the last scan that saw it, and of the last whose viewer knew it. */
  private readonly seenIn: Int32Array;
  private readonly knownIn: Int32Array;
  private scans = 0;

  /** Sizes the square to show 15 snakes on average, as the game stands. */
  constructor(private readonly game: Game) {
    const { players } = game;
    this.known = Array.from({ length: players }, () => new Ids());
    this.lookedAtTick = new Int32Array(players);
    this.seenIn = new Int32Array(players);
    this.knownIn = new Int32Array(players);
    for (let strideM = 32; strideM > 0.01; strideM /= 2) {
      this.reachM += strideM;
      let seen = 0;
      for (let id = 0; id < players; id++, seen += this.seen.count) this.scan(id);
      if (seen > IN_VIEW * players) this.reachM -= strideM;
    }
  }

  /** Brings what `viewer` knows up to date. */
  look(viewer: number): void {
    this.scan(viewer);
    const { seen, entered, left, reborn, seenIn, knownIn, scans, game } = this;
    const known = this.known[viewer], sinceTick = this.lookedAtTick[viewer];
    entered.count = left.count = reborn.count = 0;
    for (let i = 0; i < known.count; i++) {
      const id = known.ids[i];
      knownIn[id] = scans;
      if (seenIn[id] !== scans) left.add(id);
    }
    known.count = 0;
    for (let i = 0; i < seen.count; i++) {
      const id = seen.ids[i];
      known.add(id);
      if (knownIn[id] !== scans) entered.add(id);
      else if (game.bornAtTick[id] > sinceTick) reborn.add(id);
    }
    this.lookedAtTick[viewer] = game.tick;
  }

  private scan(viewer: number): void {
    const { seen, seenIn, reachM, game } = this, scan = ++this.scans;
    const { cells } = game.bodies, { first, next, visitor, columns } = cells;
    const x = game.x[viewer], y = game.y[viewer];
    const west = cells.line(x - reachM), east = cells.line(x + reachM);
    seen.count = 0;
    seen.add(viewer);
    seenIn[viewer] = scan;
    for (let row = cells.line(y - reachM), last = cells.line(y + reachM); row <= last; row++) {
      for (let cell = row * columns + west; cell <= row * columns + east; cell++) {
        for (let visit = first[cell]; visit !== END; visit = next[visit]) {
          const id = visitor[visit];
          if (seenIn[id] === scan || seen.count === KNOWN_MAX) continue;
          seenIn[id] = scan;
          seen.add(id);
        }
      }
    }
  }
}
