// The worst cases: how each is brought about, and the proof that it was.
import { setTimeout as delay } from "node:timers/promises";
import { RESULTS_TICKS } from "../../../arena/modes/merge/rules.ts";
import { zoom } from "../../../protocol/modes/grow/physique.ts";
import { BOOST } from "../../../protocol/input.ts";
import { TICK_HZ, TICK_MS } from "../../../protocol/motion/motion.ts";
import { ZOOM_MAX } from "../../../protocol/motion/size.ts";
import { sum } from "../figures.ts";
import { until } from "../../testing/until.ts";
import { ToMiddle } from "./to_middle.ts";
import type { LoadedArena } from "./loaded_arena.ts";
import type { LoadMode } from "../shared/workload.ts";

/** The share of the players who die or join together. */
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
  mode?: LoadMode;
  env?: Record<string, string>;
  /** The shortest window that holds all of it. */
  secondsMin?: number;
  /** Brings the arena to where the window begins. By default, all are seated and warmed up. */
  prepare?(load: LoadedArena): Promise<void>;
  /** Runs during the window, which ends when `over` resolves. */
  prove(load: LoadedArena, over: Promise<unknown>): Promise<Proof>;
}

export async function warmUp(load: LoadedArena, players = load.players): Promise<void> {
  await load.seat(players);
  await delay(WARM_UP_MS);
}

function massOf({ players }: LoadedArena): number {
  return Math.ceil(players * MASS_SHARE);
}

const crowd: Case = {
  env: { COIL_AREA_PER_SNAKE_M2: "20", COIL_START_LENGTHS_M: "2" },

  async prepare(load): Promise<void> {
    const followers = load.followers as Map<unknown, ToMiddle>;
    load.follow = (welcome) => new ToMiddle(welcome);
    load.crowd.steer = (client) => client.heading = followers.get(client.listener)!.nextHeading();
    await load.seatBeforeLoad(MASS_SHARE);
    await delay(WARM_UP_MS);
    const lastMs = Math.max(...[...followers.values()].map(({ arrivesAtMs }) => arrivesAtMs));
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
  // A snake that cuts nobody off shrinks below the cap after about 42 s, which limits the window.
  env: { COIL_AREA_PER_SNAKE_M2: "1100", COIL_START_LENGTHS_M: "250" },

  async prepare(load): Promise<void> {
    await load.seatBeforeLoad(1);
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

  async prove(load, over): Promise<Proof> {
    const { arena, bystanders, watchers } = load, before = await arena.read();
    load.ban(bystanders.slice(0, massOf(load) * BANS_PER_DEATH));
    await until(() => load.banned > 0, "the bans");
    const { ticks } = await arena.read();
    await until(async () => (await arena.read()).ticks > ticks, "the next tick", TICK_MS);
    const ended = before.alive - (await arena.read()).alive;
    await over;
    const inTicks = new Set(watchers.flatMap(({ sightings }) => [...sightings.leftTicks])).size;
    return {
      happened: ended >= massOf(load) && inTicks === 1,
      figures: { ended, in_ticks: inTicks },
    };
  },
};

const joins: Case = {
  secondsMin: 5,
  prepare: (load) => warmUp(load, load.players - massOf(load)),

  async prove(load): Promise<Proof> {
    const guests = [];
    while (guests.length < massOf(load)) {
      guests.push(await load.invite());
      // Signing them all at once would hold up the crowd's inputs.
      if (guests.length % 10 === 0) await delay(1);
    }
    const startMs = performance.now(), count = guests.length;
    let rushMs = 0;
    const outcomes = await Promise.all(guests.map(async (guest, i) => {
      await delay(i * JOIN_RUSH_MS / count);
      rushMs = performance.now() - startMs;
      return load.connect(guest);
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
  prepare(load): Promise<void> {
    const wander = load.crowd.steer;
    load.crowd.steer = (client) => {
      wander(client);
      client.flags |= BOOST;
    };
    return warmUp(load);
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
