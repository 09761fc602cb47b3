import { Board, writeBoard } from "../../../../protocol/wire/board.ts";
import { encodeText, Writer } from "../../../../protocol/wire/bytes.ts";
import { packGauges } from "../../../../protocol/modes/grow/gauges.ts";
import { BOOST, decodeInput, RESPAWN } from "../../../../protocol/input.ts";
import { advance, chooseStep, STEP_NONE, TICK_MS } from "../../../../protocol/motion/motion.ts";
import { Path } from "../../../../protocol/wire/path.ts";
import { turnLimit } from "../../../../protocol/modes/grow/physique.ts";
import * as snapshot from "../../../../protocol/wire/snapshot.ts";
import { writeSteps } from "../../../../protocol/wire/steps.ts";
import { gearRule, GROW_HANDLING } from "../../../modes/grow/gear.ts";
import { Session } from "../session.ts";

export const OWN = 0, OTHER = 1, SPAWN_HEADING = 200;
const POINTS = 21, BODY_MM = 2000, GAUGES = packGauges(15, true, false, 0);

/**
 * A session, and an arena of two snakes that speaks the real protocol to it over a delayed link,
 * all on a made-up clock. The other snake drives in a circle.
 */
export class Match {
  nowMs = 0;
  tick = 0;
  session;
  /** What the session has sent, with the time. */
  inputs = [];
  /** The arena's own record: each snake's pose at each tick. */
  poses = [new Map(), new Map()];
  stalled = false;
  private snakes = new Map();
  private input = { heading: 0, flags: 0, sequence: 0 };
  private ack;
  private known = [];
  private records = [];
  private board = new Board();
  private up = [];
  private down = [];
  private options;
  /** The next snapshot is a socket's first. */
  private reset = true;
  /** How long the world has stood still, in all. */
  private stoppedMs = 0;

  constructor(options = {}) {
    this.options = { roundTripMs: 0, jitterMs: 0, ticksPerSnapshot: 2, ...options };
    const { createSession = (send) => new Session(GROW_HANDLING, send) } = this.options;
    this.session = createSession((bytes) => this.send(bytes));
    this.session.welcome(OWN);
    this.spawn(OWN);
    this.spawn(OTHER);
  }

  /** Lets time pass, with no frames. */
  runTo(untilMs: number) {
    for (;;) {
      const tickMs = (this.tick + 1) * TICK_MS + this.stoppedMs;
      const upMs = this.up[0]?.atMs ?? Infinity;
      const downMs = this.stalled ? Infinity : this.down[0]?.atMs ?? Infinity;
      const nextMs = Math.min(tickMs, upMs, downMs);
      if (nextMs > untilMs) break;
      this.nowMs = Math.max(this.nowMs, nextMs);
      if (nextMs === tickMs) {
        this.step();
      } else if (nextMs === upMs) {
        decodeInput(this.up.shift().bytes, this.input);
        this.ack = { sequence: this.input.sequence, tick: this.tick + 1 };
      } else {
        this.session.receive(this.down.shift().bytes, this.nowMs);
        this.session.steer(this.nowMs);
      }
    }
    this.nowMs = untilMs;
  }

  /** Plays frames as the render loop does, and calls `look` after each. */
  play(forMs: number, look = () => {}, fps = 60) {
    const startMs = this.nowMs;
    for (let frame = 1; frame <= Math.round(forMs * fps / 1000); frame++) {
      this.runTo(startMs + frame * 1000 / fps);
      this.session.steer(this.nowMs);
      this.session.update(this.nowMs);
      look();
    }
  }

  /** Stops the world for `downMs` with no link, and then for `pausedMs` on a new one. */
  restart(downMs: number, pausedMs: number, look = () => {}) {
    const oneWayMs = this.options.roundTripMs / 2;
    while (this.tick % this.options.ticksPerSnapshot) this.runTo(this.nowMs + 1);
    this.stoppedMs = this.nowMs + oneWayMs + downMs + pausedMs - this.tick * TICK_MS;
    this.play(oneWayMs);
    this.runTo(this.down.at(-1)?.atMs ?? this.nowMs);
    this.session.freeze(this.nowMs);
    this.play(downMs, look);
    this.known = [];
    this.reset = true;
    this.publish();
    const { bytes, atMs } = this.down.shift();
    this.runTo(atMs);
    this.session.welcome(OWN, atMs + pausedMs);
    this.session.receive(bytes, atMs);
  }

  /** Ends a snake in the sea, and the player's run with it. */
  end(id: number) {
    this.fell(id, snapshot.Cause.wall, id);
    if (id === OWN) this.tell((out) => snapshot.RUN_OVER.write(out, 42, 1, 90));
  }

  fell(id: number, cause: number, other: number, gain = 0) {
    this.snakes.get(id).ended = true;
    this.tell((out) => {
      snapshot.END.write(out, id, cause, other, gain);
      this.known = this.known.filter((known) => known !== id);
    });
  }

  store(stored: number) {
    this.records.push((out) => snapshot.RUN_STORED.write(out, stored));
  }

  /** Gives an id to a player or a bot, who is out of view. */
  introduce(id: number, nickname: string, bot = false) {
    this.tell((out) => {
      snapshot.PROFILE.write(out, id, 0, +bot);
      out.text(encodeText(nickname));
    });
  }

  /** Ends a snake that is out of view, on the body of `other`. */
  fellAfar(id: number, other: number, gain = 10) {
    this.tell((out) => snapshot.END.write(out, id, snapshot.Cause.body, other, gain));
  }

  /** `rows` are the ids and scores of all the living, best first. */
  tellBoard(rows: [id: number, score: number][] = []) {
    const board = new Board();
    board.rows = rows.length;
    rows.forEach(([id, score], row) => [board.ids[row], board.scores[row]] = [id, score]);
    this.tell((out) => {
      snapshot.BOARD.write(out, rows.findIndex(([id]) => id === OWN) + 1, rows.length);
      writeBoard(out, this.board, board);
      this.board = board;
    });
  }

  /** Has `write` add records to the next snapshot. */
  tell(write) {
    this.records.push(write);
  }

  /** Moves the player's snake as no input could, which the session cannot foresee. */
  shove(ticks: number) {
    this.snakes.get(OWN).shoveTicks = ticks;
  }

  private send(bytes) {
    const input = { atMs: this.nowMs };
    decodeInput(bytes, input);
    this.inputs.push(input);
    this.carry(this.up, bytes);
  }

  private carry(queue, bytes) {
    const jitterMs = this.options.jitterMs * Math.abs(Math.sin(this.nowMs * 12.9898));
    const atMs = this.nowMs + this.options.roundTripMs / 2 + jitterMs;
    queue.push({ bytes, atMs: Math.max(atMs, queue.at(-1)?.atMs ?? 0) });
  }

  spawn(id: number) {
    const pose = { x: id * 5000, y: 0, heading: SPAWN_HEADING, gear: 3 }, body = [];
    for (let i = 0; i < POINTS; i++) {
      advance(pose, chooseStep(pose, pose.heading, pose.gear, 0));
      body.push({ ...pose });
    }
    this.snakes.set(id, { pose, body, steps: [] });
    if (id === OWN) Object.assign(this.input, { heading: SPAWN_HEADING, flags: 0 });
  }

  private step() {
    this.tick++;
    for (const [id, snake] of this.snakes) {
      const { pose, body, steps } = snake;
      if (snake.ended) {
        steps.push(STEP_NONE);
        continue;
      }
      let heading = id === OWN ? this.input.heading : pose.heading + 2 & 255;
      if (snake.shoveTicks-- > 0) heading = pose.heading + 64 & 255;
      const gear = gearRule(GAUGES, id === OWN && (this.input.flags & BOOST) !== 0);
      const step = chooseStep(pose, heading, gear, turnLimit(BODY_MM));
      advance(pose, step);
      body.push({ ...pose });
      body.shift();
      steps.push(step | 1);
      this.poses[id].set(this.tick, { ...pose });
    }
    const gone = this.snakes.get(OWN).ended && !this.known.includes(OWN);
    if (gone && this.input.flags & RESPAWN) this.spawn(OWN);
    if (this.tick % this.options.ticksPerSnapshot === 0) this.publish();
  }

  private publish() {
    const out = new Writer(new Uint8Array(1000)), { ack, tick } = this;
    const ticks = this.reset ? 0 : this.options.ticksPerSnapshot;
    if (this.reset) this.board = new Board();
    this.reset = false;
    snapshot.writeHeader(out, {
      ticks,
      tick,
      ackSequence: ack?.sequence ?? -1,
      ackAge: tick - ack?.tick,
    });
    this.ack = undefined;
    const recent = Int32Array.from(
      [OWN, OTHER],
      (id) => this.snakes.get(id).steps.slice(-4).reduce((bits, step) => bits << 8 | step, 0),
    );
    writeSteps(out, recent, Uint16Array.from(this.known), this.known.length, ticks);
    for (const write of this.records.splice(0)) write(out);
    for (const [id, { body, ended }] of this.snakes) {
      if (ended || this.known.includes(id)) continue;
      this.known.push(id);
      snapshot.PROFILE.write(out, id, 0, 0);
      out.text(Uint8Array.of(65 + id));
      snapshot.ENTER.write(out, id, 0, 0);
      const path = new Path();
      path.begin(body[0]);
      for (const { heading, gear } of body.slice(1)) path.point(heading, gear);
      path.write(out, body[0]);
    }
    snapshot.GAUGES.write(out, GAUGES);
    this.carry(this.down, out.finish());
  }
}

/** Returns a function that says how far a thing has moved since the last call. */
export function odometer(thing) {
  let { x, y } = thing;
  return () => {
    const movedMm = Math.hypot(thing.x - x, thing.y - y);
    ({ x, y } = thing);
    return movedMm;
  };
}
