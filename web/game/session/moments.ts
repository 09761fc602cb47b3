import { everyFrame } from "../../ui/animation.ts";
import { useLifetime } from "../../ui/hooks.ts";
import type { Stay } from "../../screens/play/companions.tsx";
import { type Moment, momentOf } from "./moment.ts";

/** What happened in a longer gap, as on a hidden page, is no longer news. */
const GAP_MS_MAX = 1000;

/** Calls `compare` with each moment of play and the one before it, while the page is in view. */
export function useMoments(
  { session, mode }: Stay,
  everyMs: number,
  compare: (before: Moment, now: Moment, elapsedMs: number) => void,
): void {
  useLifetime((signal) => {
    let before = momentOf(session, mode.name), beforeMs = performance.now();
    everyFrame(signal, (nowMs) => {
      const elapsedMs = nowMs - beforeMs;
      if (elapsedMs < everyMs) return;
      const now = momentOf(session, mode.name);
      if (elapsedMs < GAP_MS_MAX) compare(before, now, elapsedMs);
      before = now;
      beforeMs = nowMs;
    });
  });
}
