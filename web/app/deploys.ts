// A deploy of the site removes the files that an open page has yet to fetch.
import { reloadedPast } from "../game/net/tab.ts";
import { screen, show } from "../ui/navigation.tsx";

/** The page holds the link in a template, where the build can give it its hashed name. */
export function laterStyle(): HTMLLinkElement {
  return document.querySelector("template")!.content.querySelector("link")!;
}

/**
 * For when a file has not come. If the site no longer has this page's build, loads the new one,
 * which goes on at the same screen or seat. A page that comes back no newer is left alone.
 */
export function reloadIfDeployed(): void {
  // Between them, these two names change whenever any file of the build does.
  const files = [import.meta.url, laterStyle().getAttribute("href")!], build = `${files}`;
  for (const file of files) {
    fetch(file, { method: "HEAD", cache: "no-store" }).then(({ status }) => {
      if (status !== 404 || reloadedPast.value?.build === build) return;
      const { name } = screen.value;
      reloadedPast.value = { build, at: name === "game" || name === "link" ? undefined : name };
      location.reload();
    }, () => {});
  }
}

export function returnAfterReload(): void {
  const past = reloadedPast.value;
  if (!past?.at) return;
  reloadedPast.value = { build: past.build };
  show(past.at);
}
