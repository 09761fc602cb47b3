// Writes the snapshots that protocol/wire/snapshot.ts lays out and protocol/mirror.ts reads.
import { Board, toMap, writeBoard } from "../../protocol/wire/board.ts";
import type { Writer } from "../../protocol/wire/bytes.ts";
import { TICK_HZ } from "../../protocol/motion/motion.ts";
import {
  AWAY,
  BOARD,
  CHANGE,
  END,
  ENTER,
  FRIEND,
  GAUGES,
  type Header,
  KNOWN_SNAKES_MAX,
  LEAVE,
  RECORDING,
  RUN_OUTCOME_TAG,
  RUN_OVER,
  RUN_STORED,
  SCORE,
  SNAPSHOT_TICKS_MAX,
  WALL,
  writeHeader,
} from "../../protocol/wire/snapshot.ts";
import { writeSteps } from "../../protocol/wire/steps.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { Standings } from "./standings.ts";
import { Life, NEVER } from "../world/world.ts";
import { FarEnds } from "./far_ends.ts";
import { Introductions } from "./introductions.ts";
import { Paths } from "./paths.ts";
import { View, visibleSnakes } from "./view.ts";
import { KnownSet, type News, slotCount, Viewer } from "./viewer.ts";

/** A view is searched this often. The 3.5 m from its edge to the screen's covers the wait. */
export const LOOK_TICKS = 6;

/** In a large arena, each new board goes out over this many ticks, so that no tick is long. */
const BOARD_SPREAD_TICKS = 24;

/** Above the worst case, which a test works out from the other limits. */
export const SNAPSHOT_BYTES_MAX = 65_535;

/** Writes the records that only one mode has. */
export interface ModeStream {
  /**
   * `viewer.tick` is that of its last snapshot, or NEVER in a reset. `looking` is when to search.
   */
  write(out: Writer, viewer: Viewer, looking: boolean, introductions: Introductions): void;
  /** Writes again all that the viewer knows, for `Snapshots.restate`. */
  restate(out: Writer, viewer: Viewer, introductions: Introductions): void;
}

const EMPTY_BOARD = new Board();

/** Tells one world to its viewers. Nothing here changes the world. */
export class Snapshots {
  readonly standings: Standings;
  /**
   * By slot. They are made together so that they lie together in memory, which halves their cost.
   */
  readonly viewers: Viewer[];
  /** The watchers that are not in use. */
  private readonly idleWatchers: Set<Viewer>;
  private readonly view: View;
  private readonly introductions: Introductions;
  private readonly farEnds: FarEnds;
  private readonly paths: Paths;
  private readonly header: Header = { ticks: 0, tick: 0, ackSequence: 0, ackAge: 0 };

  constructor(private readonly world: ReadonlyWorld, private readonly mode?: ModeStream) {
    this.standings = new Standings(world);
    this.standings.update();
    this.viewers = KnownSet.many(slotCount(world), KNOWN_SNAKES_MAX)
      .map((snakes, slot) => new Viewer(slot, 0, snakes));
    this.idleWatchers = new Set(this.viewers.slice(world.capacity));
    this.view = new View(world, visibleSnakes(world));
    this.paths = new Paths(world.bodies);
    this.introductions = new Introductions(world);
    this.farEnds = new FarEnds(world, this.standings);
  }

  /** The viewer for a new connection of the player who holds `id`. It replaces their last one. */
  open(id: number): Viewer {
    return this.begin(this.viewers[id], id);
  }

  /** A new viewer that follows `id` without holding it, unless WATCHERS_MAX are watching. */
  watch(id: number): Viewer | undefined {
    const [watcher] = this.idleWatchers;
    if (!watcher) return;
    this.begin(watcher, id);
    this.idleWatchers.delete(watcher);
    return watcher;
  }

  /** Gives back a viewer that came from `watch`. Uncleared, it would keep a recording alive. */
  stopWatching(watcher: Viewer): void {
    watcher.restart(0);
    this.idleWatchers.add(watcher);
  }

  /**
   * Turns a viewer to another id. Its next snapshot is a reset, but it keeps the names it knows.
   */
  follow(viewer: Viewer, id: number): void {
    const { news } = viewer, { capacity, life } = this.world;
    if (life[id] === undefined) throw new RangeError(`Cannot follow id ${id} of ${capacity}`);
    viewer.restart(id);
    viewer.news = news;
    this.farEnds.skipVictims(viewer);
  }

  /** Call after each step, before any `write`. */
  prepare(): void {
    this.farEnds.note();
    if (this.world.tick % TICK_HZ === 1) this.standings.update();
  }

  /** Writes all that has happened since the viewer's last snapshot. At most once a tick. */
  write(out: Writer, viewer: Viewer): void {
    const { world, header } = this, id = viewer.follows, start = out.at;
    const reset = world.tick - viewer.tick > SNAPSHOT_TICKS_MAX;
    if (reset) {
      viewer.snakes.count = 0;
      viewer.tick = viewer.lookTick = NEVER;
      viewer.boardVersion = -1;
    }
    header.ticks = reset ? 0 : world.tick - viewer.tick;
    header.tick = world.tick;
    // In a paused world, an input waits for a step that has not come yet.
    const applied = viewer.ackTick <= world.tick;
    header.ackSequence = applied ? viewer.ackSequence : -1;
    header.ackAge = world.tick - viewer.ackTick;
    writeHeader(out, header);
    if (applied) viewer.ackSequence = -1;

    writeSteps(out, world.recentSteps, viewer.snakes.ids, viewer.snakes.count, header.ticks);
    if (reset) this.writeMissedEnd(out, viewer);
    this.writeFarEnds(out, viewer);
    this.writeChanges(out, viewer);
    const due = world.tick >= viewer.lookTick || world.bornTick[id] > viewer.tick;
    // Someone who has had no snake yet has no place to look from.
    const looking = due && (world.life[id] === Life.alive || world.endTick[id] !== NEVER);
    if (looking) this.writeView(out, viewer);
    this.mode?.write(out, viewer, looking, this.introductions);
    if (world.wallTick > viewer.tick) WALL.write(out, world.wall.radiusMm, world.wall.targetMm);
    const boardTick = this.standings.tick + (viewer.slot >> 6) % BOARD_SPREAD_TICKS;
    const boardDue = reset || world.tick >= boardTick;
    if (boardDue && viewer.boardVersion !== this.standings.version) this.writeNewBoard(out, viewer);
    this.writeFigures(out, viewer);
    if (viewer.news) this.writeNews(out, viewer.news, start);
    viewer.news = undefined;
    viewer.tick = world.tick;
  }

  /**
   * Call right after `write`. It writes a reset that says again all that the viewer knows, so that
   * the snapshots which follow can be read with it by a new mirror, or without it by the old one.
   */
  restate(out: Writer, viewer: Viewer): void {
    const { introductions, standings, world } = this, { ids, count } = viewer.snakes;
    introductions.forget(viewer);
    writeHeader(out, { ticks: 0, tick: world.tick, ackSequence: -1, ackAge: 0 });
    this.writeMissedEnd(out, viewer);
    for (let i = 0; i < count; i++) this.writeEntrance(out, viewer, ids[i]);
    this.mode?.restate(out, viewer, introductions);
    WALL.write(out, world.wall.radiusMm, world.wall.targetMm);
    const current = viewer.boardVersion === standings.version;
    this.writeBoard(out, viewer, EMPTY_BOARD, current ? standings.board : standings.before);
    SCORE.write(out, viewer.score);
    GAUGES.write(out, viewer.gauges);
    // The old mirror has not read these profiles, and the new one has read no others.
    introductions.forget(viewer);
  }

  private begin(viewer: Viewer, id: number): Viewer {
    this.follow(viewer, id);
    this.introductions.forget(viewer);
    viewer.news = undefined;
    return viewer;
  }

  /** Tells a viewer that was not listening how its snake ended. */
  private writeMissedEnd(out: Writer, viewer: Viewer): void {
    const { world } = this, id = viewer.follows;
    if (world.life[id] === Life.dead) this.writeEnd(out, viewer, id, world.lastHit(id));
  }

  /** The ends of snakes in the known set are left to `writeChanges`. */
  private writeFarEnds(out: Writer, viewer: Viewer): void {
    const { farEnds } = this;
    for (let i = 0, count = farEnds.take(viewer); i < count; i++) {
      const id = farEnds.taken[i], at = viewer.snakes.ids.indexOf(id);
      if (at < 0 || at >= viewer.snakes.count) this.writeEnd(out, viewer, id);
    }
  }

  private writeChanges(out: Writer, viewer: Viewer): void {
    const { changedTick, life, marks, value } = this.world, known = viewer.snakes.ids;
    let kept = 0;
    for (let i = 0; i < viewer.snakes.count; i++) {
      const id = known[i];
      if (changedTick[id] > viewer.tick) {
        if (life[id] !== Life.alive) {
          this.writeEnd(out, viewer, id);
          continue;
        }
        this.introductions.introduce(out, viewer, id);
        CHANGE.write(out, id, marks[id], value[id]);
      }
      known[kept++] = id;
    }
    viewer.snakes.count = kept;
  }

  private writeEnd(out: Writer, viewer: Viewer, id: number, other = this.world.endOther[id]): void {
    const { endCause, endGain } = this.world;
    this.introductions.introduce(out, viewer, id);
    this.introductions.introduce(out, viewer, other);
    END.write(out, id, endCause[id], other, endGain[id]);
  }

  private writeView(out: Writer, viewer: Viewer): void {
    const { view, world } = this;
    view.look(viewer, viewer.snakes);
    viewer.lookTick = world.tick + (viewer.snakes.partial ? 1 : LOOK_TICKS);
    for (let i = 0; i < view.leavingCount; i++) LEAVE.write(out, view.leaving[i]);
    for (let i = 0; i < view.enteringCount; i++) this.writeEntrance(out, viewer, view.entering[i]);
  }

  private writeEntrance(out: Writer, viewer: Viewer, id: number): void {
    const { marks, value } = this.world;
    this.introductions.introduce(out, viewer, id);
    ENTER.write(out, id, marks[id], value[id]);
    this.paths.write(out, id);
  }

  private writeNewBoard(out: Writer, viewer: Viewer): void {
    const { board, before, version } = this.standings;
    // A viewer is never more than one board behind without a reset, which empties its board.
    this.writeBoard(out, viewer, viewer.boardVersion < 0 ? EMPTY_BOARD : before, board);
    viewer.boardVersion = version;
  }

  private writeBoard(out: Writer, viewer: Viewer, before: Board, board: Board): void {
    const { population, rank } = this.standings;
    for (let row = 0; row < board.rows; row++) {
      this.introductions.introduce(out, viewer, board.ids[row]);
    }
    BOARD.write(out, rank[viewer.follows], population);
    writeBoard(out, before, board);
    this.writeFriends(out, viewer);
  }

  private writeFriends(out: Writer, viewer: Viewer): void {
    const { bodies, life, marks, parties, wall } = this.world, party = parties.of(viewer.follows);
    for (let i = 0; i < party.length; i++) {
      const id = party[i];
      if (id === viewer.follows || life[id] !== Life.alive || marks[id] & AWAY) continue;
      this.introductions.introduce(out, viewer, id);
      FRIEND.write(out, id, toMap(bodies.x[id], wall.radiusMm), toMap(bodies.y[id], wall.radiusMm));
    }
  }

  private writeFigures(out: Writer, viewer: Viewer): void {
    const { world } = this, id = viewer.follows;
    // A vacant id still has the figures of its last holder.
    const held = world.life[id] !== Life.vacant, run = held ? world.lastRun[id] : undefined;
    const score = held ? world.score[id] : 0, gauges = held ? world.gauges[id] : 0;
    if (viewer.score !== score) SCORE.write(out, viewer.score = score);
    if (viewer.gauges !== gauges) GAUGES.write(out, viewer.gauges = gauges);
    if (run && run !== viewer.run) {
      RUN_OVER.write(out, run.score, run.kills, run.ticks);
    }
    viewer.run = run;
  }

  private writeNews(out: Writer, { stored, outcome, recording }: News, start: number): void {
    if (stored !== undefined) RUN_STORED.write(out, +stored);
    if (recording !== undefined) RECORDING.write(out, +recording);
    if (!stored || !outcome) return;
    // The fullest snapshots have no room for it, and then the client asks the API.
    if (out.at - start + /* tag and length */ 3 + outcome.length > SNAPSHOT_BYTES_MAX) return;
    out.byte(RUN_OUTCOME_TAG);
    out.text(outcome);
  }
}
