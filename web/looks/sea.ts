// The wall is the island's shore. The ink line is exactly where a snake dies.
import { length, TAU } from "./maths.ts";
import { CORAL, INK, PAPER, SEA } from "./palette.ts";
import { type Area, circle, type Context, fill, stroke } from "./canvas.ts";

const WET_SAND = "#e3c088", SHALLOWS = "#3dbdb8", DEEP = "#0f6f80", SWELL = "#2a9ba3";
const WET_MM = 900, SWAY_MM = 150, LINE_MM = 110;
const SCALLOP_MM = 1300, SWELL_GAP_MM = 2300, TIDE_MARK_MM = 1500;

export interface Shore {
  radiusMm: number;
  /** It is less than `radiusMm` while the tide is coming in. */
  targetMm: number;
}

/** The angles between which the screen can show the shore. */
type Sector = { from: number; to: number };

export function drawSea(
  ctx: Context,
  view: Area,
  { radiusMm, targetMm }: Shore,
  nowMs: number,
): void {
  const { x, y, halfWidthMm, halfHeightMm } = view;
  // To the screen's furthest corner, and a little more for the swaying of the wet sand.
  const farMm = length(Math.abs(x) + halfWidthMm, Math.abs(y) + halfHeightMm) + SWAY_MM;
  if (farMm < Math.min(targetMm, radiusMm - WET_MM)) return;
  const centreMm = length(x, y), reachMm = length(halfWidthMm, halfHeightMm);
  const middle = Math.atan2(y, x);
  const half = centreMm > reachMm ? Math.asin(reachMm / centreMm) : Math.PI;
  const sector = { from: middle - half, to: middle + half };

  band(ctx, sector, radiusMm - WET_MM - SWAY_MM * Math.sin(nowMs / 900), radiusMm);
  fill(ctx, WET_SAND);
  if (targetMm < radiusMm) drawTide(ctx, sector, radiusMm, targetMm, nowMs);
  band(ctx, sector, radiusMm, Math.max(radiusMm, farMm));
  fill(ctx, SHALLOWS);
  flood(ctx, sector, radiusMm, 1900 + 200 * Math.sin(nowMs / 900 - 1), farMm, SEA);
  flood(ctx, sector, radiusMm, 6500 + 300 * Math.sin(nowMs / 900 - 2), farMm, DEEP);
  drawSwell(ctx, sector, radiusMm, farMm, nowMs);

  ctx.beginPath();
  scallops(ctx, sector, radiusMm, 330 + 130 * Math.sin(nowMs / 900), 0);
  ctx.arc(0, 0, radiusMm, sector.to, sector.from, true);
  fill(ctx, PAPER);
  ctx.beginPath();
  circle(ctx, 0, 0, radiusMm + LINE_MM / 2);
  stroke(ctx, INK, LINE_MM);
}

function band(ctx: Context, sector: Sector, innerMm: number, outerMm: number): void {
  ctx.beginPath();
  ctx.arc(0, 0, outerMm, sector.from, sector.to);
  ctx.arc(0, 0, innerMm, sector.to, sector.from, true);
}

function flood(
  ctx: Context,
  sector: Sector,
  radiusMm: number,
  outMm: number,
  farMm: number,
  colour: string,
): void {
  if (farMm < radiusMm + outMm) return;
  band(ctx, sector, radiusMm + outMm, farMm);
  fill(ctx, colour);
}

/** The angle between marks that are about `gapMm` apart. It holds still as the tide moves. */
function pitch(radiusMm: number, gapMm: number): number {
  return TAU / 2 ** Math.round(Math.log2(TAU * radiusMm / gapMm));
}

/** A wavy line, `outMm` beyond the shore. With `skip`, only every so many waves are drawn. */
function scallops(
  ctx: Context,
  sector: Sector,
  radiusMm: number,
  outMm: number,
  skip: number,
): void {
  const step = pitch(radiusMm, SCALLOP_MM), lowMm = radiusMm + outMm, highMm = lowMm + 520;
  const first = Math.floor(sector.from / step);
  for (let i = first; i * step < sector.to; i++) {
    if (skip && (i + skip) % 4 !== 0) continue;
    const from = i * step, top = from + step / 2, to = from + step;
    if (skip || i === first) ctx.moveTo(lowMm * Math.cos(from), lowMm * Math.sin(from));
    const topX = highMm * Math.cos(top), topY = highMm * Math.sin(top);
    ctx.quadraticCurveTo(topX, topY, lowMm * Math.cos(to), lowMm * Math.sin(to));
  }
}

function drawSwell(
  ctx: Context,
  sector: Sector,
  radiusMm: number,
  farMm: number,
  nowMs: number,
): void {
  ctx.beginPath();
  for (let row = 1; radiusMm + row * SWELL_GAP_MM < farMm; row++) {
    const outMm = 700 + row * SWELL_GAP_MM + 250 * Math.sin(nowMs / 900 - row);
    scallops(ctx, sector, radiusMm, outMm, row * 2 + 1);
  }
  stroke(ctx, SWELL, 110);
}

/** Marks the sand that is about to go under, with chevrons that run inland. */
function drawTide(
  ctx: Context,
  sector: Sector,
  radiusMm: number,
  targetMm: number,
  nowMs: number,
): void {
  band(ctx, sector, targetMm, radiusMm);
  ctx.globalAlpha = 0.3 + 0.08 * Math.sin(nowMs / 160);
  fill(ctx, CORAL);
  ctx.globalAlpha = 1;
  const step = pitch(radiusMm, TIDE_MARK_MM), wing = 300 / radiusMm;
  const backMm = radiusMm - 100 - nowMs % 700, tipMm = backMm - 300;
  ctx.beginPath();
  for (let angle = Math.floor(sector.from / step) * step; angle < sector.to; angle += step) {
    ctx.moveTo(backMm * Math.cos(angle - wing), backMm * Math.sin(angle - wing));
    ctx.lineTo(tipMm * Math.cos(angle), tipMm * Math.sin(angle));
    ctx.lineTo(backMm * Math.cos(angle + wing), backMm * Math.sin(angle + wing));
  }
  stroke(ctx, CORAL, 130);
}
