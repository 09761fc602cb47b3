// The game that the peers share: snakes steer, grow, collide and respawn in a round world.
import { Random } from "../../../../arena/world/random.ts";
import { TICK_HZ } from "../../../../protocol/motion/motion.ts";
import { INPUTS_PER_S, wander } from "../../shared/crowd/steering.ts";
import { Bodies, NOBODY, STEP_M } from "./bodies.ts";

const M2_PER_SNAKE = 330, RIM_M = 14;
const START_M = 2, GROWTH_M_PER_TICK = 0.25 / TICK_HZ;
/** Of a dead snake's length, what goes to the one that it hit. */
const SPOILS = 0.4;
/** Headings are in 65,536ths of a turn, as on the wire. */
const RADIANS_PER_UNIT = 2 * Math.PI / 2 ** 16;
const TURN_PER_TICK = Math.floor(4 / TICK_HZ / RADIANS_PER_UNIT);

/** A snake is an index into the arrays, and keeps it from life to life. */
export class Game {
  tick = 0;
  readonly radiusM: number;
  readonly bodies: Bodies;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly heading: Uint16Array;
  /** After a gain, the tail waits until the body is this long. */
  readonly lengthM: Float64Array;
  readonly bornAtTick: Int32Array;
  /** Where its player wants to go, in 256ths of a turn. */
  readonly aim: Uint8Array;
  private readonly random = new Random(1);

  constructor(readonly players: number) {
    this.radiusM = Math.sqrt(players * M2_PER_SNAKE / Math.PI) + RIM_M;
    this.bodies = new Bodies(players, this.radiusM);
    this.x = new Float64Array(players);
    this.y = new Float64Array(players);
    this.heading = new Uint16Array(players);
    this.lengthM = new Float64Array(players);
    this.bornAtTick = new Int32Array(players);
    this.aim = new Uint8Array(players);
    for (let id = 0; id < players; id++) {
      this.spawn(id);
      this.aim[id] = this.heading[id] >> 8;
    }
  }

  step(): void {
    this.tick++;
    for (let id = 0; id < this.players; id++) this.crawl(id);
    // Every crash is found before any body goes, so that ids never pick the survivor.
    const crashed: number[] = [];
    for (let id = 0; id < this.players; id++) if (this.crash(id)) crashed.push(id);
    for (const id of crashed) this.spawn(id);
  }

  /** Plays at full speed, steering as the load's clients do. */
  rehearse(seconds: number): void {
    const { aim, random } = this;
    for (let i = 0; i < seconds * TICK_HZ; i++) {
      if (i % (TICK_HZ / INPUTS_PER_S) === 0) {
        for (let id = 0; id < aim.length; id++) aim[id] = wander(aim[id], random);
      }
      this.step();
    }
  }

  private crawl(id: number): void {
    const { x, y, heading, bodies } = this;
    const offCourse = (this.aim[id] << 8) - heading[id] << 16 >> 16;
    heading[id] += Math.max(-TURN_PER_TICK, Math.min(TURN_PER_TICK, offCourse));
    x[id] += STEP_M * Math.cos(heading[id] * RADIANS_PER_UNIT);
    y[id] += STEP_M * Math.sin(heading[id] * RADIANS_PER_UNIT);
    bodies.addHead(id, x[id], y[id]);
    bodies.trim(id, (this.lengthM[id] += GROWTH_M_PER_TICK) / STEP_M + 1 | 0);
  }

  /** Says whether the snake has crashed, and pays the one that it hit. */
  private crash(id: number): boolean {
    const x = this.x[id], y = this.y[id];
    if (x * x + y * y > this.radiusM * this.radiusM) return true;
    const other = this.bodies.touchedBy(id, x, y);
    if (other === NOBODY) return false;
    this.lengthM[other] += SPOILS * this.lengthM[id];
    return true;
  }

  private spawn(id: number): void {
    const { random, bodies } = this;
    const outM = (this.radiusM - START_M) * Math.sqrt(random.below(2 ** 20) / 2 ** 20);
    const bearing = random.below(2 ** 16) * RADIANS_PER_UNIT;
    const x = this.x[id] = outM * Math.cos(bearing), y = this.y[id] = outM * Math.sin(bearing);
    const angle = (this.heading[id] = random.below(2 ** 16)) * RADIANS_PER_UNIT;
    const dx = STEP_M * Math.cos(angle), dy = STEP_M * Math.sin(angle);
    bodies.trim(id, 0);
    for (let back = Math.round(START_M / STEP_M); back >= 0; back--) {
      bodies.addHead(id, x - back * dx, y - back * dy);
    }
    this.lengthM[id] = START_M;
    this.bornAtTick[id] = this.tick;
  }
}
