import { signal } from "@preact/signals";

/** Long enough to read in glances, while steering. */
const TOAST_MS = 7000;

export const toast = signal<string | undefined>(undefined);
let timer: ReturnType<typeof setTimeout>;

/** Shows a line among the game's notices for a while. */
export function showToast(line: string): void {
  toast.value = line;
  clearTimeout(timer);
  timer = setTimeout(() => toast.value = undefined, TOAST_MS);
}
