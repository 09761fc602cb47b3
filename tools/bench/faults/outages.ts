// The API or the database fails while people play.
import { setTimeout as delay } from "node:timers/promises";
import type { ArenaProcess } from "../shared/arena/process.ts";
import type { ToldRun } from "../shared/crowd/run_log.ts";
import { until } from "../../testing/until.ts";
import type { Outage } from "./backend.ts";
import type { Scenario, Testbed } from "./testbed.ts";

/** Players go on and respawn, nobody is told "saved", and afterwards everything is. */
export const outage = (kind: Outage): Scenario => async (testbed) => {
  const arena = await testbed.startArena();
  await warmUp(testbed);
  await testbed.backend.during(kind, () => playOn(testbed, arena, testbed.size.seconds));

  const mendedMs = performance.now();
  await testbed.untilNextSave();
  testbed.figures.caught_up_s = (performance.now() - mendedMs) / 1000;
  await testbed.finishWhole(arena);
};

/**
 * The arena is restarted halfway. When the database wakes, the old arena's abandoned reports race
 * with the same records from the new one.
 */
export const restart: Scenario = async (testbed) => {
  const halfS = testbed.size.seconds / 2, first = await testbed.startArena();
  await warmUp(testbed);
  const second = await testbed.backend.during("database_hanging", async () => {
    await playOn(testbed, first, halfS);
    await testbed.stop(first);
    const second = await testbed.startArena();
    await delay(halfS * 1000);
    return second;
  });
  await testbed.seatGuests();
  await testbed.untilNextSave();
  await testbed.finishWhole(second);
};

/** Waits until results are being reported, so that a report that is sent again could count one twice. */
async function warmUp(testbed: Testbed): Promise<void> {
  await testbed.seatGuests();
  await testbed.untilNextEnd();
}

/** Lets guests play for at least `seconds` of an outage. */
async function playOn(testbed: Testbed, arena: ArenaProcess, seconds: number): Promise<void> {
  const before = new Set(testbed.runs);
  const since = (): ToldRun[] => testbed.runs.filter((run) => !before.has(run));
  await testbed.measure(arena, async () => {
    await delay(seconds * 1000);
    await until(() => since().some(({ result }) => result), "a guest to respawn and die");
  });
  testbed.figures.respawns = since().length;
  testbed.check(!since().some(({ saved }) => saved), "A run was told as saved during the outage");
}
