import { encodeText } from "../../protocol/wire/bytes.ts";
import { RESPAWN } from "../../protocol/input.ts";
import { TICK_HZ } from "../../protocol/motion/motion.ts";
import { BOT_NAMES } from "./bot_names.ts";
import { EASY, FAIR, GOOD, type Skill } from "./skill.ts";
import { Life, type World } from "./world.ts";

/** The nth bot has the nth skill, round and round. */
const SKILLS: readonly Skill[] = [EASY, FAIR, EASY, GOOD, EASY, FAIR];
/** Bots leave no faster than this, so that a rush of players does not visibly empty the arena. */
const LEAVE_TICKS = TICK_HZ / 2;

export interface Bot {
  id: number;
  skill: Skill;
  name: string;
  /** It has a part to play, and does not leave before this. */
  busyUntilTick: number;
}

/** Keeps a quiet arena lively. Bots act only through the inputs that a player has. */
export class Bots {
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
      else if ((world.tick + bot.id) % bot.skill.thinkTicks === 0) this.think(bot);
    }
  }

  private add(): boolean {
    const { world, all } = this;
    const unused = BOT_NAMES.filter((name) => !all.some((bot) => bot.name === name));
    const name = world.random.pick(unused.length > 0 ? unused : BOT_NAMES);
    const skin = world.random.below(256);
    const id = world.join({ key: name, nickname: encodeText(name), skin, bot: true });
    if (id < 0) return false;
    all.push({ id, skill: this.rarestSkill(), name, busyUntilTick: 0 });
    return true;
  }

  /** The first skill of the round that the present bots lack, whichever of them have left. */
  private rarestSkill(): Skill {
    const present = this.all.map((bot) => bot.skill);
    for (let i = 0;; i++) {
      const skill = SKILLS[i % SKILLS.length], at = present.indexOf(skill);
      if (at < 0) return skill;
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
