// News that is given only once, whichever of the browser's tabs comes to it first.
import { browserStore } from "../storage.ts";

const SUBJECTS = { rewards: "coil.toldRewards", prizes: "coil.toldPrizes" };

/** More than one answer of the API can bring. Overflow forgets the oldest. */
const KEYS_MAX = 24;

/** Those of `keys` that were not yet told, which count as told from now on. */
export function takeUntold(subject: keyof typeof SUBJECTS, keys: string[]): string[] {
  const told = browserStore.getItem(SUBJECTS[subject])?.split(" ") ?? [];
  const untold = keys.filter((key) => !told.includes(key));
  if (untold.length > 0) {
    browserStore.setItem(SUBJECTS[subject], [...told, ...untold].slice(-KEYS_MAX).join(" "));
  }
  return untold;
}

/** For a player who has deleted their data. */
export function forgetTold(): void {
  for (const name of Object.values(SUBJECTS)) browserStore.removeItem(name);
}
