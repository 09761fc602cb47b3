import { RESPAWN } from "../../protocol/input.ts";
import {
  advance,
  chooseStep,
  packStep,
  type Pose,
  STEP_NONE,
  TAIL_ADVANCE_MAX,
  TICK_HZ,
} from "../../protocol/motion/motion.ts";
import { BODY_MAX_MM, type Physique } from "../../protocol/motion/size.ts";
import { AWAY, Cause } from "../../protocol/wire/snapshot.ts";
import type { Wall } from "../../protocol/motion/wall.ts";
import { Bodies } from "./bodies.ts";
import { Parties } from "./parties.ts";
import { Random } from "./random.ts";

/** A vacated id rests this long, until no board or snapshot can still mean its last holder. */
export const ID_REST_TICKS = 2 * TICK_HZ;
/** Earlier than any tick, however much is added to it. */
export const NEVER = -1 << 30;

/** A `joining` holder gets a snake without asking. A `dead` one must ask. */
export const Life = { vacant: 0, joining: 1, alive: 2, dead: 3 } as const;

/** Who holds an id. */
export interface Holder {
  /** The same in every seat that one player takes. */
  key: string;
  /** As `encodeText` gives it. */
  nickname: Uint8Array;
  skin: number;
  bot: boolean;
}

/** What is stored of a stretch of play. Which stretch, is up to the mode. */
export interface Run {
  id: number;
  score: number;
  kills: number;
  /** When it began. */
  fromTick: number;
  /** How long its holder played it. A run of 0 ticks was nobody's, and is not stored. */
  ticks: number;
  /** In a mode with rounds, for a run that lasted to the end of one. */
  place?: number;
  entrants?: number;
}

/**
 * What every mode has, as arrays by id. A player or bot keeps one id through all their snakes.
 * From outside a step, call only `join`, `invite`, `abandon`, `leave`, `retire`, `steer`, `setAway`,
 * `restyle` and `befriend`.
 */
export class World {
  /** It never wraps. 32 bits would last two years, so arrays of ticks are Float64Arrays. */
  tick = 0;
  /** Every id in use is below this. */
  idLimit = 0;
  /** How many ids are held, by the living and the dead. */
  held = 0;
  readonly random: Random;
  readonly bodies: Bodies;
  readonly wall: Wall = { radiusMm: 0, targetMm: 0 };
  /** When the wall's target last changed. */
  wallTick = 0;

  readonly holders: Holder[] = [];
  readonly parties: Parties;
  /** Changes whenever an id has a new holder, name or looks. It may wrap. */
  readonly profileSerial: Int32Array;
  readonly life: Uint8Array;
  readonly inputHeading: Uint8Array;
  readonly inputFlags: Uint8Array;
  /** The last four steps, newest in the lowest byte. Every viewer's snapshot is cut from these. */
  readonly recentSteps: Int32Array;
  readonly marks: Uint8Array;
  /** The mode's own number, which every viewer of the snake is told. */
  readonly value: Float64Array;
  /** When the snake last ended, or had its marks or value changed. */
  readonly changedTick: Float64Array;
  readonly score: Int32Array;
  readonly gauges: Int32Array;
  readonly kills: Int32Array;
  /** 1 once the holder has asked for the present run, or has steered in it. */
  readonly wantsRun: Uint8Array;
  /** The ticks of the present run in which its holder wanted it and was not away. */
  readonly playedTicks: Float64Array;
  readonly bornTick: Float64Array;
  readonly endTick: Float64Array;
  readonly endCause: Uint8Array;
  readonly endOther: Int32Array;
  readonly endGain: Float64Array;
  /** The last tick at which the snake was too close to another to lose its shield. */
  readonly entangledTick: Float64Array;
  /** A turn that the next move makes instead of steering: a multiple of BOUNCE_TURN, or 0. */
  readonly bounce: Uint8Array;
  /** The holder's last finished run, until their next begins. */
  readonly lastRun: (Run | undefined)[];

  /** The first `endedCount` are the snakes that ended in this tick. */
  readonly ended: Int32Array;
  endedCount = 0;
  /** The ids that were vacated in this tick, and the runs that finished in it. */
  readonly vacated: number[] = [];
  readonly finished: Run[] = [];

  private readonly abandoned: number[] = [];
  private readonly leaving: number[] = [];
  private readonly retiring: number[] = [];
  private readonly retired: Uint8Array;
  private readonly vacatedTick: Float64Array;
  private readonly pose: Pose = { x: 0, y: 0, heading: 0, gear: 0 };

  /** The wall's radius never passes `wallMaxMm`. */
  constructor(
    readonly capacity: number,
    readonly physique: Physique,
    wallMaxMm: number,
    seed: number,
  ) {
    this.random = new Random(seed);
    // A long spawn can trail over the wall.
    this.bodies = new Bodies(capacity, wallMaxMm + BODY_MAX_MM, physique);
    this.parties = new Parties(capacity);
    this.profileSerial = new Int32Array(capacity);
    this.life = new Uint8Array(capacity);
    this.inputHeading = new Uint8Array(capacity);
    this.inputFlags = new Uint8Array(capacity);
    this.recentSteps = new Int32Array(capacity);
    this.marks = new Uint8Array(capacity);
    this.value = new Float64Array(capacity);
    this.changedTick = new Float64Array(capacity);
    this.score = new Int32Array(capacity);
    this.gauges = new Int32Array(capacity);
    this.kills = new Int32Array(capacity);
    this.wantsRun = new Uint8Array(capacity);
    this.playedTicks = new Float64Array(capacity);
    this.bornTick = new Float64Array(capacity);
    this.endTick = new Float64Array(capacity);
    this.endCause = new Uint8Array(capacity);
    this.endOther = new Int32Array(capacity);
    this.endGain = new Float64Array(capacity);
    this.entangledTick = new Float64Array(capacity);
    this.bounce = new Uint8Array(capacity);
    this.lastRun = Array.from({ length: capacity }, () => undefined);
    this.ended = new Int32Array(capacity);
    this.retired = new Uint8Array(capacity);
    this.vacatedTick = new Float64Array(capacity).fill(NEVER);
  }

  /** The lowest id that can be given out, or -1. */
  freeId(): number {
    let id = this.life.indexOf(Life.vacant);
    while (id >= 0 && this.tick < this.vacatedTick[id] + ID_REST_TICKS) {
      id = this.life.indexOf(Life.vacant, id + 1);
    }
    return id;
  }

  /**
   * Gives the holder an id, or -1 if there is none. The next steps spawn them. If they have not
   * `asked` for that, the run is theirs only once they steer.
   */
  join(holder: Holder, asked = true): number {
    const id = this.freeId();
    if (id < 0) return -1;
    this.holders[id] = holder;
    this.profileSerial[id]++;
    this.life[id] = Life.joining;
    this.wantsRun[id] = +asked;
    this.endTick[id] = NEVER;
    this.lastRun[id] = undefined;
    this.inputFlags[id] =
      this.marks[id] =
      this.score[id] =
      this.gauges[id] =
        0;
    this.kills[id] = this.value[id] = this.retired[id] = 0;
    this.idLimit = Math.max(this.idLimit, id + 1);
    this.held++;
    return id;
  }

  /** The next step finishes the holder's run. Their snake goes on as an away one, until `leave`. */
  abandon(id: number): void {
    this.setAway(id, true);
    this.abandoned.push(id);
  }

  /** The next step ends the snake, if it lives, and frees the id. */
  leave(id: number): void {
    this.leaving.push(id);
  }

  /** The next step ends the snake, if it lives. The holder keeps the id, and gets no other. */
  retire(id: number): void {
    if (!this.retired[id]) this.retiring.push(id);
    this.retired[id] = 1;
  }

  /** Gives a dead holder a snake, as joining does. */
  invite(id: number, asked = true): void {
    this.wantsRun[id] |= +asked;
    if (this.life[id] === Life.dead) this.life[id] = Life.joining;
  }

  steer(id: number, heading: number, flags: number): void {
    this.wantsRun[id] = 1;
    this.inputHeading[id] = heading;
    this.inputFlags[id] = flags;
  }

  /** Sets a heading that the holder did not choose. */
  point(id: number, heading: number): void {
    this.inputHeading[id] = heading;
    this.inputFlags[id] = 0;
  }

  /** An away player's snake is steered for them, gains nothing, and does not respawn. */
  setAway(id: number, away: boolean): void {
    this.inputFlags[id] = 0;
    this.mark(id, AWAY, away);
    this.changedTick[id] = this.tick + 1;
  }

  /** Changes a holder's name or looks, for everyone who sees them. */
  restyle(id: number, nickname: Uint8Array, skin: number): void {
    this.holders[id] = { ...this.holders[id], nickname, skin };
    this.profileSerial[id]++;
    this.changedTick[id] = this.tick + 1;
  }

  /** A living snake cannot leave its party, or friends could meet by a link and then feed. */
  befriend(id: number, party: string | undefined): void {
    if (this.life[id] !== Life.alive || this.parties.of(id).length === 0) {
      this.parties.set(id, party);
    }
  }

  /** A living snake from the same party, or -1. */
  livingFriend(id: number): number {
    const party = this.parties.of(id);
    for (let i = 0; i < party.length; i++) {
      if (party[i] !== id && this.life[party[i]] === Life.alive) return party[i];
    }
    return -1;
  }

  /** The snake that `id` last ended on, or `id` itself if that one's holder has left since. */
  lastHit(id: number): number {
    return this.vacatedTick[this.endOther[id]] < this.endTick[id] ? this.endOther[id] : id;
  }

  /** Every step starts with this. The `rules` say what a run is. */
  beginTick(rules: { liveRun(id: number): Run | undefined }): void {
    this.tick++;
    this.bodies.fetchEnds(this.idLimit);
    this.endedCount = this.vacated.length = this.finished.length = 0;
    for (let id = 0; id < this.idLimit; id++) {
      this.recentSteps[id] = this.recentSteps[id] << 8 | STEP_NONE;
      if (!(this.marks[id] & AWAY)) this.playedTicks[id] += this.wantsRun[id];
    }
    for (let id; (id = this.abandoned.pop()) !== undefined;) {
      const run = rules.liveRun(id);
      if (run) this.finishRun(run);
    }
    for (let id; (id = this.retiring.pop()) !== undefined;) {
      if (this.life[id] === Life.alive) this.end(id, Cause.left, id, 0);
    }
    for (let id; (id = this.leaving.pop()) !== undefined;) {
      if (this.life[id] === Life.alive) this.end(id, Cause.left, id, 0);
      this.life[id] = Life.vacant;
      this.vacatedTick[id] = this.tick;
      this.vacated.push(id);
      this.parties.set(id, undefined);
      this.held--;
    }
  }

  /** Moves a snake by its input towards `gear`, and lets its tail follow `keepMm` behind. */
  move(id: number, gear: number, keepMm: number): void {
    const { bodies } = this, pose = bodies.readHead(id, this.pose);
    const step = this.bounce[id] === 0
      ? chooseStep(pose, this.inputHeading[id], gear, this.physique.turnLimit(bodies.bodyMm[id]))
      : packStep(this.bounce[id], 0, 0);
    this.bounce[id] = 0;
    advance(pose, step);
    bodies.push(id, pose);
    const tailAdvance = bodies.trim(id, keepMm, TAIL_ADVANCE_MAX);
    this.recentSteps[id] = this.recentSteps[id] & ~255 | step | tailAdvance;
  }

  mark(id: number, mark: number, on: boolean): void {
    this.marks[id] = on ? this.marks[id] | mark : this.marks[id] & ~mark;
    this.changedTick[id] = this.tick;
  }

  setValue(id: number, value: number): void {
    this.value[id] = value;
    this.changedTick[id] = this.tick;
  }

  /** A run's first tick counts, so one that was asked for never has none. */
  beginRun(id: number): void {
    this.playedTicks[id] = this.wantsRun[id];
  }

  /** Records a run, to be shown to its holder and stored. Its time cannot count again. */
  finishRun(run: Run): void {
    this.playedTicks[run.id] = 0;
    this.finished.push(this.lastRun[run.id] = run);
  }

  /** Whether the id should get a snake now, in a mode where the dead wait `waitTicks`. */
  wantsSnake(id: number, waitTicks: number): boolean {
    if (this.marks[id] & AWAY) return false;
    const asks = this.life[id] === Life.joining ||
      (this.life[id] === Life.dead && (this.inputFlags[id] & RESPAWN) !== 0);
    return asks && !this.retired[id] && this.tick >= this.endTick[id] + waitTicks;
  }

  /** Ends a snake. `other` is the snake that it hit, or `id` if none; `gain` is what that took. */
  end(id: number, cause: Cause, other: number, gain: number): void {
    this.bodies.clear(id);
    this.life[id] = Life.dead;
    this.bounce[id] = 0;
    this.changedTick[id] = this.endTick[id] = this.tick;
    this.endCause[id] = cause;
    this.endOther[id] = other;
    this.endGain[id] = gain;
    this.ended[this.endedCount++] = id;
  }
}
