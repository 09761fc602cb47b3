// One guest's way through a restart: sent away, trying to resume, and steering again.
import { setTimeout as delay } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { MergeMirror } from "../../../protocol/modes/merge/mirror.ts";
import { SPEEDS_MM } from "../../../protocol/motion/motion.ts";
import { Backoff, RESTARTING } from "../../../web/game/net/backoff.ts";
import { until } from "../../testing/until.ts";
import type { ArenaProcess } from "../shared/arena/process.ts";
import type { Guest } from "./testbed.ts";

/** Thousands of guests wait at once, and no figure depends on how soon they notice. */
const POLL_MS = 500;

/** What a guest saw of their own game at one tick. */
export interface Standing {
  tick: number;
  id: number;
  /** Absent while dead. */
  snake?: { x: number; y: number; heading: number };
  score: number;
  /** In Merge: its phase, and the tick at which that ends. */
  round?: string;
}

/** The times are from `performance.now()`. */
export interface Comeback {
  /** The last that the old process showed, and the first that the new one did. */
  before: Standing;
  after?: Standing;
  /** The answer to the last try, if that was not a seat. */
  refusal?: string;
  /** If the welcome told of a pause: the earliest at which that may end. */
  pauseEndsAtMs?: number;
  /** The first snapshot of a later tick than `after`, the first death, and the first input acknowledged. */
  movedAtMs?: number;
  diedAtMs?: number;
  steeringAtMs?: number;
}

/**
 * Waits until the guest's link closes, and then tries to resume, as the real client does: with
 * its pauses, and asking over HTTP before it opens a socket. Resolves when the guest steers again or has been refused.
 */
export async function comeBack(
  guest: Guest,
  nextArena: () => ArenaProcess | undefined,
): Promise<Comeback> {
  if (guest.connected) await new Promise<void>((resolve) => guest.onSentAway = resolve);
  const comeback: Comeback = { before: standingOf(guest), refusal: "dropped" };
  guest.onSnapshot = (events) => {
    const nowMs = performance.now(), { tick, id } = comeback.after ??= standingOf(guest);
    if (guest.mirror!.tick > tick) comeback.movedAtMs ??= nowMs;
    // A connection's first snapshot tells a dead player again of a death from before the restart.
    if (events[0]?.kind === "reset") return;
    for (const event of events) {
      if (event.kind === "ack") comeback.steeringAtMs ??= nowMs;
      if (event.kind === "end" && event.victim.id === id) comeback.diedAtMs ??= nowMs;
    }
  };

  const backoff = new Backoff(RESTARTING);
  for (let pauseMs; comeback.refusal === "dropped" && (pauseMs = backoff.next()) !== undefined;) {
    await delay(pauseMs);
    // Tries at a closed port cost an arena nothing, but here they would take its processor.
    const arena = nextArena();
    if (!arena || !await arena.isListening()) continue;
    const triedAtMs = performance.now();
    comeback.refusal = await guest.resume();
    const { pausedMs } = guest.welcome!;
    if (!comeback.refusal && pausedMs > 0) comeback.pauseEndsAtMs = triedAtMs + pausedMs;
  }
  if (!comeback.refusal) {
    await until(() => comeback.steeringAtMs || !guest.connected, "a guest to steer again", POLL_MS);
  }
  guest.onSnapshot = () => {};
  return comeback;
}

/**
 * An arena may save a tick or two after a guest's last snapshot. A guest who finds something
 * changed may have `moved_on` in those ticks, but with no tick between, their game is `different`.
 */
export function compare(before: Standing, after: Standing): "same" | "moved_on" | "different" {
  if (after.id !== before.id || after.tick < before.tick) return "different";
  if (after.tick === before.tick) return isDeepStrictEqual(before, after) ? "same" : "different";
  const { snake: was } = before, { snake: is } = after;
  const reachMm = (after.tick - before.tick) * Math.max(...SPEEDS_MM) + 1;
  const sameSnake = was && is ? Math.hypot(is.x - was.x, is.y - was.y) <= reachMm : was === is;
  return sameSnake && after.score === before.score && after.round === before.round
    ? "same"
    : "moved_on";
}

export function standingOf({ mirror, modeMirror }: Guest): Standing {
  const { own, ownId: id, score, tick } = mirror!, pose = own?.trail.pose;
  const round = modeMirror instanceof MergeMirror ? modeMirror.round : undefined;
  return {
    tick,
    id,
    snake: pose && { x: pose.x, y: pose.y, heading: pose.heading },
    // The dead have no score.
    score: own ? score : 0,
    round: round &&
      `${round.phase} ${round.phase === "playing" ? round.endsAtTick : round.nextAtTick}`,
  };
}
