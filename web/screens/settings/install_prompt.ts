import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's own way to install, where it has one. It comes once, soon after the page loads. */
export const installPrompt = signal<InstallPrompt>();

export const installed = signal(matchMedia("(display-mode: browser)").matches === false);

addEventListener("beforeinstallprompt", (event) => {
  // Left alone, the browser would slide its banner over the game.
  event.preventDefault();
  installPrompt.value = event as InstallPrompt;
});
addEventListener("appinstalled", () => installed.value = true);
