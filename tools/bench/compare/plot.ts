// Tick time against players, as an SVG that brings its own background for light pages and dark.
import { TICK_BUDGET_MS } from "../../../arena/rooms/pace.ts";
import type { Name, Results, Run } from "./summary.ts";

const WIDTH = 800, HEIGHT = 460;
const LEFT = 60, RIGHT = WIDTH - 30, TOP = 80, BOTTOM = HEIGHT - 54;
const MS_MAX = 40, MS_APART = 10;
const LEGEND_APART = 190;

/** Colour-blind readers can tell these apart. */
const SERIES: Record<Name, { label: string; colour: string }> = {
  coil: { label: "Coil", colour: "#009e73" },
  bun: { label: "Recipe on Bun", colour: "#d55e00" },
  staggered: { label: "Recipe on Node", colour: "#2b8cd6" },
  colyseus: { label: "Colyseus", colour: "#cc79a7" },
};

const STYLE = `
  svg { --paper: #fff; --ink: #1f2328; --rule: #d8dee4; font: 14px system-ui, sans-serif; }
  @media (prefers-color-scheme: dark) {
    svg { --paper: #0d1117; --ink: #e6edf3; --rule: #30363d; }
  }
  .paper, .failed { fill: var(--paper); }
  text { fill: var(--ink); }
  .rule { stroke: var(--rule); }
  .budget { stroke: var(--ink); }`;

export function plot(results: Results): string {
  // A server that turned players away was not measured at that count.
  const shown = (Object.keys(SERIES) as Name[]).filter((name) => results.has(name)).map((name) => ({
    ...SERIES[name],
    runs: results.get(name)!.filter(({ players, figures }) => figures.joined === players),
  }));
  const most = Math.max(1, ...shown.flatMap(({ runs }) => runs.map((run) => run.players)));
  const apart = [10, 100, 200, 500, 1000].find((count) => count * 9 >= most) ?? 2000;
  const playersMax = Math.ceil(most / apart) * apart;
  const x = (players: number): number => Math.round(LEFT + (RIGHT - LEFT) * players / playersMax);
  const y = (ms: number): number => Math.round(BOTTOM - (BOTTOM - TOP) * ms / MS_MAX);
  const across = (ms: number, kind: string): string =>
    `<path class="${kind}" d="M${LEFT} ${y(ms)}H${RIGHT}"/>`;
  const line = (runs: Run[], key: string, look: string): string => {
    const points = runs.map(({ players, figures }) => `${x(players)},${y(figures[key])}`);
    return `<polyline points="${points.join(" ")}" fill="none" ${look}/>`;
  };

  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}">`,
    "<title>Tick time against players on one core</title>",
    `<style>${STYLE}\n</style>`,
    `<rect class="paper" width="${WIDTH}" height="${HEIGHT}" rx="6"/>`,
    `<clipPath id="frame"><rect y="${TOP}" width="${WIDTH}" height="${HEIGHT}"/></clipPath>`,
    text(LEFT, 56, "start", "Solid: p99. Dashed: p75. Hollow: the count did not hold."),
    text((LEFT + RIGHT) / 2, HEIGHT - 12, "middle", "Players on one core"),
    `<g transform="rotate(-90)">${text(-(TOP + BOTTOM) / 2, 22, "middle", "Tick time, ms")}</g>`,
  ];
  for (let ms = 0; ms <= MS_MAX; ms += MS_APART) {
    parts.push(across(ms, "rule"), text(LEFT - 8, y(ms) + 5, "end", `${ms}`));
  }
  for (let players = 0; players <= playersMax; players += apart) {
    parts.push(text(x(players), BOTTOM + 20, "middle", players.toLocaleString("en")));
  }
  parts.push(
    across(TICK_BUDGET_MS, "budget"),
    text(LEFT - 8, y(TICK_BUDGET_MS) + 3, "end", `${TICK_BUDGET_MS}`),
  );
  shown.forEach(({ label, colour, runs }, i) => {
    const legendX = LEFT + i * LEGEND_APART;
    parts.push(
      `<path d="M${legendX} 25h22" stroke="${colour}" stroke-width="4"/>`,
      text(legendX + 28, 30, "start", label),
      `<g stroke="${colour}" fill="${colour}" stroke-width="2.5" clip-path="url(#frame)">`,
      // Where every second tick does the sending, p50 falls between two kinds of tick.
      line(runs, "tick_p75_ms", 'stroke-width="1.5" stroke-dasharray="5 4"'),
      line(runs, "tick_p99_ms", ""),
      ...runs.map(({ players, holds, figures }) =>
        `<circle class="${holds ? "held" : "failed"}" cx="${x(players)}" cy="${
          y(figures.tick_p99_ms)
        }" r="4"/>`
      ),
      "</g>",
    );
  });
  return `${parts.join("\n")}\n</svg>\n`;
}

function text(x: number, y: number, anchor: string, words: string): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${words}</text>`;
}
