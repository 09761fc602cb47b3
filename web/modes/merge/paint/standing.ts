export type { Relation as Standing } from "./look.ts";
