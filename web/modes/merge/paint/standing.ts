/** What a block is to the player: theirs, edible, in the way, or deadly. Each has its own shape. */
export type Standing = "own" | "prey" | "solid" | "threat";

/** A larger head eats a smaller one, and equal heads bounce. */
export function standingOfHead(head: number, ownHead: number): Standing {
  return head > ownHead ? "threat" : head < ownHead ? "prey" : "solid";
}

/** For food and tail blocks, which a head eats when they are no larger than itself. */
export function standingOfBlock(block: number, ownHead: number): Standing {
  return block > ownHead ? "solid" : "prey";
}
