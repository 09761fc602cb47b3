import { TAU } from "./maths.ts";
import { INK, SUN } from "./colours.ts";

export type Pen = CanvasRenderingContext2D;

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

/** Turns and scales the pen so that its x axis is (dx, dy), with its origin at (x, y). */
export function shift(pen: Pen, x: number, y: number, dx: number, dy: number): void {
  pen.transform(dx, dy, -dy, dx, x, y);
}

/** Undoes `shift`. The two cost far less than `save` and `restore`. */
export function unshift(pen: Pen, x: number, y: number, dx: number, dy: number): void {
  const square = dx * dx + dy * dy, a = dx / square, b = -dy / square;
  shift(pen, b * y - a * x, -b * x - a * y, a, b);
}

/** Adds a circle to the path. */
export function circle(pen: CanvasPath, x: number, y: number, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, TAU);
}

export function fill(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

export function stroke(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** Fills a path and outlines it. */
export function inkPath(pen: Pen, path: Path2D, colour: string, line: string, width: number): void {
  pen.fillStyle = colour;
  pen.strokeStyle = line;
  pen.lineWidth = width;
  pen.fill(path);
  pen.stroke(path);
}

/** An outlined arrowhead that reaches `size` from its middle. */
export function arrow(
  pen: Pen,
  x: number,
  y: number,
  angle: number,
  size: number,
  colour: string,
): void {
  const dx = Math.cos(angle) * size, dy = Math.sin(angle) * size;
  pen.beginPath();
  pen.moveTo(x + dx, y + dy);
  pen.lineTo(x - 0.7 * dx - 0.9 * dy, y - 0.7 * dy + 0.9 * dx);
  pen.lineTo(x - 0.3 * dx, y - 0.3 * dy);
  pen.lineTo(x - 0.7 * dx + 0.9 * dy, y - 0.7 * dy - 0.9 * dx);
  pen.closePath();
  fill(pen, colour);
  stroke(pen, INK, size / 4);
}

const CROWN = [-0.8, 0, -1, -1.1, -0.4, -0.7, 0, -1.4, 0.4, -0.7, 1, -1.1, 0.8, 0];

/** The leader's crown, resting on y and reaching `size` to either side of x. */
export function crown(pen: Pen, x: number, y: number, size: number): void {
  pen.beginPath();
  for (let i = 0; i < CROWN.length; i += 2) {
    pen.lineTo(x + CROWN[i] * size, y + CROWN[i + 1] * size);
  }
  pen.closePath();
  fill(pen, SUN);
  stroke(pen, INK, size / 5);
}

export function outlinedText(pen: Pen, text: string, x: number, y: number): void {
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}
