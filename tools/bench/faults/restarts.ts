// SIGTERM to a full arena, with a second one standing by.
import { setTimeout as delay } from "node:timers/promises";
import { MergeMirror } from "../../../protocol/modes/merge/mirror.ts";
import { Backoff, MOVING } from "../../../web/game/net/backoff.ts";
import { quantile } from "../figures.ts";
import { Player } from "../shared/crowd/player.ts";
import { until } from "../../testing/until.ts";
import type { Guest, Scenario, Testbed } from "./testbed.ts";

interface Move {
  leftMs: number;
  arrivedMs: number;
  toldSaved: boolean;
}

export const drain: Scenario = async (testbed) => {
  const { figures, guests } = testbed, limitS = 2 * testbed.roundSeconds + 5;
  const first = await testbed.startArena({ COIL_DRAIN_SECONDS: `${limitS}` });
  await testbed.seatGuests();
  const second = await testbed.startArena({}, "second");
  await until(() => guests.some((guest) => roundEndTick(guest)), "a round to be under way");

  const startMs = performance.now(),
    moving = Promise.all(guests.map((guest) => move(testbed, guest)));
  figures.limit_s = limitS;
  figures.players_in_rounds = guests.filter((guest) => roundEndTick(guest)).length;
  first.kill("SIGTERM");
  await until(() => guests.some(({ mirror }) => mirror!.closesAtTick !== undefined), "a countdown");
  const refusal = await new Player(testbed.crowd, "grow").join(await first.admit());
  testbed.check(refusal === "shutting_down", `A newcomer's answer was: ${refusal ?? "a seat"}`);
  // An arena that overruns its limit exits with an error.
  testbed.check((await first.status).success, "The arena did not exit in good order");
  figures.exit_s = (performance.now() - startMs) / 1000;

  const moves = await moving, arrivalsMs = moves.map(({ arrivedMs }) => arrivedMs - startMs);
  testbed.check(
    guests.every(({ address, connected }) => connected && address!.href.startsWith(second.url)),
    "A guest did not reach the second arena",
  );
  const bySecond = Map.groupBy(arrivalsMs, (ms) => Math.floor(ms / 1000));
  Object.assign(figures, {
    told_saved_before_leaving: moves.filter(({ toldSaved }) => toldSaved).length,
    first_arrival_s: quantile(arrivalsMs, 0) / 1000,
    last_arrival_s: quantile(arrivalsMs, 1) / 1000,
    arrivals_per_s_max: Math.max(...bySecond.values().map(({ length }) => length)),
    away_max_s: quantile(moves.map(({ leftMs, arrivedMs }) => arrivedMs - leftMs), 1) / 1000,
  });
  await testbed.finish(second);
};

/** Waits to be sent away, and then looks for a seat with the pauses that the real client takes. */
async function move(testbed: Testbed, guest: Guest): Promise<Move> {
  const { runLog, mirror, onClosed } = guest, endTick = roundEndTick(guest), round = runLog.live;
  const reason = await new Promise((resolve) => guest.onClosed = resolve);
  guest.onClosed = onClosed;
  const leftMs = performance.now(), toldSaved = runLog.runs.at(-1)?.saved === true;
  testbed.check(reason === "shutting_down", `A guest was closed: ${reason}`);
  testbed.check(mirror!.tick <= (mirror!.closesAtTick ?? -1), "A guest had no true countdown");
  if (endTick) {
    testbed.check(round!.overAtTick! >= endTick, "A Merge round was cut short");
  }

  const backoff = new Backoff(MOVING);
  for (let pauseMs = backoff.next(); pauseMs !== undefined; pauseMs = backoff.next()) {
    await delay(pauseMs);
    if (await guest.play()) break;
  }
  return { leftMs, arrivedMs: performance.now(), toldSaved };
}

/** If the guest is playing a round of Merge. */
function roundEndTick({ runLog, modeMirror }: Guest): number | undefined {
  const round = modeMirror instanceof MergeMirror ? modeMirror.round : undefined;
  if (runLog.live && round?.phase === "playing") return round.endsAtTick;
}
