import { crc32 } from "node:zlib";
import type { Mode } from "../../protocol/modes/list.ts";
import { TICK_HZ } from "../../protocol/motion/motion.ts";
import { BODY_POINTS_MAX } from "../../protocol/motion/size.ts";
import {
  type Facts,
  PART_KILLS_MAX,
  type Stretch,
  WORD_BYTES,
} from "../../protocol/recording/format.ts";
import { writeWord, type WrittenPart } from "../../protocol/recording/write.ts";
import { Writer } from "../../protocol/wire/bytes.ts";
import {
  KNOWN_SNAKES_MAX,
  RUN_OVER,
  SCORE,
  SNAPSHOT_TICKS_MAX,
} from "../../protocol/wire/snapshot.ts";
import { STEP_BITS_MAX } from "../../protocol/wire/steps.ts";
import { SNAPSHOT_BYTES_MAX, type Snapshots } from "../stream/snapshots.ts";
import type { Viewer } from "../stream/viewer.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import type { Run } from "../world/world.ts";
import { Cast } from "./cast.ts";
import { Tape } from "./tape.ts";

/** A page must download a whole part to show any moment of it, so one ends at either limit. */
const PART_TICKS = 10 * TICK_HZ, PART_STEP_BYTES = 48 * 1024;

/** Large enough for a reset that has every known snake at the greatest length. */
const out = new Writer(
  new Uint8Array(SNAPSHOT_BYTES_MAX + KNOWN_SNAKES_MAX * BODY_POINTS_MAX * STEP_BITS_MAX / 8),
);

/** A recording as plain data. */
export interface Footage {
  facts: Facts;
  parts: WrittenPart[];
  /** Player ids, by their numbers in the recording. The first is the run's own. */
  cast: string[];
}

/** Where a run is played. */
export interface Setting {
  readonly kind: { mode: Mode };
  readonly world: ReadonlyWorld;
  readonly snapshots: Snapshots;
}

/** Records one run, as a watcher of its snake. Use it only between a step's snapshots and the next. */
export class Recorder<Where extends Setting = Setting> {
  readonly id: number;
  readonly player: string;
  /** As of the last snapshot. */
  score: number;
  /** What it holds in memory, apart from its cast. */
  bytes = 0;
  /** Recorders take turns by this, so that all ticks cost alike. */
  private readonly offset: number;
  private readonly tape = new Tape();
  private readonly fromTick: number;
  private readonly cast: Cast;
  private readonly viewer: Viewer;
  /** The part that is being written, its snapshots, and where the last of those begins. */
  private stretch!: Stretch;
  private readonly frames = new Writer(new Uint8Array(0));
  private lastFrameAt = 0;
  private resetBytes = 0;
  private kills: number;

  /** Begins at once. Given what `stop` returned in an earlier process, it goes on from that. */
  constructor(readonly setting: Where, run: Run, earlier?: Footage) {
    const { snapshots, world } = setting, viewer = snapshots.watch(run.id);
    if (!viewer) throw new Error(`Cannot record snake ${run.id}: every watcher is in use`);
    this.id = run.id;
    this.player = world.holders[run.id].key;
    this.fromTick = run.fromTick;
    this.score = run.score;
    this.kills = run.kills;
    this.cast = new Cast(earlier?.cast ?? [this.player]);
    for (const part of earlier?.parts ?? []) this.tape.add(part);
    this.viewer = viewer;
    this.offset = 3 * viewer.slot;
    viewer.alias = (player) => this.cast.aliasOf(player);
    this.beginPart(false);
  }

  /** Call after each step of a run that goes on. It writes as seldom as the stream allows. */
  tick(): void {
    const { tick, score } = this.setting.world;
    const phase = (tick + this.offset) % PART_TICKS;
    if (phase % SNAPSHOT_TICKS_MAX !== 0 || tick === this.viewer.tick) return;
    this.advance(score[this.id]);
    if (phase === 0 || this.frames.at - this.resetBytes >= PART_STEP_BYTES) {
      this.endPart();
      this.beginPart(true);
    }
  }

  /** Ends the recording with the run as it is reported. `over` says that it will not go on. */
  stop(run: Run, over: boolean): Footage {
    const { id, fromTick, stretch, viewer, setting: { kind: { mode }, world } } = this;
    const { score, kills, ticks } = run;
    if (viewer.tick < world.tick) this.advance(score);
    // The stream tells neither of a player who has left, nor of a run that a shutdown has ended.
    out.at = 0;
    if (viewer.score !== score) SCORE.write(out, score);
    if (over && viewer.run !== run) RUN_OVER.write(out, score, kills, ticks);
    this.extendFrame();
    if (stretch.ticks === 0) stretch.seamless = false;
    this.endPart();
    this.discard();
    return {
      facts: { mode, id, score, fromTick },
      parts: this.tape.parts,
      cast: this.cast.players,
    };
  }

  /** Cuts a part out, unless there is none to spare. */
  shorten(): boolean {
    if (this.tape.parts.length < 2) return false;
    this.tape.shorten();
    this.weigh();
    return true;
  }

  discard(): void {
    this.setting.snapshots.stopWatching(this.viewer);
  }

  private beginPart(seamless: boolean): void {
    const { id, setting: { snapshots, world: { bodies, tick } } } = this;
    this.stretch = {
      tick,
      ticks: 0,
      seamless,
      gain: 0,
      x: bodies.x[id],
      y: bodies.y[id],
      kills: [],
    };
    this.frames.at = out.at = 0;
    if (seamless) snapshots.restate(out, this.viewer);
    else snapshots.write(out, this.viewer);
    this.addFrame();
    this.resetBytes = this.frames.at;
  }

  private advance(score: number): void {
    const { stretch, setting: { snapshots, world } } = this, kills = world.kills[this.id];
    out.at = 0;
    snapshots.write(out, this.viewer);
    this.addFrame();
    stretch.ticks = world.tick - stretch.tick;
    stretch.gain += Math.max(0, score - this.score);
    for (let i = this.kills; i < kills && stretch.kills.length < PART_KILLS_MAX; i++) {
      stretch.kills.push(stretch.ticks);
    }
    this.score = score;
    this.kills = kills;
  }

  private endPart(): void {
    const bytes = this.frames.finish();
    this.tape.add({ ...this.stretch, bytes, checksum: crc32(bytes) });
  }

  /** Keeps what is in `out` as a new snapshot. */
  private addFrame(): void {
    this.lastFrameAt = this.frames.at;
    this.frames.at += WORD_BYTES;
    this.extendFrame();
  }

  /** Adds what is in `out` to the last snapshot. */
  private extendFrame(): void {
    const { frames, lastFrameAt } = this, end = frames.at + out.at;
    if (end > frames.bytes.length) {
      const wider = new Uint8Array(Math.ceil(1.5 * end));
      wider.set(frames.bytes);
      frames.bytes = wider;
    }
    frames.bytes.set(out.bytes.subarray(0, out.at), frames.at);
    frames.at = lastFrameAt;
    writeWord(frames, end - frames.at - WORD_BYTES);
    frames.at = end;
    this.weigh();
  }

  private weigh(): void {
    this.bytes = this.tape.bytes + this.frames.bytes.length;
  }
}
