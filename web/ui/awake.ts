/** Keeps the screen on. Hiding the page ends the lock, and a battery saver may refuse one. */
export function keepAwake(signal: AbortSignal): void {
  const request = async (): Promise<void> => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  document.addEventListener("visibilitychange", request, { signal });
  request();
}
