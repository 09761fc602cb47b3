import assert from "node:assert/strict";
import { summarize } from "./summary.ts";

function run(players, cpuUs, holds = true) {
  const rss_mb = 80 + players * 32_000 / 2 ** 20;
  return { players, holds, figures: { cpu_us_per_player_s: cpuUs, rss_mb }, faults: [] };
}

const PEERS = [
  ["staggered", [run(2000, 220), run(2250, 230, false)]],
  ["bun", [run(3000, 250), run(5000, 200), run(6000, 190), run(6500, 180, false)]],
];

Deno.test("summarize() compares servers at the counts that they held", () => {
  const coil = [run(500, 100), run(3000, 125), run(5000, 150), run(6000, 160), run(7000, 9, false)];
  const figures = summarize(new Map([...PEERS, ["coil", coil]]));
  assert.equal(figures.players_coil_over_staggered, 3);
  assert.equal(figures.players_coil_over_bun, 1);
  assert.equal(figures.cpu_coil_over_bun_at_5000, 0.75);
  assert.equal(figures.cpu_coil_at_5000_over_500, 1.5);
  assert.equal(Math.round(figures.coil_kb_per_further_player), 32);
});

Deno.test("summarize() takes no ratio from a count that failed", () => {
  const coil = [run(500, 100), run(2000, 120), run(3000, 90, false), run(5000, 50, false)];
  const ratios = Object.entries(summarize(new Map([...PEERS, ["coil", coil]])))
    .filter(([key]) => key.startsWith("cpu_"));
  assert.deepEqual(ratios, [["cpu_coil_at_2000_over_500", 1.2]]);
});
