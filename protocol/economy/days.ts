export { DAY_MS, utcDay } from "./quests.ts";
