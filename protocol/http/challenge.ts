/** Reads the score in a challenge's address, as the page and its preview both must. */
export function readScore(text: string): number | undefined {
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}
