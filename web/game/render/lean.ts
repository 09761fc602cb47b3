import type { paintLeanSnake } from "../../modes/grow/paint/lean.ts";
import type { stampLeanBlock } from "../../modes/merge/paint/block_layer.ts";
import type { paintLeanChain, paintLeanFood } from "../../modes/merge/paint/lean.ts";
import type { callRoll } from "./roll.ts";

/** What a lean viewport draws with. Until `later.ts` has filled this in, it draws as any other does. */
export const leanPainters: {
  snake?: typeof paintLeanSnake;
  chain?: typeof paintLeanChain;
  food?: typeof paintLeanFood;
  block?: typeof stampLeanBlock;
  roll?: typeof callRoll;
} = {};
