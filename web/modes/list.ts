import type { Mode } from "../../protocol/modes/list.ts";
import { grow } from "./grow/mode.ts";
import { merge } from "./merge/mode.ts";
import type { PlayMode } from "../game/mode.ts";

/** This fails to compile if a mode of the protocol is missing, or goes by another mode's name. */
export const MODES: { [Name in Mode]: PlayMode<Name> } = { grow, merge };
