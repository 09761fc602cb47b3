import { ITEMS, SLOTS, unpackSkin } from "../../../protocol/economy/items.ts";
import type { MeResponse } from "../../../protocol/http/profile.ts";

const RUNS_WORTH_KEEPING = 3;
const CHEAPEST_PRICE = Math.min(...ITEMS.map(({ price }) => price));

/** Whether a guest would mind losing this browser's storage, which Safari erases when idle. */
export function hasStake({ identity, stats, coins, skin }: MeResponse): boolean {
  const runs = Object.values(stats).reduce((sum, mode) => sum + mode.runs, 0);
  const look = unpackSkin(skin);
  return !identity.account && (
    runs >= (identity.named ? 1 : RUNS_WORTH_KEEPING) || coins >= CHEAPEST_PRICE ||
    SLOTS.some((slot) => look[slot])
  );
}
