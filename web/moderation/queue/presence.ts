// Whether a moderator is at the queue, which decides whether names are kept for them.
import { useLayoutEffect, useRef } from "preact/hooks";
import { tabStore } from "../../storage.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { randomUuid } from "../uuid.ts";
import type { Feed } from "./feed.ts";

const SYNC_MS = 2000;

/** A console without input for this long gives its names to colleagues. */
const IDLE_MS = 60_000;

const INPUTS = ["keydown", "pointerdown", "pointermove", "wheel"];

const DESK_KEY = "coil.moderator.desk";

/**
 * A reload takes over the desk that the page left, with its leases. The id is stored only between
 * the two pages, so a duplicated tab gets a desk of its own.
 */
export function claimDesk(): string {
  const desk = tabStore.getItem(DESK_KEY) ?? randomUuid();
  tabStore.removeItem(DESK_KEY);
  return desk;
}

/** Syncs while the page is in view, and holds names only while the queue is being worked on. */
export function usePresence(feed: Feed, atQueue: boolean): void {
  const state = useRef({ atQueue, inputMs: performance.now() }).current;
  const review = (): void => {
    const isIdle = performance.now() - state.inputMs > IDLE_MS;
    feed.setWorking(state.atQueue && !document.hidden && !isIdle);
  };
  const wake = (): void => {
    state.inputMs = performance.now();
    review();
  };
  useLayoutEffect(() => {
    state.atQueue = atQueue;
    wake();
  }, [atQueue]);
  useLifetime((signal) => {
    const timer = setInterval(() => {
      review();
      if (!document.hidden) feed.poll();
    }, SYNC_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    for (const input of INPUTS) addEventListener(input, wake, { signal, passive: true });
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("pagehide", () => tabStore.setItem(DESK_KEY, feed.desk), { signal });
    addEventListener("pageshow", () => tabStore.removeItem(DESK_KEY), { signal });
  });
}
