/** The shop's catalogue, the prizes, and how what a snake wears is packed into its `skin` number. */

export const SLOTS = ["skin", "face", "shape"] as const;
export type Slot = typeof SLOTS[number];

/** An `id` is stored with its owner and a `code` in its wearer's `skin`, so neither may change. */
export const ITEMS = [
  // Green rind with dark wavy stripes at the sides, and red flesh with black seeds down the back.
  { id: "watermelon", slot: "skin", code: 1, price: 30 },
  // Broad yellow and black bands, with a pair of small white wings behind the head.
  { id: "bee", slot: "skin", code: 2, price: 150 },
  // White, with slanted red stripes like a candy cane.
  { id: "candy", slot: "skin", code: 3, price: 250 },
  // Bright orange, with white bands edged in black.
  { id: "clownfish", slot: "skin", code: 4, price: 400 },
  // Golden dough under dripping pink icing, with sprinkles of many colours.
  { id: "doughnut", slot: "skin", code: 5, price: 600 },
  // Orange, with black stripes that taper in from both sides.
  { id: "tiger", slot: "skin", code: 6, price: 800 },
  // Pearl white, with large orange and a few black patches, and arcs for scales.
  { id: "koi", slot: "skin", code: 7, price: 1100 },
  // Ink black, with a white spine and ribs.
  { id: "skeleton", slot: "skin", code: 8, price: 1500 },
  // Deep blue, with curling white crests as in a woodblock print.
  { id: "wave", slot: "skin", code: 9, price: 2000 },
  // Dark green, with bright traces along which sparks run to the head.
  { id: "circuit", slot: "skin", code: 10, price: 2800 },
  // Bands of six flat colours that flow from head to tail.
  { id: "rainbow", slot: "skin", code: 11, price: 4000 },
  // Plates of black rock, over cracks that pulse from red to yellow.
  { id: "lava", slot: "skin", code: 12, price: 6000 },
  // Midnight violet, with pink clouds and twinkling four-pointed stars.
  { id: "galaxy", slot: "skin", code: 13, price: 9000 },
  // Gold scales, with a white glint that sweeps down the body.
  { id: "gold", slot: "skin", code: 14, price: 16000 },

  // Black sunglasses with a white glint.
  { id: "shades", slot: "face", code: 1, price: 100 },
  // A red hibiscus beside one eye, and long lashes.
  { id: "hibiscus", slot: "face", code: 2, price: 200 },
  // A turquoise diving mask, with an orange snorkel at its side.
  { id: "snorkel", slot: "face", code: 3, price: 350 },
  // Pointed ears, slit pupils, a pink nose and whiskers.
  { id: "cat", slot: "face", code: 4, price: 500 },
  // An eye patch, and a red bandana with white dots.
  { id: "pirate", slot: "face", code: 5, price: 900 },
  // A black hood with a slit for narrow eyes, and two red ribbons that trail behind.
  { id: "ninja", slot: "face", code: 6, price: 1300 },
  // Three eyes on swaying green stalks.
  { id: "alien", slot: "face", code: 7, price: 2400 },
  // A spiral golden horn, small ears and a pink and violet mane.
  { id: "unicorn", slot: "face", code: 8, price: 4500 },
  // A gold crown with five points and red gems.
  { id: "crown", slot: "face", code: 9, price: 10000 },

  // A string of round beads, each with its own outline.
  { id: "beads", slot: "shape", code: 1, price: 300 },
  // Short triangular spikes along both sides.
  { id: "spikes", slot: "shape", code: 2, price: 700 },
  // Pairs of waving fins, and a forked fish tail.
  { id: "fins", slot: "shape", code: 3, price: 1700 },
  // Many little legs that ripple as it moves.
  { id: "centipede", slot: "shape", code: 4, price: 3200 },
  // Fins at the tail, and a flame that grows on boost.
  { id: "rocket", slot: "shape", code: 5, price: 7000 },
  // Horns, a ridge of plates, two small flapping wings and an arrowhead tail.
  { id: "dragon", slot: "shape", code: 6, price: 12000 },
] as const satisfies { id: string; slot: Slot; code: number; price: number }[];

/** For the first three of each mode's week. Codes are shared with `ITEMS`. No coins buy these. */
export const PRIZES = [
  { id: "gold_laurel", slot: "face", code: 10, place: 1 },
  { id: "silver_laurel", slot: "face", code: 11, place: 2 },
  { id: "bronze_laurel", slot: "face", code: 12, place: 3 },
] as const satisfies { id: string; slot: Slot; code: number; place: number }[];

const WEARABLES = [...ITEMS, ...PRIZES];

export type Item = typeof WEARABLES[number];
export type ItemId = Item["id"];
export type SaleId = typeof ITEMS[number]["id"];
export type PrizeId = typeof PRIZES[number]["id"];

export const ITEMS_BY_ID = Object.fromEntries(WEARABLES.map((item) => [item.id, item])) as {
  [Each in Item as Each["id"]]: Each;
};

/** The item in each slot, or null where there is none. */
export type Equipment = { [S in Slot]: Extract<Item, { slot: S }>["id"] | null };

/** `base`, from 0 to 255, picks the colours that a snake has without a skin. */
export type Look = Equipment & { base: number };

// Bits, lowest first: base (8), skin (6), face (6), shape (6). A code of 0 is an empty slot.
export const BASE_MASK = 0xff;
const CODE_MASK = 0x3f;
const SHIFTS: Record<Slot, number> = { skin: 8, face: 14, shape: 20 };

export function slotMask(slot: Slot): number {
  return CODE_MASK << SHIFTS[slot];
}

export function itemBits(id: ItemId | null): number {
  return id ? ITEMS_BY_ID[id].code << SHIFTS[ITEMS_BY_ID[id].slot] : 0;
}

export function packSkin(look: Look): number {
  return SLOTS.reduce((bits, slot) => bits | itemBits(look[slot]), look.base & BASE_MASK);
}

/** A code from a later catalogue reads as an empty slot. */
export function unpackSkin(skin: number): Look {
  const worn = SLOTS.map((slot) => {
    return [slot, WEARABLES.find(({ id }) => itemBits(id) === (skin & slotMask(slot)))?.id ?? null];
  });
  return { base: skin & BASE_MASK, ...Object.fromEntries(worn) };
}
