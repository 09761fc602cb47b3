// A deploy of the site removes the files that an open page has yet to fetch.
import { tabStore } from "../storage.ts";

/** The main script of the build that this tab last reloaded to replace. */
const OUTDATED_KEY = "coil.outdatedBuild";

/**
 * Call this when a download has failed. If the site no longer has this page's build, it reloads
 * the page, which comes back at the same address or seat. It does so once for each build.
 */
export function reloadIfDeployed(): void {
  // The hash in the main script's name changes whenever any script of the build does.
  const { src } = document.querySelector<HTMLScriptElement>("script[src]")!;
  fetch(src, { method: "HEAD", cache: "no-store" }).then(({ status }) => {
    if (status !== 404 || tabStore.getItem(OUTDATED_KEY) === src) return;
    tabStore.setItem(OUTDATED_KEY, src);
    location.reload();
  }, () => {});
}
