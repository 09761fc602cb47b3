// What each part of the balance benchmark gives back.

/** One figure. Its name has its unit, and is unique within its part. */
export interface Row {
  name: string;
  value: number;
  atLeast?: number;
  atMost?: number;
  under?: number;
}

/** Plays its games. The same seeds always give the same rows. */
export type Part = (seeds: number[]) => Row[];

/** Whether a figure is on target, or undefined if it has none. */
export function isMet({ value, atLeast, atMost, under }: Row): boolean | undefined {
  if ((atLeast ?? atMost ?? under) === undefined) return;
  return value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity) &&
    value < (under ?? Infinity);
}

/** How many of a hundred items pass a test. */
export function percent<T>(items: T[], test: (item: T) => boolean): number {
  return 100 * items.filter(test).length / items.length;
}
