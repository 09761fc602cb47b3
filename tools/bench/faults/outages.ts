// The API or the database fails under players' feet.
import { setTimeout as delay } from "node:timers/promises";
import type { ArenaProcess } from "../shared/arena/process.ts";
import type { ToldRun } from "../shared/crowd/run_log.ts";
import { until } from "../until.ts";
import type { Outage } from "./backend.ts";
import type { Scenario, Stage } from "./testbed.ts";

/** Players go on and respawn, nobody is told "saved", and afterwards everything is. */
export const outage = (kind: Outage): Scenario => async (stage) => {
  const arena = await stage.startArena();
  await warmUp(stage);
  await stage.backend.during(kind, () => playOn(stage, arena, stage.size.seconds));

  const mendedMs = performance.now();
  await stage.untilNextSave();
  stage.figures.caught_up_s = (performance.now() - mendedMs) / 1000;
  await finishWhole(stage, arena);
};

/**
 * The arena is restarted halfway. When the database wakes, the old arena's abandoned reports race
 * with the same records from the new one.
 */
export const restart: Scenario = async (stage) => {
  const halfS = stage.size.seconds / 2, first = await stage.startArena();
  await warmUp(stage);
  const second = await stage.backend.during("database_hanging", async () => {
    await playOn(stage, first, halfS);
    await stage.stop(first);
    const second = await stage.startArena();
    await delay(halfS * 1000);
    return second;
  });
  await stage.seatGuests();
  await stage.untilNextSave();
  await finishWhole(stage, second);
};

/** The report that an outage catches, and that is sent again, must have results to count twice. */
async function warmUp(stage: Stage): Promise<void> {
  await stage.seatGuests();
  await stage.untilNextEnd();
}

/** Lets guests play for at least `seconds` of an outage. */
async function playOn(stage: Stage, arena: ArenaProcess, seconds: number): Promise<void> {
  const before = new Set(stage.runs);
  const since = (): ToldRun[] => stage.runs.filter((run) => !before.has(run));
  await stage.measure(arena, async () => {
    await delay(seconds * 1000);
    await until("a guest to respawn and die", () => since().some(({ result }) => result));
  });
  stage.figures.respawns = since().length;
  stage.check(!since().some(({ saved }) => saved), "A run was told as saved during the outage");
}

async function finishWhole(stage: Stage, arena: ArenaProcess): Promise<void> {
  await stage.finish(arena);
  stage.check(!stage.runs.some(({ saved }) => saved === false), "A run was told as lost");
}
