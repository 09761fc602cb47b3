// kill -9 at seeded moments: while the arena delivers its backlog, fills up, or is full.
import { setTimeout as delay } from "node:timers/promises";
import { Random } from "../../../arena/world/random.ts";
import type { ArenaProcess } from "../shared/arena/process.ts";
import { until } from "../../testing/until.ts";
import { isOwedCheckpoint, type Verdict } from "./audit.ts";
import { POLL_MS, type Scenario, type Testbed } from "./testbed.ts";

/** The longest wait for a kill, as a share of the outages' length. */
const LIFE_SHARE = 0.2;
/** Before one kill in this many, the wait starts once this share of guests is owed a checkpoint. */
const OWED_EVERY = 5, OWED_SHARE = 0.05;
/** So that many runs grow old enough to be owed a checkpoint. */
export const ROOMY = { COIL_AREA_PER_SNAKE_M2: "500", COIL_BOTS: "0" };

export const crashes: Scenario = async (testbed) => {
  const { kills, seconds, seed } = testbed.size, random = new Random(seed);
  let owed = 0;
  for (let kill = 0; kill < kills; kill++) {
    const arena = await testbed.startArena(ROOMY), dying = new AbortController();
    const seating = testbed.seatGuests(dying.signal);
    if (kill % OWED_EVERY === 0) await untilCheckpointsOwed(testbed);
    await delay(random.below(seconds * 1000 * LIFE_SHARE));
    dying.abort();
    owed += countOwed(testbed);
    await crash(testbed, arena, seating);
    // Half of the time the checkpoints are counted first, and must yield to results in the outbox.
    if (kill % 2 === 0) await testbed.ledger.closeSilentRuns();
    await testbed.ledger.gather();
  }

  const verdict = await testbed.finish(await testbed.startArena());
  Object.assign(testbed.figures, { kills, runs_owed_a_checkpoint: owed }, crashFigures(verdict));
};

export function crashFigures({ checkpointAgesMs, forfeited }: Verdict): Record<string, number> {
  return {
    runs_kept_by_checkpoint: checkpointAgesMs.length,
    checkpoint_age_max_s: checkpointAgesMs.reduce((a, b) => Math.max(a, b), 0) / 1000,
    runs_too_small_or_young: forfeited,
  };
}

/** Waits until a kill would put the arena's promises to the test. */
export function untilCheckpointsOwed(testbed: Testbed): Promise<unknown> {
  return until(
    () =>
      testbed.runs.some(({ saved }) => saved) &&
      countOwed(testbed) >= testbed.size.players * OWED_SHARE,
    "a run to be saved and others to be owed a checkpoint",
    POLL_MS,
  );
}

function countOwed({ guests }: Testbed): number {
  return guests.filter(({ connected, runLog: { live }, mode }) =>
    connected && live && isOwedCheckpoint(mode, live)
  ).length;
}

async function crash(testbed: Testbed, arena: ArenaProcess, seating: Promise<void>): Promise<void> {
  await testbed.closing(["dropped"], async () => {
    arena.kill("SIGKILL");
    await Promise.all([arena.status, seating]);
    await testbed.untilUnseated();
  });
  testbed.markCrashed();
}
