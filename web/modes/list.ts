import type { Mode } from "../../protocol/modes/list.ts";
import { grow } from "./grow/mode.ts";
import { merge } from "./merge/mode.ts";
import type { PlayMode } from "../game/mode.ts";

/** In the order in which they are offered. */
export const MODES: Record<Mode, PlayMode> = { grow, merge };
