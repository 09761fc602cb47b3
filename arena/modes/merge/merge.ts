import { BOOST } from "../../../protocol/input.ts";
import { leastTotal, MERGE_PHYSIQUE, trailMm } from "../../../protocol/modes/merge/chain.ts";
import { wantedGear } from "../../../protocol/modes/merge/gauges.ts";
import { RESPAWN_TICKS } from "../../../protocol/modes/merge/records.ts";
import { Cause } from "../../../protocol/wire/snapshot.ts";
import { Bots, SKILLS } from "../../world/bots.ts";
import { breathe, wallMaxFor } from "../../world/breathing.ts";
import type { Game } from "../../world/game.ts";
import { steerAway } from "../../world/pilot.ts";
import { PREFETCH_IDS } from "../../world/prefetch.ts";
import { RepeatKills } from "../../world/repeat_kills.ts";
import { lowerShield, mayEarn } from "../../world/shield.ts";
import { spawn, SPAWNS_PER_TICK_MAX } from "../../world/spawn.ts";
import { Life, type Run, World } from "../../world/world.ts";
import { Contacts } from "./contacts.ts";
import { Exchange } from "./exchange.ts";
import { Food } from "./food.ts";
import { Round } from "./round.ts";
import type { MergeSettings } from "./rules.ts";
import { Stamina } from "./stamina.ts";
import { Tactics } from "./tactics.ts";

/**
 * The timed mode: eat what is no larger than your head. A snake's `value` is its total, and a dead
 * one's is what it kept.
 */
export class Merge implements Game {
  static readonly unsaved = ["settings", "contacts"];

  readonly world: World;
  readonly food: Food;
  readonly round: Round;
  readonly bots: Bots;
  readonly stamina: Stamina;
  private readonly contacts: Contacts;
  private readonly exchange: Exchange;

  constructor(private readonly settings: MergeSettings) {
    const { capacity, seed } = settings;
    const world = this.world = new World(capacity, MERGE_PHYSIQUE, wallMaxFor(settings), seed);
    this.food = new Food(world);
    this.round = new Round(world, settings.roundTicks, settings.private);
    this.stamina = new Stamina(world);
    this.contacts = new Contacts(world);
    const repeatKills = new RepeatKills(settings.private);
    this.exchange = new Exchange(world, this.contacts, this.food, repeatKills);
    const tactics = new Tactics(world, this.food);
    this.bots = new Bots(world, settings.bots, ({ id, level }) => tactics.think(id, SKILLS[level]));
    // A room that opens in a paused arena is shown before its first step.
    breathe(world, settings.areaPerSnakeM2);
  }

  get joinable(): boolean {
    return this.round.joinable;
  }

  get waiting(): boolean {
    return this.round.phase === "waiting";
  }

  start(): void {
    if (this.waiting) this.round.begin();
  }

  step(): void {
    const { round, world } = this;
    world.beginTick(this);
    for (let i = 0; i < world.vacated.length; i++) round.finishRun(world.vacated[i]);
    if (round.nextIsDue) round.begin();
    if (round.phase === "playing") this.bots.act();
    // After the bots have joined, so that the wall has room for them before they spawn.
    breathe(world, this.settings.areaPerSnakeM2);
    if (round.phase !== "playing") return;
    steerAway(world);
    this.moveSnakes();
    this.contacts.find();
    this.exchange.settle(leastTotal(round.multiplier));
    round.raiseStakes();
    this.food.tend(round.multiplier);
    this.spawnWaiting();
    round.score();
    if (world.tick >= round.untilTick) this.endRound();
  }

  liveRun(id: number): Run | undefined {
    return this.round.runOf(id);
  }

  winners(): number[] {
    return this.round.winners();
  }

  private moveSnakes(): void {
    const { world } = this;
    for (let id = 0; id < world.idLimit; id++) {
      if (id % PREFETCH_IDS === 0) world.bodies.prefetchMoves(id);
      if (world.life[id] !== Life.alive) continue;
      const gear = wantedGear(world.gauges[id], (world.inputFlags[id] & BOOST) !== 0);
      world.move(id, gear, trailMm(world.value[id]));
      this.stamina.update(id);
    }
  }

  /** The dead come back by themselves, with what they kept. */
  private spawnWaiting(): void {
    const { world } = this, least = leastTotal(this.round.multiplier);
    for (let id = 0, left = SPAWNS_PER_TICK_MAX; id < world.idLimit; id++) {
      if (world.life[id] === Life.alive) {
        lowerShield(world, id);
        // The living are raised too, so that neither dying nor joining again ever gains anything.
        if (world.value[id] < least && mayEarn(world, id)) world.setValue(id, least);
      }
      world.invite(id, false);
      if (left === 0 || !world.wantsSnake(id, RESPAWN_TICKS)) continue;
      world.setValue(id, Math.max(least, world.value[id]));
      spawn(world, id, trailMm(world.value[id]), world.livingFriend(id));
      this.stamina.fill(id);
      left--;
    }
  }

  private endRound(): void {
    const { world } = this;
    this.round.end();
    this.food.clear();
    for (let id = 0; id < world.idLimit; id++) {
      if (world.life[id] === Life.alive) world.end(id, Cause.left, id, 0);
    }
  }
}
