import type { RunResult } from "../../protocol/http/reports.ts";

/** Feeding that doubles a score makes half of it. */
const SUSPECT_PERCENT = 50;
/** An honest player may well owe half of a score to catching one or two newcomers. */
const SUSPECT_KILLS = 5;

/** Whether a moderator should look at a run, if it reaches the top of a board. */
export function isSuspect({ shares, kills }: RunResult): boolean {
  if (!shares) return false;
  const { any, repeatVictims, sameAddress } = shares;
  return (kills >= SUSPECT_KILLS ? any : Math.max(repeatVictims, sameAddress)) >= SUSPECT_PERCENT;
}
