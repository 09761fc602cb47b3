// What play can begin without. It is fetched once the player's snake has been drawn.
import "../../looks/wardrobe.ts";
import { paintLeanSnake } from "../../modes/grow/paint/lean.ts";
import { paintWith } from "../../modes/grow/paint/snake.ts";
import { stripsOf } from "../../modes/grow/paint/strips.ts";
import { stampLeanBlock } from "../../modes/merge/paint/block_layer.ts";
import { paintLeanChain, paintLeanFood } from "../../modes/merge/paint/lean.ts";
import { stampWith } from "../../looks/decal.ts";
import { stampDecal } from "./decal_sprites.ts";
import { leanPainters } from "./lean.ts";
import { callRoll } from "./roll.ts";

export { Director } from "../replay/director.ts";

paintWith(stripsOf);
stampWith(stampDecal);
leanPainters.snake = paintLeanSnake;
leanPainters.chain = paintLeanChain;
leanPainters.food = paintLeanFood;
leanPainters.block = stampLeanBlock;
leanPainters.roll = callRoll;
