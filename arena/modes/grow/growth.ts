import { Ground, HEAT_MAX, packGauges, wantedGear } from "../../../protocol/modes/grow/gauges.ts";
import { BOOST } from "../../../protocol/input.ts";
import { CRUISE_GEAR, SPEEDS_MM, TICK_HZ } from "../../../protocol/motion/motion.ts";
import { MM_PER_POINT } from "../../../protocol/modes/grow/physique.ts";
import { BODY_MAX_MM } from "../../../protocol/motion/size.ts";
import { mayEarn } from "../../world/shield.ts";
import type { World } from "../../world/world.ts";
import { FreshGround } from "./ground.ts";
import {
  BOOST_COST_UM,
  BOOST_FROM_MM,
  GRAZE_BONUS_UM,
  GRAZE_TICKS_MAX,
  GROWTH_UM,
  HEAT_REACH_MM,
  HEAT_RISE,
  HEAT_TICKS,
  KILL_SHARE,
  STALE_LOSS,
  START_MM,
  UM_PER_MM,
} from "./rules.ts";

const START_UM = START_MM * UM_PER_MM;
const UM_PER_POINT = MM_PER_POINT * UM_PER_MM;
/** Kills raise a score to 2^30 at most. Growing from there to 32 bits' limit would take years. */
const FED_UM_MAX = 2 ** 30 * UM_PER_POINT;
/** By gear. */
const GROWTHS_UM = Int32Array.from(
  SPEEDS_MM,
  (speedMm) => Math.round(GROWTH_UM * speedMm / SPEEDS_MM[CRUISE_GEAR]),
);

/** Each snake's length and all that changes it: time, heat, boost, close passes, ground, kills. */
export class Growth {
  /** The length that the snake has earned. Its body catches up, as far as the cap. */
  readonly lengthUm: Float64Array;
  readonly heat: Uint8Array;
  readonly ground: FreshGround;
  private readonly boostReady: Uint8Array;
  private readonly grazeTicksLeft: Uint8Array;

  constructor(private readonly world: World) {
    this.lengthUm = new Float64Array(world.capacity);
    this.heat = new Uint8Array(world.capacity);
    this.ground = new FreshGround(world.capacity);
    this.boostReady = new Uint8Array(world.capacity);
    this.grazeTicksLeft = new Uint8Array(world.capacity);
  }

  begin(id: number, lengthMm: number): void {
    this.lengthUm[id] = lengthMm * UM_PER_MM;
    this.heat[id] = HEAT_MAX;
    this.ground.reset(id);
    this.boostReady[id] = this.world.score[id] = this.world.kills[id] = 0;
    this.grazeTicksLeft[id] = GRAZE_TICKS_MAX;
    this.publish(id, false);
  }

  /** Moves the snake at the speed that its heat and boost give. */
  move(id: number): void {
    const keepMm = Math.min(this.lengthUm[id] / UM_PER_MM, BODY_MAX_MM) | 0;
    this.world.move(id, wantedGear(this.heat[id], this.boosting(id)), keepMm);
  }

  /** One tick's gains and losses, for a snake that has survived it. */
  grow(id: number, close: boolean): void {
    const { bodies, bornTick, tick } = this.world, age = tick - bornTick[id] | 0;
    if (age % HEAT_TICKS === 0) this.feelCompany(id);
    if (age % TICK_HZ === 0) this.ground.sample(id, bodies.x[id], bodies.y[id]);

    const stale = this.ground.state[id] === Ground.stale;
    const earning = !stale && mayEarn(this.world, id);
    const grazing = this.graze(id, close) && earning;
    let lengthUm = this.lengthUm[id];
    if (stale) lengthUm -= Math.round(lengthUm * STALE_LOSS);
    if (earning) lengthUm += GROWTHS_UM[wantedGear(this.heat[id], false)];
    if (grazing) lengthUm += GRAZE_BONUS_UM;
    // The speed is paid for as long as it lasts, or tapping the button would be a cheaper boost.
    if (this.boosting(id) || bodies.boosted(id)) lengthUm -= BOOST_COST_UM;
    this.lengthUm[id] = Math.max(lengthUm, START_UM);
    this.publish(id, grazing);
  }

  /** Gives a killer its share of a victim. Returns that share as points. */
  feed(killer: number, victim: number): number {
    const gainUm = Math.round(this.lengthUm[victim] * KILL_SHARE);
    this.lengthUm[killer] = Math.min(FED_UM_MAX, this.lengthUm[killer] + gainUm);
    // A kill shows that the killer is not hiding, wherever it has been.
    this.ground.reset(killer);
    return Math.round(gainUm / UM_PER_POINT);
  }

  private boosting(id: number): boolean {
    return (this.world.inputFlags[id] & BOOST) !== 0 && this.boostReady[id] !== 0;
  }

  private feelCompany(id: number): void {
    const { bodies } = this.world;
    const company = bodies.anyNear(bodies.x[id], bodies.y[id], HEAT_REACH_MM, id);
    this.heat[id] = Math.max(0, Math.min(HEAT_MAX, this.heat[id] + (company ? HEAT_RISE : -1)));
  }

  /** Whether a close pass still earns. The allowance comes back at a third of the rate it goes. */
  private graze(id: number, close: boolean): boolean {
    const left = this.grazeTicksLeft[id];
    if (close && left > 0) this.grazeTicksLeft[id]--;
    if (!close && left < GRAZE_TICKS_MAX && this.world.tick % 3 === 0) this.grazeTicksLeft[id]++;
    return close && left > 0;
  }

  private publish(id: number, grazing: boolean): void {
    const { gauges, score } = this.world, lengthUm = this.lengthUm[id];
    const ready = this.boosting(id) ? lengthUm > START_UM : lengthUm >= BOOST_FROM_MM * UM_PER_MM;
    this.boostReady[id] = +ready;
    score[id] = Math.max(score[id], lengthUm / UM_PER_POINT | 0);
    gauges[id] = packGauges(this.heat[id], ready, grazing, this.ground.state[id]);
  }
}
