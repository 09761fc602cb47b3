import { itemBits, ITEMS, SLOTS } from "../../protocol/economy/items.ts";
import type { Random } from "./random.ts";

/** A bot fills each slot once in this many times, so that plain snakes stay common. */
const WEARS_ONE_IN = 3;

/** A bot's `skin` number: any colours, and some of what the shop sells. */
export function randomOutfit(random: Random): number {
  let skin = random.below(256);
  for (const slot of SLOTS) {
    if (random.below(WEARS_ONE_IN) > 0) continue;
    skin |= itemBits(random.pick(ITEMS.filter((item) => item.slot === slot)).id);
  }
  return skin;
}
