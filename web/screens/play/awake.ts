/** The lock ends whenever the page hides. A battery saver refuses it, and plain HTTP has none. */
export function keepAwake(signal: AbortSignal): void {
  const request = async (): Promise<void> => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  document.addEventListener("visibilitychange", request, { signal });
  request();
}
