import { useEffect } from "preact/hooks";
import { me, refreshPlayer } from "../../api/player.ts";

const LOOK_EVERY_MS = 1000;
const FIRST_WAIT_MS = 5000;

/**
 * Asks for the profile again when its day is over, as on a phone that wakes the next morning. The
 * device's clock may be ahead of the API's, so each answer with the same day doubles the wait.
 */
export function useNewDay(): void {
  const resetsAt = me.value?.today.resetsAt;
  useEffect(() => {
    if (!resetsAt) return;
    let dueMs = Date.parse(resetsAt), waitMs = FIRST_WAIT_MS;
    const timer = setInterval(() => {
      if (document.hidden || Date.now() < dueMs) return;
      dueMs = Date.now() + waitMs;
      waitMs *= 2;
      refreshPlayer();
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [resetsAt]);
}
