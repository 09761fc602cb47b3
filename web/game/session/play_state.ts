import { everyFrame } from "../../ui/animation.ts";
import { useLifetime } from "../../ui/hooks.ts";
import type { GameProps } from "../mode.ts";

/** What happened in a longer gap, as on a hidden page, is too old to make a sound for. */
const GAP_MS_MAX = 1000;

/** A sample of play. Sounds, vibration and hints come from comparing one with the next. */
export interface PlayState {
  alive: boolean;
  /** The player's snake has been killed, and they have no new one yet. */
  killed: boolean;
  /** Between rounds. */
  resting: boolean;
  score: number;
  /** What the mode says that the snake is worth, and the most that it has been in this life. */
  value: number;
  peak: number;
  kills: number;
  heading: number;
  /** Packed as the mode packs them. */
  gauges: number;
  canBoost: boolean;
  boosting: boolean;
  /** Of the round. It is infinite in a mode with no rounds. */
  secondsLeft: number;
}

/** Calls `compare` with each sample of play and the one before it, while the page is in view. */
export function usePlayChanges(
  game: GameProps,
  everyMs: number,
  compare: (before: PlayState, now: PlayState, elapsedMs: number) => void,
): void {
  useLifetime((signal) => {
    let before = sample(game), beforeMs = performance.now();
    everyFrame(signal, (nowMs) => {
      const elapsedMs = nowMs - beforeMs;
      if (elapsedMs < everyMs) return;
      const now = sample(game, before);
      if (elapsedMs < GAP_MS_MAX) compare(before, now, elapsedMs);
      before = now;
      beforeMs = nowMs;
    });
  });
}

function sample({ session, mode }: GameProps, before?: PlayState): PlayState {
  const { controls } = session, life = session.life.value;
  const gauges = session.gauges.value, resting = session.resting.value;
  const alive = life.state === "alive" && !resting, canBoost = alive && mode.canBoost(gauges);
  const value = session.mirror.own?.value ?? 0;
  return {
    alive,
    killed: !resting && (life.state === "fallen" || "run" in life),
    resting,
    score: session.score.value,
    value,
    peak: Math.max(value, before?.alive ? before.peak : 0),
    kills: session.runSoFar.value?.kills ?? 0,
    heading: controls.heading,
    gauges,
    canBoost,
    boosting: canBoost && controls.boost,
    secondsLeft: session.secondsUntil(session.endsAtTick ?? Infinity),
  };
}
