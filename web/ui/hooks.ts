import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Runs `start` when the component appears. The signal aborts when it goes. */
export function useLifetime(start: (signal: AbortSignal) => void): void {
  useLayoutEffect(() => {
    const lifetime = new AbortController();
    start(lifetime.signal);
    return () => lifetime.abort();
  }, []);
}

/** A `ref` for a canvas that `start` draws on until the signal aborts. */
export function useCanvas(
  start: (canvas: HTMLCanvasElement, signal: AbortSignal) => void,
): RefObject<HTMLCanvasElement | null> {
  const ref = useRef<HTMLCanvasElement>(null);
  useLifetime((signal) => start(ref.current!, signal));
  return ref;
}

/** A `ref` that opens a dialog. It keeps keys from the screen behind, where Enter means Play. */
export function useModal(): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement>(null);
  useLifetime((signal) => {
    const element = dialog.current!;
    element.showModal();
    // A closed dialog stays mounted until its `close` event, which comes a frame later.
    addEventListener("keydown", (event) => element.open && event.stopPropagation(), {
      signal,
      capture: true,
    });
  });
  return dialog;
}

/** Acts on a fresh press of one of the keys, unless it is for a focused button or field. */
export function useKeys(codes: string[], act: () => void): void {
  const latest = useRef(act);
  latest.current = act;
  useLifetime((signal) =>
    addEventListener("keydown", ({ code, repeat, target }) => {
      const takers = code === "Escape" ? "input" : "input, select, a, button:focus-visible";
      if (codes.includes(code) && !repeat && !(target as Element).matches(takers)) latest.current();
    }, { signal })
  );
}

const TYPING_PAUSE_MS = 300;

/** Follows `typed` once it has stopped changing. Until the first pause it gives `first`. */
export function useSettled<Value, First = undefined>(typed: Value, first?: First): Value | First {
  const [settled, setSettled] = useState<Value | First>(first!);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return settled;
}

/** Whether the page is in view. */
export function useInView(): boolean {
  const [inView, setInView] = useState(!document.hidden);
  useLifetime((signal) =>
    document.addEventListener("visibilitychange", () => setInView(!document.hidden), { signal })
  );
  return inView;
}
