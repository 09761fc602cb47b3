// The ground: dunes, with ripples and small things scattered on them so that speed can be read.
// All of it stays close to the sand's own colour, since none of it can be eaten or hit.
import { type Area, circle, type Context, type Detail } from "./canvas.ts";
import { TAU } from "./maths.ts";
import { SAND } from "./palette.ts";

const DUNE = "#f3daa5", RIPPLE = "#e4c388", PEBBLE = "#e6c892", SHELL = "#fdf3d8";
const GRASS = "#c2c47f", STARFISH = "#f2bd94";
const DUNE_GAP_MM = 6400, DUNE_STEP_MM = 2400, DUNE_SWING_MM = 2600;
const CELL_MM = 2000;

/**
 * The ground is laid out this far beyond the screen, and then serves until the screen gets there.
 */
const MARGIN_MM = 3000;

type Mark = (path: CanvasPath, x: number, y: number, chance: number) => void;

/** A mark lies in a `share` of the cells of a grid, each of which is `cells` times CELL_MM wide. */
interface Scattering {
  add: Mark;
  cells: number;
  share: number;
  fill?: string;
  line?: [colour: string, widthMm: number];
}

/** Below full detail, only the first is drawn. */
const MARKS: Scattering[] = [
  { add: addRipple, cells: 1, share: 0.55, line: [RIPPLE, 55] },
  { add: addPebbles, cells: 1.7, share: 0.6, fill: PEBBLE },
  { add: addGrass, cells: 2.9, share: 0.6, line: [GRASS, 70] },
  { add: addShell, cells: 3.3, share: 0.6, fill: SHELL, line: [RIPPLE, 35] },
  { add: addStarfish, cells: 4.7, share: 0.6, line: [STARFISH, 130] },
];

export class Sand {
  private laid?: { area: Area; dunes?: Path2D; marks: Path2D[] };

  /** `scale` is the canvas's pixels in a millimetre. */
  draw(ctx: Context, view: Area, detail: Detail, scale: number): void {
    const { x, y, halfWidthMm, halfHeightMm } = view;
    if (!this.laid || !covers(this.laid.area, view)) {
      const area = {
        x,
        y,
        halfWidthMm: halfWidthMm + MARGIN_MM,
        halfHeightMm: halfHeightMm + MARGIN_MM,
      };
      this.laid = { area, marks: [] };
    }
    const { laid } = this;
    ctx.fillStyle = SAND;
    ctx.fillRect(x - 2 * halfWidthMm, y - 2 * halfHeightMm, 4 * halfWidthMm, 4 * halfHeightMm);
    if (detail !== "minimal") {
      ctx.fillStyle = DUNE;
      ctx.fill(laid.dunes ??= layDunes(laid.area));
    }
    for (let i = 0; i < (detail === "full" ? MARKS.length : 1); i++) {
      const { fill, line } = MARKS[i], path = laid.marks[i] ??= scatter(laid.area, MARKS[i]);
      if (fill) {
        ctx.fillStyle = fill;
        ctx.fill(path);
      }
      if (!line) continue;
      ctx.strokeStyle = line[0];
      // A line under a pixel wide is far quicker to paint.
      ctx.lineWidth = detail === "minimal" ? 0.99 / scale : line[1];
      ctx.stroke(path);
    }
  }
}

/** Whether an area takes in the whole view, without being far larger. */
function covers(area: Area, { x, y, halfWidthMm, halfHeightMm }: Area): boolean {
  const spareX = area.halfWidthMm - halfWidthMm, spareY = area.halfHeightMm - halfHeightMm;
  return spareY <= 2 * MARGIN_MM && Math.abs(x - area.x) <= spareX &&
    Math.abs(y - area.y) <= spareY;
}

/** Each mark's place comes from a hash of its cell, so it is always the same. */
function scatter(area: Area, { add, cells, share }: Scattering): Path2D {
  const { x, y, halfWidthMm, halfHeightMm } = area, cellMm = cells * CELL_MM;
  const left = Math.floor((x - halfWidthMm) / cellMm - 0.3), right = x + halfWidthMm;
  const top = Math.floor((y - halfHeightMm) / cellMm - 0.3), bottom = y + halfHeightMm;
  const path = new Path2D();
  for (let row = top; (row - 0.3) * cellMm < bottom; row++) {
    for (let column = left; (column - 0.3) * cellMm < right; column++) {
      let bits = Math.imul(column, 0x2c1b3c6d) ^ Math.imul(row + cellMm, 0x297a2d39);
      bits = Math.imul(bits ^ bits >>> 15, 0x68e31da5);
      bits ^= bits >>> 13;
      if ((bits & 127) > share * 128) continue;
      const markX = (column + (bits >> 7 & 127) / 170) * cellMm;
      const markY = (row + (bits >> 14 & 127) / 170) * cellMm;
      add(path, markX, markY, (bits >> 21 & 127) / 128);
    }
  }
  return path;
}

function layDunes({ x, y, halfWidthMm, halfHeightMm }: Area): Path2D {
  const first = Math.floor((x - halfWidthMm) / DUNE_STEP_MM) - 1;
  const last = Math.ceil((x + halfWidthMm) / DUNE_STEP_MM) + 1;
  const top = Math.floor((y - halfHeightMm - DUNE_SWING_MM) / DUNE_GAP_MM);
  const path = new Path2D();
  for (let dune = top; dune * DUNE_GAP_MM < y + halfHeightMm + DUNE_SWING_MM; dune++) {
    path.moveTo(first * DUNE_STEP_MM, crestY(dune, first));
    for (let step = first; step < last; step++) addCrest(path, dune, step, 1);
    path.lineTo(last * DUNE_STEP_MM, crestY(dune + 0.4, last));
    for (let step = last; step > first; step--) addCrest(path, dune + 0.4, step, -1);
  }
  return path;
}

function addCrest(path: CanvasPath, dune: number, step: number, way: number): void {
  const y = crestY(dune, step), endY = (y + crestY(dune, step + way)) / 2;
  path.quadraticCurveTo(step * DUNE_STEP_MM, y, (step + way / 2) * DUNE_STEP_MM, endY);
}

function crestY(dune: number, step: number): number {
  const swing = 0.6 * Math.sin(step * 0.55 + dune * 0.9) + 0.3 * Math.sin(step * 1.3 + dune * 3.1);
  return dune * DUNE_GAP_MM + DUNE_SWING_MM * swing;
}

function addRipple(path: CanvasPath, x: number, y: number, chance: number): void {
  const half = 130 + 170 * chance;
  path.moveTo(x - 2 * half, y);
  path.quadraticCurveTo(x - half, y - half * 0.6, x, y);
  path.quadraticCurveTo(x + half, y + half * 0.6, x + 2 * half, y);
}

function addPebbles(path: CanvasPath, x: number, y: number, chance: number): void {
  circle(path, x, y, 55 + 50 * chance);
  circle(path, x + 230, y + 300 * chance - 150, 45);
}

function addGrass(path: CanvasPath, x: number, y: number, chance: number): void {
  for (let blade = -2; blade <= 2; blade++) {
    const height = (330 + 200 * chance) * (1 - Math.abs(blade) * 0.22);
    path.moveTo(x + blade * 55, y);
    path.quadraticCurveTo(x + blade * 70, y - height * 0.7, x + blade * 170, y - height);
  }
}

function addShell(path: CanvasPath, x: number, y: number, chance: number): void {
  for (let rib = 0; rib < 3; rib++) {
    path.moveTo(x, y);
    path.arc(x, y, 300, chance * TAU + rib * 0.6, chance * TAU + (rib + 1) * 0.6);
    path.lineTo(x, y);
  }
}

function addStarfish(path: CanvasPath, x: number, y: number, chance: number): void {
  for (let arm = 0; arm < 5; arm++) {
    const angle = (chance + arm / 5) * TAU;
    path.moveTo(x, y);
    path.lineTo(x + 230 * Math.cos(angle), y + 230 * Math.sin(angle));
  }
}
