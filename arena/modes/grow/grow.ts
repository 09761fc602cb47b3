import { BUBBLE } from "../../../protocol/modes/grow/bubble.ts";
import { GROW_PHYSIQUE } from "../../../protocol/modes/grow/physique.ts";
import { AWAY, type Cause, SHIELDED } from "../../../protocol/wire/snapshot.ts";
import { Bots } from "../../world/bots.ts";
import { breathe, wallMaxFor } from "../../world/breathing.ts";
import type { Game } from "../../world/game.ts";
import { steerAway } from "../../world/pilot.ts";
import { PREFETCH_IDS } from "../../world/prefetch.ts";
import { RepeatKills } from "../../world/repeat_kills.ts";
import { lowerShield } from "../../world/shield.ts";
import { spawn, SPAWNS_PER_TICK_MAX } from "../../world/spawn.ts";
import { Life, type Run, World } from "../../world/world.ts";
import { Bubbles } from "./bubbles.ts";
import { Collisions, SURVIVES } from "./collisions.ts";
import { Greeter } from "./greeter.ts";
import { Growth } from "./growth.ts";
import { type GrowSettings, NEWCOMER_WALL_GAP_MM, RESPAWN_TICKS } from "./rules.ts";

/** The endless mode: grow by living among others, and by making them run into you. */
export class Grow implements Game {
  static readonly unsaved = ["settings", "joinable", "waiting", "collisions"];

  readonly world: World;
  readonly joinable = true;
  readonly waiting = false;
  readonly growth: Growth;
  readonly bots: Bots;
  private readonly bubbles: Bubbles;
  private readonly greeter: Greeter;
  private readonly collisions: Collisions;
  private readonly repeatKills: RepeatKills;

  constructor(private readonly settings: GrowSettings) {
    const { capacity, seed } = settings;
    this.world = new World(capacity, GROW_PHYSIQUE, wallMaxFor(settings), seed, SHIELDED | BUBBLE);
    this.growth = new Growth(this.world);
    this.bubbles = new Bubbles(this.world, this.growth);
    this.greeter = new Greeter(this.world);
    this.bots = new Bots(this.world, settings.bots, (bot) => this.greeter.steer(bot));
    this.collisions = new Collisions(this.world, this.growth);
    this.repeatKills = new RepeatKills(settings.private);
  }

  step(): void {
    this.world.beginTick(this);
    this.bots.act();
    steerAway(this.world);
    breathe(this.world, this.settings.areaPerSnakeM2);
    this.moveSnakes();
    this.collisions.find();
    this.endVictims();
    this.finishRuns();
    this.growSurvivors();
    this.growth.keepAccounts();
    this.spawnWaiting();
  }

  liveRun(id: number): Run | undefined {
    return this.world.life[id] === Life.alive ? this.runOf(id) : undefined;
  }

  /** There are no rounds, so each kill of another player is a win. */
  winners(): number[] {
    const { ended, endedCount, endGain, endOther, holders } = this.world;
    return [...ended.subarray(0, endedCount)]
      .filter((id) => endGain[id] > 0 && !holders[id].bot && !holders[endOther[id]].bot)
      .map((id) => endOther[id]);
  }

  private moveSnakes(): void {
    const { bodies, idLimit, life } = this.world;
    for (let id = 0; id < idLimit; id++) {
      if (id % PREFETCH_IDS === 0) bodies.prefetchMoves(id);
      if (life[id] === Life.alive) this.growth.move(id);
    }
  }

  private endVictims(): void {
    const { world } = this, { fate, other } = this.collisions;
    for (let id = 0; id < world.idLimit; id++) {
      if (fate[id] === SURVIVES) continue;
      const killer = other[id];
      const pays = fate[killer] === SURVIVES && !(world.marks[killer] & AWAY) &&
        !world.parties.together(killer, id) &&
        this.repeatKills.pays(world.holders[killer], world.holders[id], world.tick);
      if (pays) world.kills[killer]++;
      world.end(id, fate[id] as Cause, killer, pays ? this.growth.feed(killer, id) : 0);
    }
  }

  private finishRuns(): void {
    const { world } = this;
    for (let i = 0; i < world.endedCount; i++) world.finishRun(this.runOf(world.ended[i]));
  }

  /** A run is one life. */
  private runOf(id: number): Run {
    const { bornTick, feeding, kills, playedTicks, score } = this.world;
    const ticks = playedTicks[id], shares = feeding.sharesOf(id);
    return { id, score: score[id], kills: kills[id], fromTick: bornTick[id], ticks, shares };
  }

  private growSurvivors(): void {
    const { world } = this;
    for (let id = 0; id < world.idLimit; id++) {
      if (world.life[id] !== Life.alive) continue;
      const bubbled = (world.marks[id] & BUBBLE) !== 0;
      // A close pass pays for its risk, and in a bubble it has none.
      this.growth.grow(id, this.collisions.close[id] !== 0 && !bubbled);
      if (bubbled) this.bubbles.tend(id, this.collisions.other[id] !== id);
      lowerShield(world, id);
    }
  }

  /** Beside a friend if there is one, and otherwise a newcomer starts beside an escort. */
  private place(id: number, lengthMm: number): void {
    const { world } = this, friend = world.livingFriend(id);
    if (friend >= 0 || !this.bubbles.isNewcomer(id)) return spawn(world, id, lengthMm, friend);
    spawn(world, id, lengthMm, this.greeter.greet(id, this.bots.all), NEWCOMER_WALL_GAP_MM);
  }

  private spawnWaiting(): void {
    const { world } = this;
    for (let id = 0, left = SPAWNS_PER_TICK_MAX; id < world.idLimit && left > 0; id++) {
      if (!world.wantsSnake(id, RESPAWN_TICKS)) continue;
      const lengthMm = world.random.pick(this.settings.startLengthsMm);
      this.place(id, lengthMm);
      this.growth.begin(id, lengthMm);
      this.bubbles.begin(id);
      world.lastRun[id] = undefined;
      world.beginRun(id);
      left--;
    }
  }
}
