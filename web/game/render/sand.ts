// The ground: dunes, with ripples and small things scattered on them so that speed can be read.
// All of it stays close to the sand's own colour, since none of it can be eaten or hit.
import type { Camera } from "./camera.ts";
import { TAU } from "../../looks/maths.ts";
import { SAND } from "../../looks/colours.ts";
import { circle } from "../../looks/canvas.ts";
import { Lean } from "./quality.ts";
import { allowance } from "./sprites.ts";
import type { Viewport } from "./viewport.ts";

const DUNE = "#f3daa5", RIPPLE = "#e4c388", PEBBLE = "#e6c892", SHELL = "#fdf3d8";
const GRASS = "#c2c47f", STARFISH = "#f2bd94";
const DUNE_GAP_MM = 6400, DUNE_STEP_MM = 2400, DUNE_SWING_MM = 2600;
const CELL_MM = 2000;

/** The ground is laid out this far beyond the screen, and then serves until the screen gets there. */
const MARGIN_MM = 3000, EARLY_MM = 500;

type Area = Pick<Camera, "x" | "y" | "halfWidthMm" | "halfHeightMm">;
type Mark = (pen: CanvasPath, x: number, y: number, chance: number) => void;

/** Each has a cell's size in CELL_MM, and the share of cells that have it. A lean viewport has the first. */
const MARKS: { add: Mark; cells: number; share: number; fill?: string; line?: [string, number] }[] =
  [
    { add: addRipple, cells: 1, share: 0.55, line: [RIPPLE, 55] },
    { add: addPebbles, cells: 1.7, share: 0.6, fill: PEBBLE },
    { add: addGrass, cells: 2.9, share: 0.6, line: [GRASS, 70] },
    { add: addShell, cells: 3.3, share: 0.6, fill: SHELL, line: [RIPPLE, 35] },
    { add: addStarfish, cells: 4.7, share: 0.6, line: [STARFISH, 130] },
  ];

let laid: { area: Area; dunes?: Path2D; marks: Path2D[] } | undefined;

export function drawSand({ pen, camera, lean, scale }: Viewport): void {
  const { x, y, halfWidthMm, halfHeightMm } = camera;
  const spareMm = laid ? spareOf(laid.area, camera) : -1;
  // A lean viewport lays it a little early, in a frame that has time.
  if (!laid || spareMm < 0 || lean && spareMm < EARLY_MM && allowance.bakes-- > 0) {
    const area = {
      x,
      y,
      halfWidthMm: halfWidthMm + MARGIN_MM,
      halfHeightMm: halfHeightMm + MARGIN_MM,
    };
    laid = { area, marks: [] };
  }
  pen.fillStyle = SAND;
  pen.fillRect(x - 2 * halfWidthMm, y - 2 * halfHeightMm, 4 * halfWidthMm, 4 * halfHeightMm);
  if (lean < Lean.all) {
    pen.fillStyle = DUNE;
    pen.fill(laid.dunes ??= layDunes(laid.area));
  }
  for (let i = 0; i < (lean ? 1 : MARKS.length); i++) {
    const { add, cells, share, fill, line } = MARKS[i];
    const path = laid.marks[i] ??= scatter(laid.area, cells * CELL_MM, share, add);
    if (fill) {
      pen.fillStyle = fill;
      pen.fill(path);
    }
    if (!line) continue;
    pen.strokeStyle = line[0];
    // A line under a pixel wide is far quicker to paint.
    pen.lineWidth = lean < Lean.all ? line[1] : 0.99 / scale;
    pen.stroke(path);
  }
}

/** How far an area reaches past the screen. Below zero if it falls short, or is far too large. */
function spareOf(area: Area, { x, y, halfWidthMm, halfHeightMm }: Area): number {
  const spareX = area.halfWidthMm - halfWidthMm, spareY = area.halfHeightMm - halfHeightMm;
  if (spareY > 2 * MARGIN_MM) return -1;
  return Math.min(spareX - Math.abs(x - area.x), spareY - Math.abs(y - area.y));
}

/** Makes a path of one mark in a `share` of the cells in view, each always at the same place. */
function scatter(
  { x, y, halfWidthMm, halfHeightMm }: Area,
  cellMm: number,
  share: number,
  addMark: Mark,
): Path2D {
  const left = Math.floor((x - halfWidthMm) / cellMm - 0.3), right = x + halfWidthMm;
  const top = Math.floor((y - halfHeightMm) / cellMm - 0.3), bottom = y + halfHeightMm;
  const pen = new Path2D();
  for (let row = top; (row - 0.3) * cellMm < bottom; row++) {
    for (let column = left; (column - 0.3) * cellMm < right; column++) {
      let bits = Math.imul(column, 0x2c1b3c6d) ^ Math.imul(row + cellMm, 0x297a2d39);
      bits = Math.imul(bits ^ bits >>> 15, 0x68e31da5);
      bits ^= bits >>> 13;
      if ((bits & 127) > share * 128) continue;
      const markX = (column + (bits >> 7 & 127) / 170) * cellMm;
      const markY = (row + (bits >> 14 & 127) / 170) * cellMm;
      addMark(pen, markX, markY, (bits >> 21 & 127) / 128);
    }
  }
  return pen;
}

function layDunes({ x, y, halfWidthMm, halfHeightMm }: Area): Path2D {
  const first = Math.floor((x - halfWidthMm) / DUNE_STEP_MM) - 1;
  const last = Math.ceil((x + halfWidthMm) / DUNE_STEP_MM) + 1;
  const top = Math.floor((y - halfHeightMm - DUNE_SWING_MM) / DUNE_GAP_MM);
  const pen = new Path2D();
  for (let dune = top; dune * DUNE_GAP_MM < y + halfHeightMm + DUNE_SWING_MM; dune++) {
    pen.moveTo(first * DUNE_STEP_MM, crestY(dune, first));
    for (let step = first; step < last; step++) addCrest(pen, dune, step, 1);
    pen.lineTo(last * DUNE_STEP_MM, crestY(dune + 0.4, last));
    for (let step = last; step > first; step--) addCrest(pen, dune + 0.4, step, -1);
  }
  return pen;
}

function addCrest(pen: CanvasPath, dune: number, step: number, way: number): void {
  const y = crestY(dune, step), endY = (y + crestY(dune, step + way)) / 2;
  pen.quadraticCurveTo(step * DUNE_STEP_MM, y, (step + way / 2) * DUNE_STEP_MM, endY);
}

function crestY(dune: number, step: number): number {
  const swing = 0.6 * Math.sin(step * 0.55 + dune * 0.9) + 0.3 * Math.sin(step * 1.3 + dune * 3.1);
  return dune * DUNE_GAP_MM + DUNE_SWING_MM * swing;
}

function addRipple(pen: CanvasPath, x: number, y: number, chance: number): void {
  const half = 130 + 170 * chance;
  pen.moveTo(x - 2 * half, y);
  pen.quadraticCurveTo(x - half, y - half * 0.6, x, y);
  pen.quadraticCurveTo(x + half, y + half * 0.6, x + 2 * half, y);
}

function addPebbles(pen: CanvasPath, x: number, y: number, chance: number): void {
  circle(pen, x, y, 55 + 50 * chance);
  circle(pen, x + 230, y + 300 * chance - 150, 45);
}

function addGrass(pen: CanvasPath, x: number, y: number, chance: number): void {
  for (let blade = -2; blade <= 2; blade++) {
    const height = (330 + 200 * chance) * (1 - Math.abs(blade) * 0.22);
    pen.moveTo(x + blade * 55, y);
    pen.quadraticCurveTo(x + blade * 70, y - height * 0.7, x + blade * 170, y - height);
  }
}

function addShell(pen: CanvasPath, x: number, y: number, chance: number): void {
  for (let rib = 0; rib < 3; rib++) {
    pen.moveTo(x, y);
    pen.arc(x, y, 300, chance * TAU + rib * 0.6, chance * TAU + (rib + 1) * 0.6);
    pen.lineTo(x, y);
  }
}

function addStarfish(pen: CanvasPath, x: number, y: number, chance: number): void {
  for (let arm = 0; arm < 5; arm++) {
    const angle = (chance + arm / 5) * TAU;
    pen.moveTo(x, y);
    pen.lineTo(x + 230 * Math.cos(angle), y + 230 * Math.sin(angle));
  }
}
