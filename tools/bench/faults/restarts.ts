// SIGTERM to a full arena: a deploy that goes well, and three that do not.
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { CATCH_UP_MS_MAX } from "../../../arena/loop.ts";
import { SAVE_FILE } from "../../../arena/rooms/save_file.ts";
import { Random } from "../../../arena/world/random.ts";
import { TICK_MS } from "../../../protocol/motion/motion.ts";
import { until } from "../../testing/until.ts";
import { quantile } from "../figures.ts";
import type { ArenaProcess } from "../shared/arena/process.ts";
import { type Comeback, comeBack, compare, standingOf } from "./comeback.ts";
import { crashFigures, ROOMY, untilCheckpointsOwed } from "./crashes.ts";
import { POLL_MS, type Scenario, type Testbed } from "./testbed.ts";

const EXIT_TARGET_S = 2, STEERING_TARGET_S = 8;
/** Few snakes eat or die in the tick or two between their last snapshot and the save. */
const SAME_SHARE_MIN = 0.5;

interface Restart {
  next: ArenaProcess;
  listeningAtMs: number;
  comebacks: Comeback[];
}

/** The next process loads the save, and everyone plays on. */
export const sigterm: Scenario = async (testbed) => {
  const { figures, size: { players } } = testbed, first = await startPlaying(testbed);
  figures.runs_live_at_signal = testbed.guests.filter(({ runLog }) => runLog.live).length;
  const restarted = await restart(testbed, first, {}, () => terminate(testbed, first));
  const { next, listeningAtMs, comebacks } = restarted;
  checkLoaded(testbed, first, restarted);

  const steeringS = comebacks.map(({ steeringAtMs = Infinity }) =>
    (steeringAtMs - listeningAtMs) / 1000
  );
  const p99S = quantile(steeringS, 0.99), { seats, bytes, ms } = first.log.get("saved") ?? {};
  Object.assign(figures, {
    players,
    meets_targets: Number(figures.exit_s) <= EXIT_TARGET_S && p99S <= STEERING_TARGET_S,
    saved_seats: seats,
    save_bytes: bytes,
    save_ms: ms,
    steering_p50_s: quantile(steeringS, 0.5),
    steering_p99_s: p99S,
    steering_max_s: quantile(steeringS, 1),
    ...await checkUnchanged(testbed, restarted),
  });

  await testbed.ledger.gather();
  await testbed.untilNextSave();
  await testbed.finishWhole(next);
};

/** No process follows, and the runs count as they stood. */
export const noSuccessor: Scenario = async (testbed) => {
  const arena = await startPlaying(testbed);
  await testbed.closing(["restarting"], async () => {
    await terminate(testbed, arena);
    await testbed.untilUnseated();
  });
  testbed.figures.delivered_before_exit = !arena.log.has("runs_left_in_outbox");
  // If a slow API left runs in the outbox, the process that delivers them must not load the games.
  await Deno.remove(join(testbed.outboxDir, SAVE_FILE));
  await testbed.finishWhole(arena);
};

/** One byte of the save is changed. The runs count as they stood, and players start anew. */
export const damagedSave: Scenario = async (testbed) => {
  const first = await startPlaying(testbed), path = join(testbed.outboxDir, SAVE_FILE);
  const restarted = await restart(testbed, first, {}, async () => {
    await terminate(testbed, first);
    const bytes = await Deno.readFile(path);
    bytes[new Random(testbed.size.seed).below(bytes.length)] ^= 1;
    await Deno.writeFile(path, bytes);
  });
  const reason = restarted.next.log.get("save_refused")?.reason;
  testbed.check(reason !== undefined, "The log does not say why the save was refused");
  testbed.figures.reason = reason ?? "none";
  checkStartedAnew(testbed, first, restarted);
  await testbed.seatGuests();
  await testbed.untilNextSave();
  await testbed.finishWhole(restarted.next);
};

/** SIGKILL follows SIGTERM, at each of these moments in turn. */
export const killInSave: Scenario = async (testbed) => {
  const { figures, size: { kills, seed } } = testbed, random = new Random(seed);
  /** From the signal to the kill that followed `saved`. */
  let savedMs = 0;
  const moments: ((arena: ArenaProcess) => Promise<unknown>)[] = [
    () => Promise.resolve(),
    (arena) => arena.logged("saving"),
    async (arena) => {
      const startMs = performance.now();
      await arena.logged("saved");
      savedMs = performance.now() - startMs;
    },
    () => delay(random.below(Math.ceil(savedMs))),
    (arena) => arena.logged("saved").then(() => delay(random.below(Math.ceil(savedMs)))),
  ];
  const counts = {
    before_saving: 0,
    while_saving: 0,
    after_saved: 0,
    too_late: 0,
    saves_loaded: 0,
  };

  let arena = await testbed.startArena(ROOMY);
  for (let kill = 0; kill < kills; kill++) {
    const dying = arena, { log } = dying;
    await testbed.seatGuests();
    await (kill % moments.length === 0 ? untilCheckpointsOwed(testbed) : testbed.untilSighted());
    const restarted = await restart(testbed, dying, ROOMY, async () => {
      const moment = moments[kill % moments.length](dying);
      dying.kill("SIGTERM");
      await moment;
      dying.kill("SIGKILL");
      const { signal } = await dying.status;
      const progress = log.has("saved")
        ? "after_saved"
        : log.has("saving")
        ? "while_saving"
        : "before_saving";
      counts[signal ? progress : "too_late"]++;
      // Some checkpoints are counted before the next process starts, and must yield to what it adds.
      if (kill % 2 === 1) await testbed.ledger.closeSilentRuns();
    }, ["restarting", "dropped"]);
    arena = restarted.next;

    // A save can be whole on the disk a moment before the log says so.
    if (log.has("saved") || arena.log.has("loaded")) {
      counts.saves_loaded++;
      checkLoaded(testbed, dying, restarted);
      await checkUnchanged(testbed, restarted);
    } else {
      checkStartedAnew(testbed, dying, restarted);
      // By the time of `saving`, every run is in the outbox as it stood, so none may be cut short.
      if (!log.has("saving")) testbed.markCrashed();
    }
    await testbed.ledger.gather();
  }
  Object.assign(figures, { kills, ...counts }, crashFigures(await testbed.finish(arena)));
};

/** Starts an arena, and waits until every guest plays in it and a round of Merge is under way. */
async function startPlaying(testbed: Testbed): Promise<ArenaProcess> {
  const arena = await testbed.startArena();
  await testbed.seatGuests();
  await testbed.untilSighted();
  await testbed.untilNextEnd();
  const inMerge = testbed.guests.filter(({ mode }) => mode === "merge");
  await until(
    () =>
      inMerge.length === 0 ||
      inMerge.some((guest) => standingOf(guest).round?.startsWith("playing")),
    "a round to be under way",
    POLL_MS,
  );
  await testbed.ledger.gather();
  return arena;
}

async function terminate(testbed: Testbed, arena: ArenaProcess): Promise<void> {
  const startMs = performance.now();
  arena.kill("SIGTERM");
  testbed.check((await arena.status).success, "The arena exited with an error");
  testbed.figures.exit_s = (performance.now() - startMs) / 1000;
}

/**
 * Has `end` end the arena, which may close links for these reasons, and starts the next on its
 * port. Resolves when each guest steers again or has been refused.
 */
async function restart(
  testbed: Testbed,
  arena: ArenaProcess,
  env: Record<string, string>,
  end: () => Promise<void>,
  reasons = ["restarting"],
): Promise<Restart> {
  let next: ArenaProcess | undefined;
  const [comebacks, listeningAtMs] = await Promise.all([
    Promise.all(testbed.guests.map((guest) => comeBack(guest, () => next))),
    (async () => {
      await testbed.closing(reasons, () => end().then(() => testbed.untilUnseated()));
      next = await testbed.startArena({ ...env, COIL_PORT: `${arena.port}` });
      return performance.now();
    })(),
  ]);
  return { next: next!, listeningAtMs, comebacks };
}

function checkLoaded(testbed: Testbed, old: ArenaProcess, { next, comebacks }: Restart): void {
  testbed.check(next.log.has("loaded"), "The save was not loaded");
  testbed.check(next.boot === old.boot, "The boot id changed, though the games went on");
  for (const { refusal } of comebacks) {
    testbed.check(!refusal, `A guest could not resume: ${refusal}`);
  }
}

function checkStartedAnew(testbed: Testbed, old: ArenaProcess, { next, comebacks }: Restart): void {
  testbed.check(next.boot !== old.boot, "The boot id was kept, though the games were not");
  for (const { refusal = "a seat" } of comebacks) {
    testbed.check(refusal === "seat_expired", `A guest who tried to resume got ${refusal}`);
  }
}

/** Checks that guests found their games as they had left them, and that the world stood still. */
async function checkUnchanged(
  testbed: Testbed,
  { next, comebacks }: Restart,
): Promise<Record<string, number>> {
  // One who is back only after the pause finds that the world has gone on.
  const paused = comebacks.filter(({ after, pauseEndsAtMs }) => after && pauseEndsAtMs);
  const { same = [], moved_on: movedOn = [], different = [] } = Object.groupBy(
    paused,
    ({ before, after }) => compare(before, after!),
  );
  // The pause is counted in ticks, so an arena that was behind at a welcome ends it that much sooner.
  const behindMs = Math.min(CATCH_UP_MS_MAX, (await next.lateTicks() + 2) * TICK_MS);
  const endMs = Math.min(...paused.map(({ pauseEndsAtMs }) => pauseEndsAtMs!)) - behindMs;
  const deaths = paused.filter(({ diedAtMs = Infinity }) => diedAtMs < endMs).length +
    different.filter(({ before, after }) => before.snake && !after!.snake).length;

  testbed.check(paused.length > 0, "No guest was told of a pause");
  testbed.check(different.length === 0, "A guest came back to another snake, score or round");
  testbed.check(same.length >= SAME_SHARE_MIN * paused.length, "Most guests' games had changed");
  testbed.check(deaths === 0, "A guest died during the pause");
  testbed.check(
    !paused.some(({ movedAtMs = Infinity }) => movedAtMs < endMs),
    "The world moved during the pause",
  );
  return {
    back_in_pause: paused.length,
    back_same: same.length,
    back_moved_on: movedOn.length,
    back_different: different.length,
    deaths_in_pause: deaths,
  };
}
