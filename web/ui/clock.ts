import { useEffect, useState } from "preact/hooks";

const EVERY_MS = 10_000;

/** The time by `Date.now`, for a countdown in minutes. */
export function useNow(): number {
  const [nowMs, setNowMs] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return nowMs;
}
