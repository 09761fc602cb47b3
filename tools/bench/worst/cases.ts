// The worst cases. docs/worst-cases.md says how each is brought about and checked.
import { setTimeout as delay } from "node:timers/promises";
import { RESULTS_TICKS } from "../../../arena/modes/merge/rules.ts";
import { zoom } from "../../../protocol/modes/grow/physique.ts";
import { BOOST } from "../../../protocol/input.ts";
import { TICK_HZ, TICK_MS } from "../../../protocol/motion/motion.ts";
import type { Mode } from "../../../protocol/modes/list.ts";
import { ZOOM_MAX } from "../../../protocol/motion/size.ts";
import { sum } from "../figures.ts";
import { until } from "../until.ts";
import { Pilgrim } from "./to_middle.ts";
import type { Stage } from "./loaded_arena.ts";

/** A thousand of 5,000. */
const MASS_SHARE = 0.2;
/** Some of the banned are between snakes, and some others respawn meanwhile. */
const BANS_PER_DEATH = 1.15;
const JOIN_RUSH_MS = 1000, JOINED_MS_MAX = 1500;
const CROWD_RADIUS_MM = 25_000;
const ROUND_S = 12;
const WARM_UP_MS = 8000;

export interface Proof {
  happened: boolean;
  /** The arena missed a demand that only this case makes. */
  missed?: boolean;
  figures: Record<string, number>;
}

export interface Case {
  mode?: Mode;
  env?: Record<string, string>;
  /** The shortest window that holds all of it. */
  secondsMin?: number;
  /** Brings the arena to where the window begins. By default, all are seated and warmed up. */
  prepare?(stage: Stage): Promise<void>;
  /** Runs during the window, which ends when `over` resolves. */
  prove(stage: Stage, over: Promise<unknown>): Promise<Proof>;
}

export async function warmUp(stage: Stage, players = stage.players): Promise<void> {
  await stage.seat(players);
  await delay(WARM_UP_MS);
}

function massOf({ players }: Stage): number {
  return Math.ceil(players * MASS_SHARE);
}

const crowd: Case = {
  env: { COIL_AREA_PER_SNAKE_M2: "20", COIL_START_LENGTHS_M: "2" },

  async prepare(stage): Promise<void> {
    const pilgrims = stage.followers as Map<unknown, Pilgrim>;
    stage.follow = (welcome) => new Pilgrim(welcome);
    stage.crowd.steer = (client) => client.heading = pilgrims.get(client.listener)!.nextHeading();
    await stage.seatBeforeLoad(MASS_SHARE);
    await delay(WARM_UP_MS);
    const lastMs = Math.max(...[...pilgrims.values()].map(({ arrivesAtMs }) => arrivesAtMs));
    await delay(Math.max(0, lastMs - performance.now()));
  },

  async prove({ watchers }, over): Promise<Proof> {
    await over;
    const share =
      watchers.filter(({ trail }) =>
        trail && Math.hypot(trail.pose.x, trail.pose.y) < CROWD_RADIUS_MM
      ).length / watchers.length;
    return { happened: share >= 0.25, figures: { within_25_m_pct: 100 * share } };
  },
};

const zoomCap: Case = {
  env: { COIL_AREA_PER_SNAKE_M2: "1100", COIL_START_LENGTHS_M: "210" },

  async prepare(stage): Promise<void> {
    await stage.seatBeforeLoad(1);
    await delay(WARM_UP_MS);
  },

  async prove({ watchers }, over): Promise<Proof> {
    await over;
    const least = zoom(Math.min(...watchers.map(({ sightings }) => sightings.shortestMm)));
    const seen = watchers.every(({ sightings }) => sightings.living > 0);
    return { happened: seen && least === ZOOM_MAX, figures: { least_zoom: least } };
  },
};

const deaths: Case = {
  secondsMin: 5,

  async prove(stage, over): Promise<Proof> {
    const { arena, bystanders, watchers } = stage, before = await arena.read();
    stage.ban(bystanders.slice(0, massOf(stage) * BANS_PER_DEATH));
    await until("the bans", () => stage.banned > 0);
    const { ticks } = await arena.read();
    await until("the next tick", async () => (await arena.read()).ticks > ticks, TICK_MS);
    const ended = before.alive - (await arena.read()).alive;
    await over;
    const inTicks = new Set(watchers.flatMap(({ sightings }) => [...sightings.leftTicks])).size;
    return {
      happened: ended >= massOf(stage) && inTicks === 1,
      figures: { ended, in_ticks: inTicks },
    };
  },
};

const joins: Case = {
  secondsMin: 5,
  prepare: (stage) => warmUp(stage, stage.players - massOf(stage)),

  async prove(stage): Promise<Proof> {
    const guests = [];
    while (guests.length < massOf(stage)) {
      guests.push(await stage.invite());
      // Signing them all at once would hold up the crowd's inputs.
      if (guests.length % 10 === 0) await delay(1);
    }
    const startMs = performance.now(), count = guests.length;
    let rushMs = 0;
    const outcomes = await Promise.all(guests.map(async (guest, i) => {
      await delay(i * JOIN_RUSH_MS / count);
      rushMs = performance.now() - startMs;
      return stage.connect(guest);
    }));
    const tookMs = performance.now() - startMs;
    const admitted = outcomes.filter((outcome) => typeof outcome !== "string").length;
    return {
      happened: rushMs <= JOINED_MS_MAX,
      missed: admitted < count || tookMs > JOINED_MS_MAX,
      figures: { admitted, in_s: tookMs / 1000 },
    };
  },
};

const boost: Case = {
  prepare(stage): Promise<void> {
    const wander = stage.crowd.steer;
    stage.crowd.steer = (client) => {
      wander(client);
      client.flags |= BOOST;
    };
    return warmUp(stage);
  },

  async prove({ watchers }, over): Promise<Proof> {
    await over;
    const share = sum(watchers, ({ sightings }) => sightings.boosting) /
      sum(watchers, ({ sightings }) => sightings.living);
    return { happened: share >= 0.8, figures: { boosted_pct: 100 * share } };
  },
};

const roundEnd: Case = {
  mode: "merge",
  env: { COIL_ROUND_SECONDS: `${ROUND_S}` },
  secondsMin: ROUND_S + RESULTS_TICKS / TICK_HZ + 1,

  async prove({ watchers }, over): Promise<Proof> {
    await over;
    const share = watchers.filter(({ sightings }) => sightings.runsOver > 0).length /
      watchers.length;
    return { happened: share === 1, figures: { finished_pct: 100 * share } };
  },
};

export const CASES: Record<string, Case> = {
  crowd,
  zoom: zoomCap,
  deaths,
  joins,
  boost,
  round: roundEnd,
};
