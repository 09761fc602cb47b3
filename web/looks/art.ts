// Small pictures, in a snake's radii. They are drawn upright, as if it were coming down the
// screen: +y is ahead.
import { INK } from "./palette.ts";
import { Decal } from "./decal.ts";
import { type Context, shift, unshift } from "./canvas.ts";

/** A skin's two colours. */
export type Swatch = readonly [body: string, marks: string];

/** These can be written in place of a colour, and stand for the wearer's own two. */
export const BODY = "body", MARKS = "marks";
const LINE = 0.13;

export interface Part {
  /** SVG path data. */
  path: string;
  fill?: string;
  /** The outline's colour and width. It is ink unless given, and a width of 0 leaves it out. */
  ink?: string;
  width?: number;
  /** Also drawn mirrored. */
  twin?: boolean;
  /** Swings about a point, by an angle, with a period of 2π times `ms`. */
  sway?: [x: number, y: number, angle: number, ms: number];
  /** Flickers, and is longer on boost. */
  flame?: boolean;
}

export type Art = readonly Part[];

/** Neighbouring parts that move as one. `side` is -1 for a mirror image. */
interface Limb {
  /** Its first part, whose movement it has. */
  lead: Part;
  side: number;
  shapes: { part: Part; path: Path2D }[];
  /** Absent if it has the wearer's colours, or takes only one canvas call anyway. */
  decal?: Decal;
}

/** One entry for each picture that has been drawn. */
const limbsByArt = new Map<Art, Limb[]>();

export function disc(x: number, y: number, radius: number, height = radius): string {
  const half = `a${radius} ${height} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}

/** Turns BODY and MARKS into the wearer's colours, and leaves any other colour as it is. */
export function tint(colour: string, swatch: Swatch): string {
  return colour === BODY ? swatch[0] : colour === MARKS ? swatch[1] : colour;
}

/** Whether a part has its wearer's colours. */
function isTinted({ fill }: Part): boolean {
  return fill === BODY || fill === MARKS;
}

/** Draws in radii, with +x ahead. `px` is the pixels in a radius, or 0 to use no sprites. */
export function paintArt(
  ctx: Context,
  art: Art,
  swatch: Swatch,
  timeMs: number,
  px: number,
  boosting = false,
): void {
  for (const limb of limbsByArt.get(art) ?? limbsByArt.set(art, limbsOf(art)).get(art)!) {
    const { lead: { sway, flame }, side, decal } = limb;
    let x = 0, y = 0, cos = 1, sin = 0;
    if (sway) {
      const angle = side * sway[2] * Math.sin(timeMs / sway[3]);
      cos = Math.cos(angle);
      sin = Math.sin(angle);
      x = sway[1] * (1 - cos) - side * sway[0] * sin;
      y = -side * sway[0] * (1 - cos) - sway[1] * sin;
      shift(ctx, x, y, cos, sin);
    }
    const stretch = flame ? (boosting ? 1.9 : 1) + 0.14 * Math.sin(timeMs / 40) : 1;
    if (flame) ctx.scale(stretch, 1);
    if (decal) decal.draw(ctx, px);
    else paintLimb(ctx, limb, swatch);
    if (flame) ctx.scale(1 / stretch, 1);
    if (sway) unshift(ctx, x, y, cos, sin);
  }
}

function paintLimb(ctx: Context, { shapes }: Limb, swatch?: Swatch): void {
  for (const { part: { fill, ink = INK, width = LINE }, path } of shapes) {
    if (fill) {
      ctx.fillStyle = swatch ? tint(fill, swatch) : fill;
      ctx.fill(path);
    }
    if (!width) continue;
    ctx.strokeStyle = ink;
    ctx.lineWidth = width;
    ctx.stroke(path);
  }
}

function limbsOf(art: Art): Limb[] {
  const limbs: Limb[] = [];
  let kind = "", open: Limb[] = [];
  for (const part of art) {
    const { fill, sway, flame, twin, width } = part, tinted = isTinted(part);
    const sides = twin ? [-1, 1] : [1], next = `${tinted} ${flame} ${sway} ${sway && twin}`;
    // A part that sways goes the other way from its twin.
    if (next !== kind) {
      limbs.push(...open = (sway ? sides : [1]).map((side) => ({ lead: part, side, shapes: [] })));
    }
    kind = next;
    for (const [i, side] of sides.entries()) {
      const path = new Path2D(), limb = open[sway ? i : 0];
      path.addPath(new Path2D(part.path), { a: 0, b: -side, c: 1, d: 0 });
      const several = limb.shapes.push({ part, path }) > 1 || (fill && width !== 0);
      if (several && !tinted) limb.decal ??= new Decal((ctx) => paintLimb(ctx, limb));
    }
  }
  return limbs;
}
