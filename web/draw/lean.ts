import type { paintLeanSnake } from "../grow/lean.ts";
import type { stampLeanBlock } from "../merge/block_layer.ts";
import type { paintLeanChain, paintLeanFood } from "../merge/lean.ts";
import type { callRoll } from "./roll.ts";

/** What a lean stage draws with. Until `later.ts` has filled this in, it draws as any other does. */
export const leanPainters: {
  snake?: typeof paintLeanSnake;
  chain?: typeof paintLeanChain;
  food?: typeof paintLeanFood;
  block?: typeof stampLeanBlock;
  roll?: typeof callRoll;
} = {};
