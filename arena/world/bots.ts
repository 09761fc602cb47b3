import { encodeText } from "../../protocol/wire/bytes.ts";
import { RESPAWN } from "../../protocol/input.ts";
import { TICK_HZ } from "../../protocol/motion/motion.ts";
import { randomOutfit } from "./outfits.ts";
import { Life, type World } from "./world.ts";

/** Bots are named after things that coil. Clients mark them as bots wherever a name shows. */
const BOT_NAMES: readonly string[] = (
  "Noodle Pretzel Fusilli Churro Ramen Udon Twizzle Lasso Ribbon Tendril Spring Ringlet Helix " +
  "Bobbin Fern Ivy Garland Squiggle Doodle Shoelace Hose Yarn Corkscrew Whirl Swirl Eddy Curlicue " +
  "Tangle Knot Spool Rotini Strudel Bagel Twine Wiggle Zigzag Loop Scroll Nautilus Tinsel"
).split(" ");

/** How well a bot plays, in any mode. */
export interface Skill {
  /** Ticks between decisions: its reaction time. */
  thinkTicks: number;
  lookTicks: number;
  /** Out of 100 decisions, how many it makes without looking. */
  lapses: number;
  /** It goes after other snakes, and foresees where their heads are going. */
  hunts: boolean;
  boosts: boolean;
}

export const SKILLS = {
  easy: { thinkTicks: 12, lookTicks: 18, lapses: 10, hunts: false, boosts: false },
  fair: { thinkTicks: 7, lookTicks: 18, lapses: 6, hunts: true, boosts: false },
  good: { thinkTicks: 4, lookTicks: 30, lapses: 1, hunts: true, boosts: true },
} satisfies Record<string, Skill>;

export type Level = keyof typeof SKILLS;

/** The first bots have these levels, and later ones repeat the list. */
const LEVELS: readonly Level[] = ["easy", "fair", "easy", "good", "easy", "fair"];
/** Bots leave no faster than this, so that a rush of players does not visibly empty the arena. */
const LEAVE_TICKS = TICK_HZ / 2;

export interface Bot {
  id: number;
  level: Level;
  name: string;
  /** Until then the mode has a job for it, such as escorting a newcomer, so it does not leave. */
  busyUntilTick: number;
}

/** Keeps a quiet arena lively. Bots act only through the inputs that a player has. */
export class Bots {
  static readonly unsaved = ["population", "think"];

  readonly all: Bot[] = [];

  /** Bots come and go to keep players and bots together at `population`. */
  constructor(
    private readonly world: World,
    private readonly population: number,
    private readonly think: (bot: Bot) => void,
  ) {}

  act(): void {
    const { world } = this;
    while (world.held < this.population && this.add());
    if (world.held > this.population && world.tick % LEAVE_TICKS === 0) this.removeWeakest();
    for (let i = 0; i < this.all.length; i++) {
      const bot = this.all[i];
      if (world.life[bot.id] !== Life.alive) world.steer(bot.id, 0, RESPAWN);
      else if ((world.tick + bot.id) % SKILLS[bot.level].thinkTicks === 0) this.think(bot);
    }
  }

  private add(): boolean {
    const { world, all } = this;
    const unused = BOT_NAMES.filter((name) => !all.some((bot) => bot.name === name));
    const name = world.random.pick(unused.length > 0 ? unused : BOT_NAMES);
    const skin = randomOutfit(world.random);
    const id = world.join({ key: name, nickname: encodeText(name), skin, bot: true });
    if (id < 0) return false;
    all.push({ id, level: this.missingLevel(), name, busyUntilTick: 0 });
    return true;
  }

  /** The first level in the repeating list that no present bot accounts for. */
  private missingLevel(): Level {
    const present = this.all.map((bot) => bot.level);
    for (let i = 0;; i++) {
      const level = LEVELS[i % LEVELS.length], at = present.indexOf(level);
      if (at < 0) return level;
      present.splice(at, 1);
    }
  }

  private removeWeakest(): void {
    const { all, world } = this, free = all.filter((bot) => world.tick >= bot.busyUntilTick);
    if (free.length === 0) return;
    const worth = ({ id }: Bot): number => world.life[id] === Life.alive ? world.score[id] : 0;
    const weakest = free.reduce((a, b) => worth(b) < worth(a) ? b : a);
    all.splice(all.indexOf(weakest), 1);
    world.leave(weakest.id);
  }
}
