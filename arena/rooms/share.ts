/** This part of an arena's places is kept for the addresses that have few. A school gets the rest. */
const KEPT_PART = 1 / 4;
export const FEW_PLACES = 3;

/** What holds a place: a spectator's link, or a private room. */
interface Holder {
  readonly origin?: string;
}

/**
 * Whether an address may take one more of `max` places. Neither spectators nor rooms cost their
 * makers anything, so without a share one client could hold them all. Loopback has no `origin`.
 */
export function hasPlace(holders: Holder[], max: number, origin: string | undefined): boolean {
  if (holders.length >= max) return false;
  if (origin === undefined || holders.length < max * (1 - KEPT_PART)) return true;
  return holders.filter((holder) => holder.origin === origin).length < FEW_PLACES;
}
