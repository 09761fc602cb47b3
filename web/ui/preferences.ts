import { type Signal, signal } from "@preact/signals";
import { browserStore } from "../storage.ts";

export const sound = preference("coil.sound", true);
export const vibration = preference("coil.vibration", true);
export const leftHanded = preference("coil.leftHanded", false);

leftHanded.subscribe((left) => document.documentElement.dataset.hand = left ? "left" : "right");

/** Stored as "on" or "off", and only while it differs from `usual`. */
function preference(key: string, usual: boolean): Signal<boolean> {
  const unusual = usual ? "off" : "on";
  const chosen = signal(browserStore.getItem(key) === unusual ? !usual : usual);
  chosen.subscribe((value) =>
    value === usual ? browserStore.removeItem(key) : browserStore.setItem(key, unusual)
  );
  return chosen;
}
