import type { Mode } from "../../protocol/modes/list.ts";
import { grow } from "./grow/mode.ts";
import { merge } from "./merge/mode.ts";
import type { PlayMode } from "../game/mode.ts";

/** A mode in the protocol's list that has no entry here fails to compile. */
export const MODES: Record<Mode, PlayMode> = { grow, merge };
