// Whether the rules reward skill: scripted players on the arena's own worlds, with no sockets.
import type { Benchmark, Outcome } from "../benchmark.ts";
import { measureCoins } from "./coins.ts";
import { measureNewcomers } from "./grow/newcomers.ts";
import { measurePatterns } from "./grow/safe_play.ts";
import { measureMerge } from "./merge/open_round.ts";
import { isMet, type Part, type Row } from "./part.ts";

const PARTS: Record<string, Part> = {
  grow: measurePatterns,
  newcomer: measureNewcomers,
  merge: measureMerge,
  coins: measureCoins,
};

export const balance: Benchmark<{ part: string; seeds: number; "first-seed": number }> = {
  about: "How each strategy of a roster fares over many seeds, beside the targets",
  defaults: { part: "all", seeds: 20, "first-seed": 1 },
  choices: { part: ["all", ...Object.keys(PARTS)] },

  run({ part, seeds: count, "first-seed": first }): Outcome {
    const seeds = Array.from({ length: count }, (_, i) => first + i);
    const rows = (part === "all" ? Object.keys(PARTS) : [part]).flatMap((name) =>
      PARTS[name](seeds).map((row) => ({ ...row, name: `${name}.${row.name}` }))
    );
    return {
      figures: Object.fromEntries(rows.map(({ name, value }) => [name, value])),
      notes: Object.fromEntries(rows.map((row) => [row.name, describeTarget(row)])),
      faults: rows.filter((row) => isMet(row) === false).map(({ name }) => `${name} is off target`),
    };
  },
};

function describeTarget(row: Row): string {
  const limits = { "at least": row.atLeast, "at most": row.atMost, under: row.under };
  const target = Object.entries(limits).filter(([, limit]) => limit !== undefined)
    .map(([words, limit]) => `${words} ${+limit!.toFixed(2)}`).join(" and ");
  return target && `${isMet(row) ? "ok" : "MISSED"}: ${target}`;
}
