import { device } from "./device.ts";
import { useLifetime } from "./hooks.ts";

/** A `ref` for where Tab and a screen reader should start from, on a screen that has just come. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

/** The class of the menu's button that a key last pressed. */
let opener: string | undefined;

/** For the menu's clicks. Only a button with a `to-` class is remembered. */
export function noteOpener({ target }: Event): void {
  const { className = "" } = (target as Element).closest("button") ?? {};
  opener = device.value === "keys" ? className.match(/\bto-\w+/)?.[0] : undefined;
}

/** Puts a keyboard user back on the button by which they left the menu. */
export function useReturnToOpener(): void {
  useLifetime(() => {
    if (opener) takeFocus(document.querySelector(`.${opener}`));
    opener = undefined;
  });
}
