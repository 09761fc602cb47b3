// The browser's Back, for screens that share one address. An entry holds only its depth. Entries
// are added at a tap and used again, since browsers skip those that a page adds by itself.

const depthNow = (): number => history.state?.depth ?? 0;
let depth = 0;

/** Makes sure that Back stays on this page that many times. */
export function allowBack(times: number): void {
  while ((depth = depthNow()) < times) history.pushState({ depth: depth + 1 }, "");
}

/** `goBack` returns false if the page has no screen to go back to. Then Back leaves it. */
export function onBack(goBack: () => boolean): void {
  depth = depthNow();
  addEventListener("popstate", () => {
    const before = depth;
    depth = depthNow();
    if (depth < before && !goBack()) history.back();
  });
}
