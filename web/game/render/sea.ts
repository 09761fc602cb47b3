// The wall is the island's shore. The ink line is exactly where a snake dies.
import type { Camera } from "./camera.ts";
import { length, TAU } from "../../looks/maths.ts";
import { CORAL, INK, PAPER, SEA } from "../../looks/colours.ts";
import { circle, fill, type Pen, stroke } from "../../looks/canvas.ts";

const WET_SAND = "#e3c088", SHALLOWS = "#3dbdb8", DEEP = "#0f6f80", SWELL = "#2a9ba3";
const WET_MM = 900, SWAY_MM = 150, LINE_MM = 110;
const SCALLOP_MM = 1300, SWELL_GAP_MM = 2300, TIDE_MARK_MM = 1500;

/** The part of the shore's circle that the screen can show. */
const sector = { from: 0, to: 0 };

/** `targetMm` is less than `radiusMm` while the tide is coming in. */
export function drawSea(
  pen: Pen,
  camera: Camera,
  radiusMm: number,
  targetMm: number,
  nowMs: number,
): void {
  const { x, y, halfWidthMm, halfHeightMm } = camera;
  // To the screen's furthest corner, and a little more for the swaying of the wet sand.
  const farMm = length(Math.abs(x) + halfWidthMm, Math.abs(y) + halfHeightMm) + SWAY_MM;
  if (farMm < Math.min(targetMm, radiusMm - WET_MM)) return;
  const centreMm = length(x, y), reachMm = length(halfWidthMm, halfHeightMm);
  const middle = Math.atan2(y, x);
  const half = centreMm > reachMm ? Math.asin(reachMm / centreMm) : Math.PI;
  sector.from = middle - half;
  sector.to = middle + half;

  band(pen, radiusMm - WET_MM - SWAY_MM * Math.sin(nowMs / 900), radiusMm);
  fill(pen, WET_SAND);
  if (targetMm < radiusMm) drawTide(pen, radiusMm, targetMm, nowMs);
  band(pen, radiusMm, Math.max(radiusMm, farMm));
  fill(pen, SHALLOWS);
  flood(pen, radiusMm, 1900 + 200 * Math.sin(nowMs / 900 - 1), farMm, SEA);
  flood(pen, radiusMm, 6500 + 300 * Math.sin(nowMs / 900 - 2), farMm, DEEP);
  drawSwell(pen, radiusMm, farMm, nowMs);

  pen.beginPath();
  scallops(pen, radiusMm, 330 + 130 * Math.sin(nowMs / 900), 0);
  pen.arc(0, 0, radiusMm, sector.to, sector.from, true);
  fill(pen, PAPER);
  pen.beginPath();
  circle(pen, 0, 0, radiusMm + LINE_MM / 2);
  stroke(pen, INK, LINE_MM);
}

function band(pen: Pen, innerMm: number, outerMm: number): void {
  pen.beginPath();
  pen.arc(0, 0, outerMm, sector.from, sector.to);
  pen.arc(0, 0, innerMm, sector.to, sector.from, true);
}

function flood(pen: Pen, radiusMm: number, outMm: number, farMm: number, colour: string): void {
  if (farMm < radiusMm + outMm) return;
  band(pen, radiusMm + outMm, farMm);
  fill(pen, colour);
}

/** The angle between marks that are about `gapMm` apart. It holds still as the tide moves. */
function pitch(radiusMm: number, gapMm: number): number {
  return TAU / 2 ** Math.round(Math.log2(TAU * radiusMm / gapMm));
}

/** A wavy line, `outMm` beyond the shore. With `skip`, only every so many waves are drawn. */
function scallops(pen: Pen, radiusMm: number, outMm: number, skip: number): void {
  const step = pitch(radiusMm, SCALLOP_MM), lowMm = radiusMm + outMm, highMm = lowMm + 520;
  const first = Math.floor(sector.from / step);
  for (let i = first; i * step < sector.to; i++) {
    if (skip && (i + skip) % 4 !== 0) continue;
    const from = i * step, top = from + step / 2, to = from + step;
    if (skip || i === first) pen.moveTo(lowMm * Math.cos(from), lowMm * Math.sin(from));
    const topX = highMm * Math.cos(top), topY = highMm * Math.sin(top);
    pen.quadraticCurveTo(topX, topY, lowMm * Math.cos(to), lowMm * Math.sin(to));
  }
}

function drawSwell(pen: Pen, radiusMm: number, farMm: number, nowMs: number): void {
  pen.beginPath();
  for (let row = 1; radiusMm + row * SWELL_GAP_MM < farMm; row++) {
    const outMm = 700 + row * SWELL_GAP_MM + 250 * Math.sin(nowMs / 900 - row);
    scallops(pen, radiusMm, outMm, row * 2 + 1);
  }
  stroke(pen, SWELL, 110);
}

/** Marks the sand that is about to go under, with chevrons that run inland. */
function drawTide(pen: Pen, radiusMm: number, targetMm: number, nowMs: number): void {
  band(pen, targetMm, radiusMm);
  pen.globalAlpha = 0.3 + 0.08 * Math.sin(nowMs / 160);
  fill(pen, CORAL);
  pen.globalAlpha = 1;
  const step = pitch(radiusMm, TIDE_MARK_MM), wing = 300 / radiusMm;
  const backMm = radiusMm - 100 - nowMs % 700, tipMm = backMm - 300;
  pen.beginPath();
  for (let angle = Math.floor(sector.from / step) * step; angle < sector.to; angle += step) {
    pen.moveTo(backMm * Math.cos(angle - wing), backMm * Math.sin(angle - wing));
    pen.lineTo(tipMm * Math.cos(angle), tipMm * Math.sin(angle));
    pen.lineTo(backMm * Math.cos(angle + wing), backMm * Math.sin(angle + wing));
  }
  stroke(pen, CORAL, 130);
}
