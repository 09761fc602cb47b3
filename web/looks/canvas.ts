import { TAU } from "./maths.ts";
import { INK, SUN } from "./palette.ts";

export type Context = CanvasRenderingContext2D;

/** How much is drawn. A slow device steps down from `full` to `plain`, and then to `minimal`. */
export type Detail = "full" | "plain" | "minimal";

/** The rectangle of the world that is on screen, by its middle. */
export interface Area {
  x: number;
  y: number;
  halfWidthMm: number;
  halfHeightMm: number;
}

/** A ratio of 3 looks hardly sharper than 2, and has over twice the pixels to fill. */
export function pixelRatio(): number {
  return Math.min(2, devicePixelRatio);
}

/** Matches a canvas's pixels to its size on the page, now and until `signal` aborts. */
export function keepSharp(
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
  onSize: (widthPx: number, heightPx: number) => void,
): void {
  let fitted = "";
  const resize = (): void => {
    const { clientWidth, clientHeight } = canvas;
    const size = `${clientWidth} ${clientHeight} ${pixelRatio()}`;
    // Setting a size empties the canvas, even if it is the same.
    if (size === fitted) return;
    fitted = size;
    canvas.width = Math.round(clientWidth * pixelRatio());
    canvas.height = Math.round(clientHeight * pixelRatio());
    onSize(clientWidth, clientHeight);
  };
  resize();
  addEventListener("resize", resize, { signal });
}

/** Turns and scales the context so that its x axis is (dx, dy), with its origin at (x, y). */
export function shift(ctx: Context, x: number, y: number, dx: number, dy: number): void {
  ctx.transform(dx, dy, -dy, dx, x, y);
}

/** Undoes `shift`. The two cost far less than `save` and `restore`. */
export function unshift(ctx: Context, x: number, y: number, dx: number, dy: number): void {
  const square = dx * dx + dy * dy, a = dx / square, b = -dy / square;
  shift(ctx, b * y - a * x, -b * x - a * y, a, b);
}

/** Adds a circle to the path. */
export function circle(ctx: CanvasPath, x: number, y: number, radius: number): void {
  ctx.moveTo(x + radius, y);
  ctx.arc(x, y, radius, 0, TAU);
}

export function fill(ctx: Context, colour: string): void {
  ctx.fillStyle = colour;
  ctx.fill();
}

export function stroke(ctx: Context, colour: string, width: number): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.stroke();
}

/** Fills a path and outlines it. */
export function inkPath(
  ctx: Context,
  path: Path2D,
  colour: string,
  line: string,
  width: number,
): void {
  ctx.fillStyle = colour;
  ctx.strokeStyle = line;
  ctx.lineWidth = width;
  ctx.fill(path);
  ctx.stroke(path);
}

/** An outlined arrowhead that reaches `size` from its middle. */
export function arrow(
  ctx: Context,
  x: number,
  y: number,
  angle: number,
  size: number,
  colour: string,
): void {
  const dx = Math.cos(angle) * size, dy = Math.sin(angle) * size;
  ctx.beginPath();
  ctx.moveTo(x + dx, y + dy);
  ctx.lineTo(x - 0.7 * dx - 0.9 * dy, y - 0.7 * dy + 0.9 * dx);
  ctx.lineTo(x - 0.3 * dx, y - 0.3 * dy);
  ctx.lineTo(x - 0.7 * dx + 0.9 * dy, y - 0.7 * dy - 0.9 * dx);
  ctx.closePath();
  fill(ctx, colour);
  stroke(ctx, INK, size / 4);
}

const CROWN = [-0.8, 0, -1, -1.1, -0.4, -0.7, 0, -1.4, 0.4, -0.7, 1, -1.1, 0.8, 0];

/** The leader's crown, resting on y and reaching `size` to either side of x. */
export function crown(ctx: Context, x: number, y: number, size: number): void {
  ctx.beginPath();
  for (let i = 0; i < CROWN.length; i += 2) {
    ctx.lineTo(x + CROWN[i] * size, y + CROWN[i + 1] * size);
  }
  ctx.closePath();
  fill(ctx, SUN);
  stroke(ctx, INK, size / 5);
}

export function outlinedText(ctx: Context, text: string, x: number, y: number): void {
  ctx.strokeText(text, x, y);
  ctx.fillText(text, x, y);
}
