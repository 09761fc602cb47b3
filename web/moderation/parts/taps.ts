import { useLifetime } from "../../ui/hooks.ts";

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 24;

/**
 * Makes a double tap on a button count once. The second tap is dropped whatever lies under it by
 * then: the same button for the next name, another row's button, or a dialog that has just opened.
 * A held Enter counts once too. Buttons of the class `repeating` decide nothing, and are exempt.
 */
export function useSingleTaps(): void {
  useLifetime((signal) => {
    let last: MouseEvent | undefined;
    addEventListener("click", (tap) => {
      // A click without `detail` comes from a key or from assistive technology.
      if (tap.detail === 0) return;
      const isSecond = last && tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
        Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < DOUBLE_TAP_PX;
      if (isSecond) {
        tap.preventDefault();
        tap.stopPropagation();
      } else {
        last = (tap.target as Element).closest(".button:not(.repeating)") ? tap : undefined;
      }
    }, { signal, capture: true });
    addEventListener("keydown", (press) => {
      if (press.repeat && press.key === "Enter") press.preventDefault();
    }, { signal, capture: true });
  });
}
