import { isBig } from "../../../protocol/modes/grow/bubble.ts";
import { packGauges, wantedGear } from "../../../protocol/modes/grow/gauges.ts";
import { BOOST } from "../../../protocol/input.ts";
import { MM_PER_POINT } from "../../../protocol/modes/grow/physique.ts";
import { BODY_MAX_MM } from "../../../protocol/motion/size.ts";
import { mayEarn } from "../../world/shield.ts";
import { Life, type World } from "../../world/world.ts";
import { Heat } from "./heat.ts";
import {
  BOOST_COST_UM,
  BOOST_FROM_MM,
  COLD_FLOOR_MM,
  GRAZE_BONUS_UM,
  GRAZE_TICKS_MAX,
  GROWTH_UM,
  KILL_SHARE,
  START_MM,
  UM_PER_MM,
} from "./rules.ts";

const START_UM = START_MM * UM_PER_MM;
const UM_PER_POINT = MM_PER_POINT * UM_PER_MM;
/** Kills raise a score to 2^30 at most. Growing from there to 32 bits' limit would take years. */
const FED_UM_MAX = 2 ** 30 * UM_PER_POINT;

/** Each snake's length and all that changes it: time, heat, boost, close passes and kills. */
export class Growth {
  /** The length that the snake has earned. Its body catches up, as far as the cap. */
  readonly lengthUm: Float64Array;
  readonly heat: Heat;
  private readonly boostReady: Uint8Array;
  private readonly grazeTicksLeft: Uint8Array;

  constructor(private readonly world: World) {
    this.lengthUm = new Float64Array(world.capacity);
    this.heat = new Heat(world);
    this.boostReady = new Uint8Array(world.capacity);
    this.grazeTicksLeft = new Uint8Array(world.capacity);
  }

  begin(id: number, lengthMm: number): void {
    this.lengthUm[id] = lengthMm * UM_PER_MM;
    this.heat.fill(id);
    this.boostReady[id] = this.world.score[id] = this.world.kills[id] = 0;
    this.grazeTicksLeft[id] = GRAZE_TICKS_MAX;
    this.publish(id, false);
  }

  /** Moves the snake at the speed that its boost gives. */
  move(id: number): void {
    const keepMm = Math.min(this.lengthUm[id] / UM_PER_MM, BODY_MAX_MM) | 0;
    this.world.move(id, wantedGear(this.boosting(id)), keepMm);
  }

  /** One tick's gains and losses, for a snake that has survived it. */
  grow(id: number, close: boolean): void {
    const { bodies } = this.world;
    let lengthUm = this.lengthUm[id];
    const loss = lengthUm > COLD_FLOOR_MM * UM_PER_MM ? this.heat.loss(id) : 0;
    const earning = loss === 0 && mayEarn(this.world, id);
    const grazing = this.graze(id, close) && earning;
    if (loss > 0) lengthUm -= Math.round(lengthUm * loss);
    if (earning) lengthUm += GROWTH_UM;
    if (grazing) lengthUm += GRAZE_BONUS_UM;
    // The speed is paid for as long as it lasts, or tapping the button would be a cheaper boost.
    if (this.boosting(id) || bodies.boosted(id)) lengthUm -= BOOST_COST_UM;
    this.lengthUm[id] = Math.max(lengthUm, START_UM);
    this.publish(id, grazing);
  }

  /** Call once every survivor has grown. */
  keepAccounts(): void {
    const { feeding, idLimit, life } = this.world;
    for (let id = 0; id < idLimit; id++) {
      if (life[id] === Life.alive) feeding.follow(id, this.lengthUm[id] / UM_PER_POINT);
    }
  }

  /** Gives a killer its share of a victim. Returns that share as points. */
  feed(killer: number, victim: number): number {
    const gainUm = Math.round(this.lengthUm[victim] * KILL_SHARE);
    const { feeding, holders } = this.world, points = gainUm / UM_PER_POINT;
    feeding.gain(killer, this.lengthUm[killer] / UM_PER_POINT, points, holders[victim]);
    this.lengthUm[killer] = Math.min(FED_UM_MAX, this.lengthUm[killer] + gainUm);
    this.heat.reward(killer, victim);
    return Math.round(points);
  }

  /** Whether a newcomer's bubble cannot harm it. Its body may be catching up with a kill. */
  isBig(id: number): boolean {
    return isBig(Math.max(this.world.bodies.bodyMm[id], this.lengthUm[id] / UM_PER_MM));
  }

  private boosting(id: number): boolean {
    return (this.world.inputFlags[id] & BOOST) !== 0 && this.boostReady[id] !== 0;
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
    gauges[id] = packGauges(this.heat.level(id), ready, grazing);
  }
}
