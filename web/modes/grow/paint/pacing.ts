export { GROW_PACING as PACING } from "../../../game/replay/pacing.ts";
