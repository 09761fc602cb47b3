import { signal } from "@preact/signals";

export type Device = "touch" | "mouse" | "keys";

/** A mouse that a knock on the desk has moved goes no farther than this. */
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
  // Typing may be a phone's own keyboard, and people who steer by mouse boost with keys.
  const steers = /^(Arrow|Key[WASD]|Tab)/.test(code);
  if (code === "Tab" || steers && !(target instanceof HTMLInputElement)) device.value = "keys";
}, true);
