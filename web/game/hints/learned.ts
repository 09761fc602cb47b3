import { signal } from "@preact/signals";
import { browserStore } from "../../storage.ts";

const KEY = "coil.learned";

/** The lessons that this browser needs no hint for. */
export const learned = signal(browserStore.getItem(KEY)?.split(" ") ?? []);

export function learn(lesson: string): void {
  learned.value = [...learned.value, lesson];
  browserStore.setItem(KEY, learned.value.join(" "));
}

export function forgetLessons(): void {
  learned.value = [];
  browserStore.removeItem(KEY);
}
