import { Life, type Run, type World } from "../../world/world.ts";
import { JOINABLE_SHARE, MULTIPLIERS, RESULTS_TICKS } from "./rules.ts";

/** Scores are 32-bit numbers on boards and in the database. No round comes near that. */
const SCORE_MAX = 2 ** 31 - 1;

/** The clock of a room, and how each holder has done in the present round. A run is one round. */
export class Round {
  static readonly unsaved = ["roundTicks"];

  phase: "waiting" | "playing" | "results";
  /** When the phase began, and when it ends. */
  sinceTick = 0;
  untilTick: number;
  /** What food is worth now, against the round's start. */
  multiplier = MULTIPLIERS[0];
  /** When the phase or the multiplier last changed. */
  changedTick = 0;
  /** In the results: the ids that played, best first, and by id their places and scores. */
  order: number[] = [];
  readonly place: Int32Array;
  readonly finalScore: Int32Array;
  /** By id: the greatest total in this round, or 0 before the first spawn. */
  private readonly peak: Int32Array;
  private readonly enteredTick: Float64Array;

  /** If it `waits`, the first round needs a call of `begin`. */
  constructor(private readonly world: World, private readonly roundTicks: number, waits = false) {
    this.phase = waits ? "waiting" : "playing";
    this.untilTick = roundTicks;
    this.place = new Int32Array(world.capacity);
    this.finalScore = new Int32Array(world.capacity);
    this.peak = new Int32Array(world.capacity);
    this.enteredTick = new Float64Array(world.capacity);
  }

  get joinable(): boolean {
    const ticksLeft = this.untilTick - this.world.tick;
    return this.phase === "playing" && ticksLeft >= JOINABLE_SHARE * this.roundTicks;
  }

  get nextIsDue(): boolean {
    return this.phase === "results" && this.world.tick >= this.untilTick;
  }

  /** Moves the multiplier on with the clock. */
  raiseStakes(): void {
    const { sinceTick, untilTick, world: { tick } } = this;
    const part = Math.floor(MULTIPLIERS.length * (tick - sinceTick) / (untilTick - sinceTick));
    const multiplier = MULTIPLIERS[Math.min(part, MULTIPLIERS.length - 1)];
    if (multiplier !== this.multiplier) this.changedTick = tick;
    this.multiplier = multiplier;
  }

  /** A score is the highest total so far, so that one late death does not erase a good round. */
  score(): void {
    const { peak } = this, { idLimit, life, score, tick, value } = this.world;
    for (let id = 0; id < idLimit; id++) {
      if (peak[id] === 0) {
        this.enteredTick[id] = tick;
        this.world.beginRun(id);
      }
      const total = life[id] === Life.alive ? Math.min(SCORE_MAX, value[id]) : 0;
      score[id] = peak[id] = Math.max(peak[id], total);
      this.world.feeding.follow(id, value[id]);
    }
  }

  runOf(id: number): Run | undefined {
    const { feeding, kills, playedTicks } = this.world, score = this.peak[id];
    if (score === 0) return;
    const fromTick = this.enteredTick[id], shares = feeding.sharesOf(id);
    return { id, score, kills: kills[id], fromTick, ticks: playedTicks[id], shares };
  }

  finishRun(id: number, placing?: Pick<Run, "place" | "entrants">): void {
    const run = this.runOf(id);
    if (run) this.world.finishRun({ ...run, ...placing });
    this.peak[id] = 0;
  }

  /** Places go by score, and equal scores share one. */
  end(): void {
    const { finalScore, peak, place } = this;
    this.order = [...peak.keys()].filter((id) => peak[id] > 0);
    finalScore.set(peak);
    this.order.sort((a, b) => finalScore[b] - finalScore[a]);
    place.fill(0);
    this.order.forEach((id, i, order) => {
      const tied = i > 0 && finalScore[order[i - 1]] === finalScore[id];
      place[id] = tied ? place[order[i - 1]] : i + 1;
      this.finishRun(id, { place: place[id], entrants: order.length });
    });
    this.enter("results", RESULTS_TICKS);
  }

  /** In the tick that ends a round, its best players. Bots are passed over. */
  winners(): number[] {
    const { place, world: { holders, tick } } = this;
    if (this.phase !== "results" || this.sinceTick !== tick) return [];
    const players = this.order.filter((id) => !holders[id].bot);
    return players.filter((id) => place[id] === place[players[0]]);
  }

  /** A round begins by itself, so it is a player's run only once they steer in it. */
  begin(): void {
    this.world.wantsRun.fill(0);
    this.world.kills.fill(0);
    this.world.value.fill(0);
    this.world.lastRun.fill(undefined);
    this.enter("playing", this.roundTicks);
  }

  private enter(phase: Round["phase"], ticks: number): void {
    this.phase = phase;
    this.sinceTick = this.changedTick = this.world.tick;
    this.untilTick = this.world.tick + ticks;
  }
}
