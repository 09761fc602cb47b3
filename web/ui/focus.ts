import { device } from "./device.ts";
import { useLifetime } from "./hooks.ts";

/** A `ref` for where Tab and a screen reader should start from, on a screen that has just come. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

/** The class of the menu's link or button that a key last pressed. */
let opener: string | undefined;

/** For the menu's clicks. Only an element with a `to-` class is remembered. */
export function noteOpener({ target }: Event): void {
  const { className = "" } = (target as Element).closest("a, button") ?? {};
  opener = device.value === "keys" ? className.match(/\bto-\w+/)?.[0] : undefined;
}

/** Puts a keyboard user back on the link by which they left the menu. */
export function useReturnToOpener(): void {
  useLifetime(() => {
    if (opener) takeFocus(document.querySelector(`.${opener}`));
    opener = undefined;
  });
}
