import { signal } from "@preact/signals";

export type Device = "touch" | "mouse" | "keys";

/** A mouse counts as in use once it has moved this far, so that a knock on the desk does not. */
const MOUSE_SLOP_PX = 16;

/** The input that was used last. It is also the page's `data-device`, for style sheets. */
export const device = signal<Device>(matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
device.subscribe((name) => document.documentElement.dataset.device = name);

/** Where the mouse was when another input took over. */
let parked: PointerEvent | undefined;

// These capture, so that the device is known before any other listener hears the event.
addEventListener("pointerdown", ({ pointerType }) => {
  device.value = pointerType === "mouse" ? "mouse" : "touch";
}, true);
addEventListener("pointermove", (event) => {
  if (event.pointerType !== "mouse") return;
  parked ??= event;
  if (Math.hypot(event.x - parked.x, event.y - parked.y) > MOUSE_SLOP_PX) device.value = "mouse";
  if (device.value === "mouse") parked = event;
}, true);
addEventListener("keydown", ({ code, target }) => {
  // Only steering keys and Tab count: phones send keys when typing, and mouse users boost by key.
  const steers = /^(Arrow|Key[WASD]|Tab)/.test(code);
  if (code === "Tab" || steers && !(target instanceof HTMLInputElement)) device.value = "keys";
}, true);
