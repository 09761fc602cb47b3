import { BOOST, type Input } from "../../../protocol/input.ts";
import type { KnownSnake } from "../../../protocol/mirror.ts";
import {
  advance,
  chooseStep,
  type Pose,
  TICK_MS,
  turnBetween,
} from "../../../protocol/motion/motion.ts";
import type { Physique } from "../../../protocol/motion/size.ts";
import type { Clock } from "./clock.ts";
import { Eased } from "./eased.ts";
import { angleBetween, angleOf, clamp, length, lerp } from "../../looks/maths.ts";

/** Covers a round trip of 600 ms. Past it the snake waits for the arena. */
export const AHEAD_TICKS_MAX = 24;
const LEAD_TICKS_MAX = 18;
const LEAD_EASE_MS = 600;
/** Each acknowledgement moves the lead by this share of its error. */
const LEAD_GAIN = 0.15;
/** Each acknowledgement moves the round trip by this share of its error. */
const ROUND_TRIP_GAIN = 0.2;
const CORRECTION_EASE_MS = 120;
/** After a larger correction the head jumps instead of sliding. */
const CORRECTION_MAX_MM = 4000;

/** Half the sequence numbers, so none is pending twice. Overflow forgets the oldest. */
const PENDING_MAX = 128;

/** How a mode's arena moves a snake. */
export interface Handling {
  physique: Physique;
  /** The gear that a snake shifts towards. */
  gearRule(gauges: number, boostHeld: boolean): number;
}

/** The arena first applied input `sequence` at `tick`, and said so in the snapshot of `toldTick`. */
interface Ack {
  sequence: number;
  tick: number;
  toldTick: number;
}

interface Pending extends Input {
  sentMs: number;
  /** The clock's arriving tick at the time of sending. */
  sentTick: number;
  /** The tick that the input is expected to shape first. */
  tick: number;
  /** An input that waits for a pause to end says nothing about the link's delay. */
  sentInPause: boolean;
}

/**
 * Shows the player's snake where it will be when an input sent now reaches the arena: the last
 * confirmed pose, moved on by the inputs that the arena has not acknowledged.
 */
export class Predictor {
  /** The head as shown. */
  x = 0;
  y = 0;
  angle = 0;
  /** What is left of past corrections. It is included in `x` and `y`, and not in `path`. */
  slipX = 0;
  slipY = 0;
  /** The confirmed pose, then one for each predicted tick. The head is just past `path[ahead]`. */
  readonly path: Pose[] = Array.from(
    { length: AHEAD_TICKS_MAX + 2 },
    () => ({ x: 0, y: 0, heading: 0, gear: 0 }),
  );
  ahead = 0;
  /** Smoothed, without the time that the arena held each input. */
  roundTripMs?: number;

  private snake?: KnownSnake;
  private tick = 0;
  private aheadTicksMax = AHEAD_TICKS_MAX;
  private turnLimit = 0;
  private gauges = 0;
  private held = { heading: 0, flags: 0 };
  private readonly pending: Pending[] = [];
  private acks = 0;
  private leadTicks = 2;
  private readonly lead = new Eased(LEAD_EASE_MS, this.leadTicks);
  private readonly errorX = new Eased(CORRECTION_EASE_MS);
  private readonly errorY = new Eased(CORRECTION_EASE_MS);
  private readonly errorAngle = new Eased(CORRECTION_EASE_MS);

  constructor(private readonly clock: Clock, private readonly handling: Handling) {}

  sent(input: Input, nowMs: number): void {
    const sentTick = this.clock.arrivingTick(nowMs);
    const tick = Math.floor(sentTick + this.lead.at(nowMs)) + 1;
    this.pending.push({ ...input, sentMs: nowMs, sentTick, tick, sentInPause: this.clock.paused });
    if (this.pending.length > PENDING_MAX) this.pending.shift();
  }

  /** Takes in a snapshot, without moving the head as it is shown at this moment. */
  reconcile(
    snake: KnownSnake | undefined,
    gauges: number,
    ack: Ack | undefined,
    nowMs: number,
  ): void {
    this.update(nowMs);
    const fresh = snake !== this.snake;
    if (ack) this.acknowledge(ack, nowMs);
    this.snake = snake;
    if (!snake) return;
    if (fresh) this.held = { heading: snake.trail.pose.heading, flags: 0 };
    copyPose(this.path[0], snake.trail.pose);
    this.tick = snake.tick;
    this.turnLimit = this.handling.physique.turnLimit(snake.trail.bodyMm);
    this.gauges = gauges;
    this.correct(nowMs, fresh);
  }

  /** The world has stopped, so the head goes back to its last confirmed pose and stays there. */
  stop(nowMs: number): void {
    this.update(nowMs);
    this.aheadTicksMax = 0;
    this.correct(nowMs, false);
  }

  /** Works out the head and path for this moment. */
  update(nowMs: number): void {
    if (!this.snake) return;
    const shownTick = this.clock.arrivingTick(nowMs) + this.lead.at(nowMs);
    const ticks = clamp(shownTick - this.tick, 0, this.aheadTicksMax);
    this.ahead = Math.floor(ticks);
    this.replay(this.ahead + 1);

    const from = this.path[this.ahead], to = this.path[this.ahead + 1], share = ticks - this.ahead;
    this.slipX = this.errorX.at(nowMs);
    this.slipY = this.errorY.at(nowMs);
    this.x = lerp(from.x, to.x, share) + this.slipX;
    this.y = lerp(from.y, to.y, share) + this.slipY;
    this.angle = angleOf(from.heading + turnBetween(from.heading, to.heading) * share) +
      this.errorAngle.at(nowMs);
  }

  /** Predicts afresh, and lets the head slide there from where it was shown, unless it `jumps`. */
  private correct(nowMs: number, jumps: boolean): void {
    const { x, y, angle } = this;
    this.errorX.jump(0);
    this.errorY.jump(0);
    this.errorAngle.jump(0);
    this.update(nowMs);
    if (jumps || length(x - this.x, y - this.y) > CORRECTION_MAX_MM) return;
    this.errorX.glide(0, nowMs, x - this.x);
    this.errorY.glide(0, nowMs, y - this.y);
    this.errorAngle.glide(0, nowMs, angleBetween(this.angle, angle));
  }

  private replay(ticks: number): void {
    const { path, pending } = this;
    let input = this.held, next = 0;
    for (let i = 1; i <= ticks; i++) {
      while (next < pending.length && pending[next].tick <= this.tick + i) input = pending[next++];
      const pose = copyPose(path[i], path[i - 1]);
      const gear = this.handling.gearRule(this.gauges, (input.flags & BOOST) !== 0);
      advance(pose, chooseStep(pose, input.heading, gear, this.turnLimit));
    }
  }

  private acknowledge({ sequence, tick, toldTick }: Ack, nowMs: number): void {
    const index = this.pending.findIndex((input) => input.sequence === sequence);
    if (index < 0) return;
    const input = this.held = this.pending.splice(0, index + 1)[index];
    if (input.sentInPause) return;
    // An input waits half a tick, on average, for the step that applies it.
    const leadTicks = clamp(tick - input.sentTick - 0.5, 0, LEAD_TICKS_MAX);
    this.leadTicks = lerp(this.leadTicks, leadTicks, Math.max(LEAD_GAIN, 1 / ++this.acks));
    this.lead.glide(this.leadTicks, nowMs);
    const tripMs = Math.max(0, nowMs - input.sentMs - (toldTick - tick + 0.5) * TICK_MS);
    this.roundTripMs = lerp(this.roundTripMs ?? tripMs, tripMs, ROUND_TRIP_GAIN);
  }
}

/** Object.assign is many times slower. */
function copyPose(to: Pose, { x, y, heading, gear }: Pose): Pose {
  to.x = x;
  to.y = y;
  to.heading = heading;
  to.gear = gear;
  return to;
}
