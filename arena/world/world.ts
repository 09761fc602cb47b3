import type { Shares } from "../../protocol/http/reports.ts";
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
import { encodeText } from "../../protocol/wire/bytes.ts";
import { AWAY, Cause, SHIELDED } from "../../protocol/wire/snapshot.ts";
import type { Wall } from "../../protocol/motion/wall.ts";
import { Bodies } from "./bodies.ts";
import { type Command, Inbox, type RareCommand } from "./commands.ts";
import { Feeding, NEW_GUEST_TICKS } from "./feeding.ts";
import { Parties } from "./parties.ts";
import { Random } from "./random.ts";

/** A vacated id is not given out for this long, since a board may still show its last holder. */
export const ID_REST_TICKS = 2 * TICK_HZ;
/** The snake of a player who quits in mid-run stays this long, so that quitting robs no hunter. */
export const LINGER_TICKS = 3 * TICK_HZ;
/** Earlier than any tick, however much is added to it. */
export const NEVER = -1 << 30;

/** The count of past runs for a bot, and for a player whose count is not known. */
const MANY_RUNS = 255;

/** The state of an id. A `joining` holder gets a snake by itself, and a `dead` one on request. */
export const Life = { vacant: 0, joining: 1, alive: 2, dead: 3 } as const;

/** The player or bot who holds an id. */
export interface Holder {
  /** The same in every seat that one player takes. */
  key: string;
  /** As `encodeText` gives it. */
  nickname: Uint8Array;
  skin: number;
  bot: boolean;
  /** For a guest who came as brand-new: when they stop counting as one. */
  newUntilTick?: number;
  /** The same for players at one address. */
  addressTag?: number;
}

/**
 * What is stored of a stretch of play. The mode decides what that is: one life, say, or a round.
 */
export interface Run {
  id: number;
  score: number;
  kills: number;
  /** When it began. */
  fromTick: number;
  /** How long its holder played it. A run of 0 ticks was never played, and is not stored. */
  ticks: number;
  /** In a mode with rounds, for a run that lasted to the end of one. */
  place?: number;
  entrants?: number;
  shares?: Shares;
}

/** What the world needs from a mode, which decides what a run is. */
interface Rules {
  liveRun(id: number): Run | undefined;
  /** A game that can wait for its start has this. */
  start?(): void;
}

/**
 * What every mode has, as arrays by id. A player or bot keeps one id through all their snakes.
 * Loops go in order of id: visiting snakes in spatial order was measured, and gains next to
 * nothing. Only rules and bots change it directly. Everyone else has a `ReadonlyWorld`, and `send`.
 */
export class World {
  static readonly unsaved = ["capacity", "physique", "wallMaxMm", "safeMarks", "pose"];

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
  readonly parties = new Parties();
  readonly feeding: Feeding;
  /** Changes whenever an id has a new holder, name or looks. It may wrap. */
  readonly profileSerial: Int32Array;
  readonly life: Uint8Array;
  readonly inputHeading: Uint8Array;
  readonly inputFlags: Uint8Array;
  /** The last four steps, newest in the lowest byte. Every viewer's snapshot is cut from these. */
  readonly recentSteps: Int32Array;
  /** SHIELDED, AWAY and any marks of the mode's own. */
  readonly marks: Uint8Array;
  /** The mode's own number, which every viewer of the snake is told. */
  readonly value: Float64Array;
  /** When the snake last ended, or had its marks or value changed. */
  readonly changedTick: Float64Array;
  readonly score: Int32Array;
  /** The mode's own bits, such as stamina, which only the snake's followers are told. */
  readonly gauges: Int32Array;
  readonly kills: Int32Array;
  /** 1 once the holder has asked for the present run, or has steered in it. */
  readonly wantsRun: Uint8Array;
  /** The ticks of the present run in which its holder wanted it and was not away. */
  readonly playedTicks: Float64Array;
  /** How many runs of this mode the holder has ever finished, up to MANY_RUNS. */
  readonly pastRuns: Uint8Array;
  readonly bornTick: Float64Array;
  readonly endTick: Float64Array;
  /** How the last snake ended: the arguments of `end`. */
  readonly endCause: Uint8Array;
  readonly endOther: Int32Array;
  readonly endGain: Float64Array;
  /** The last tick at which the snake was too close to another to lose its shield. */
  readonly entangledTick: Float64Array;
  /** A turn that the next move makes instead of steering: a multiple of BOUNCE_TURN, or 0. */
  readonly bounce: Uint8Array;
  /** The holder's last finished run, until their next begins. */
  readonly lastRun: (Run | undefined)[] = [];

  /** The first `endedCount` are the snakes that ended in this tick. */
  readonly ended: Int32Array;
  endedCount = 0;
  /** The ids that were vacated in this tick, and the runs that finished in it. */
  readonly vacated: number[] = [];
  readonly finished: Run[] = [];

  private readonly inbox: Inbox;
  /** When the holder leaves, or Infinity. */
  private readonly leaveTick: Float64Array;
  private readonly vacatedTick: Float64Array;
  private readonly pose: Pose = { x: 0, y: 0, heading: 0, gear: 0 };

  /** The wall's radius never passes `wallMaxMm`. No snake kills one that has any of `safeMarks`. */
  constructor(
    readonly capacity: number,
    readonly physique: Physique,
    readonly wallMaxMm: number,
    seed: number,
    readonly safeMarks: number = SHIELDED,
  ) {
    this.random = new Random(seed);
    // A long spawn can trail over the wall.
    this.bodies = new Bodies(capacity, wallMaxMm + BODY_MAX_MM, physique);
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
    this.pastRuns = new Uint8Array(capacity);
    this.bornTick = new Float64Array(capacity);
    this.endTick = new Float64Array(capacity);
    this.endCause = new Uint8Array(capacity);
    this.endOther = new Int32Array(capacity);
    this.endGain = new Float64Array(capacity);
    this.entangledTick = new Float64Array(capacity);
    this.bounce = new Uint8Array(capacity);
    this.ended = new Int32Array(capacity);
    this.feeding = new Feeding(this);
    this.inbox = new Inbox(capacity);
    this.leaveTick = new Float64Array(capacity).fill(Infinity);
    this.vacatedTick = new Float64Array(capacity).fill(NEVER);
  }

  /** The one way in from outside. The next step applies the command. */
  send(command: Command): void {
    const { kind, id } = command;
    const allowed = kind === "join"
      ? this.isFree(id)
      : this.life[id] > Life.vacant || this.inbox.isJoining(id);
    if (!allowed) {
      throw new RangeError(
        `Cannot ${kind} id ${id}: it is not ${kind === "join" ? "free" : "held"}`,
      );
    }
    this.inbox.add(command);
  }

  /** The lowest id that can be given out, or -1. */
  freeId(): number {
    let id = this.life.indexOf(Life.vacant);
    while (id >= 0 && !this.isFree(id)) id = this.life.indexOf(Life.vacant, id + 1);
    return id;
  }

  /** Every step starts with this. */
  beginTick(rules: Rules): void {
    this.tick++;
    this.endedCount = this.vacated.length = this.finished.length = 0;
    this.applyCommands(rules);
    for (let id = 0; id < this.idLimit; id++) {
      this.recentSteps[id] = this.recentSteps[id] << 8 | STEP_NONE;
      if (!(this.marks[id] & AWAY)) this.playedTicks[id] += this.wantsRun[id];
      if (this.tick >= this.leaveTick[id]) this.vacate(id);
    }
  }

  /**
   * Gives the holder an id, or -1 if there is none. The next steps spawn them. If they have not
   * `asked` for that, the run is theirs only once they steer.
   */
  join(holder: Holder, asked = true, id = this.freeId()): number {
    if (id < 0) return -1;
    this.holders[id] = holder;
    this.profileSerial[id]++;
    this.life[id] = Life.joining;
    this.wantsRun[id] = +asked;
    this.pastRuns[id] = MANY_RUNS;
    this.endTick[id] = NEVER;
    this.lastRun[id] = undefined;
    this.inputFlags[id] = this.marks[id] = this.gauges[id] = 0;
    this.score[id] = this.kills[id] = this.value[id] = 0;
    this.idLimit = Math.max(this.idLimit, id + 1);
    this.held++;
    return id;
  }

  /** Ends the snake, if it lives, and frees the id, when a step next begins. */
  leave(id: number): void {
    this.leaveTick[id] = this.tick;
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

  /** Steers for the holder, without that counting as their input. */
  point(id: number, heading: number): void {
    this.inputHeading[id] = heading;
    this.inputFlags[id] = 0;
  }

  setAway(id: number, away: boolean): void {
    this.inputFlags[id] = 0;
    this.mark(id, AWAY, away);
  }

  /** Changes a holder's name or looks, for everyone who sees them. */
  restyle(id: number, nickname: Uint8Array, skin: number): void {
    this.holders[id] = { ...this.holders[id], nickname, skin };
    this.profileSerial[id]++;
    this.changedTick[id] = this.tick;
  }

  /** A living snake stays in its party. Otherwise friends could meet, part, and feed each other. */
  mayChangeParty(id: number): boolean {
    return this.life[id] !== Life.alive || this.parties.of(id).length === 0;
  }

  befriend(id: number, party: string | undefined): void {
    if (this.mayChangeParty(id)) this.parties.set(id, party);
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

  /** A run that its holder asked for starts at one tick, so it is stored however soon it ends. */
  beginRun(id: number): void {
    this.playedTicks[id] = this.wantsRun[id];
    this.feeding.begin(id);
  }

  /**
   * Records a run, to be shown to its holder and stored. Its played time goes back to 0, so
   * finishing it a second time stores nothing.
   */
  finishRun(run: Run): void {
    if (run.ticks > 0 && this.pastRuns[run.id] < MANY_RUNS) this.pastRuns[run.id]++;
    this.playedTicks[run.id] = 0;
    this.finished.push(this.lastRun[run.id] = run);
  }

  /** Whether the id should get a snake now, in a mode where the dead wait `waitTicks`. */
  wantsSnake(id: number, waitTicks: number): boolean {
    if (this.marks[id] & AWAY) return false;
    const asks = this.life[id] === Life.joining ||
      (this.life[id] === Life.dead && (this.inputFlags[id] & RESPAWN) !== 0);
    return asks && this.tick >= this.endTick[id] + waitTicks;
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

  private applyCommands(rules: Rules): void {
    this.inbox.empty(
      (command) => this.apply(command, rules),
      (id, heading, flags) => this.steer(id, heading, flags),
    );
  }

  private apply(command: RareCommand, rules: Rules): void {
    const { id } = command;
    switch (command.kind) {
      case "join": {
        const { key, nickname, skin, asked, party, runs = MANY_RUNS, addressTag } = command;
        const newUntilTick = command.newGuest ? this.tick + NEW_GUEST_TICKS : undefined;
        const looks = { nickname: encodeText(nickname), skin };
        this.join({ key, ...looks, bot: false, newUntilTick, addressTag }, asked, id);
        this.pastRuns[id] = Math.min(runs, MANY_RUNS);
        return this.befriend(id, party);
      }
      case "rejoin":
        this.befriend(id, command.party);
        return this.invite(id, command.asked);
      case "away":
        return this.setAway(id, command.away);
      case "restyle":
        return this.restyle(id, encodeText(command.nickname), command.skin);
      case "quit":
        return this.quit(id, rules);
      case "leave":
        return this.leave(id);
      case "start":
        return rules.start?.();
    }
  }

  private quit(id: number, rules: Rules): void {
    this.setAway(id, true);
    if (this.life[id] !== Life.alive || this.marks[id] & SHIELDED) return this.leave(id);
    const run = rules.liveRun(id);
    if (run) this.finishRun(run);
    this.leaveTick[id] = this.tick + LINGER_TICKS;
  }

  private vacate(id: number): void {
    if (this.life[id] === Life.alive) this.end(id, Cause.left, id, 0);
    this.life[id] = Life.vacant;
    this.leaveTick[id] = Infinity;
    this.vacatedTick[id] = this.tick;
    this.vacated.push(id);
    this.parties.set(id, undefined);
    this.held--;
  }

  private isFree(id: number): boolean {
    return this.life[id] === Life.vacant && this.tick >= this.vacatedTick[id] + ID_REST_TICKS &&
      !this.inbox.isJoining(id);
  }
}
