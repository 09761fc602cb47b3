import type { Pen } from "../../looks/canvas.ts";

/** A picture that was drawn once, in units of its own, to be stamped many times. */
export interface Sprite {
  /** It has one or the other. */
  image?: HTMLCanvasElement;
  pattern?: CanvasPattern;
  pxPerUnit: number;
  width: number;
  height: number;
  /** Where the picture's origin is in the image. */
  originX: number;
  originY: number;
}

/**
 * Chromium fills a rectangle with a pattern in a quarter of the script time that it takes to draw
 * an image. That has not been measured elsewhere, so other browsers take the usual way.
 */
const PATTERNS_ARE_CHEAP = navigator.userAgent.includes("Chrome/");

/** Sprites come in sizes that double, from the least to the greatest of these powers of two. */
const SIZE_MIN = 3, SIZE_MAX = 7;
export const SIZES = SIZE_MAX + 1;

/** The size of sprite to show at `px` for each unit. It has `2 ** size` pixels for each. */
export function sizeFor(px: number): number {
  return Math.max(SIZE_MIN, Math.min(SIZE_MAX, 32 - Math.clz32(px * 0.9)));
}

const SMALL_PIXELS = 4096, SIDE_STEP = 31;

/** The making of something. It pauses between steps, which may fall in different frames. */
export type Job<Made = void> = Generator<void, Made>;

/** How many more jobs this frame has time for or, if it is `stepwise`, how many steps. Below zero, how many have had to wait. */
export const allowance = { bakes: 0, stepwise: false };

let begun: Job | undefined;

/**
 * For a sprite that can wait. If the frame has time, goes on with the job that was begun, whoever
 * began it, or else begins this one. Ask in each frame until the job has put its sprite in a cache.
 */
export function makeInTime(begin: () => Job): void {
  if (allowance.bakes-- <= 0) return;
  begun ??= begin();
  while (!begun.next().done) if (allowance.stepwise) return;
  begun = undefined;
}

export function makeNow<Made>(job: Job<Made>): Made {
  for (;;) {
    const { done, value } = job.next();
    if (done) return value;
  }
}

/** By size, those that no job is using. */
let idlePens: Record<string, Pen | undefined> = {}, scratchPen: Pen | undefined, baked = 0;
/** A pen that has written many names holds on to memory for each, so all are replaced this often. */
const BAKES_PER_PENS = 50;

/** `paint` draws within `halfWidth` and `halfHeight` of a middle. */
export function* bake(
  halfWidth: number,
  halfHeight: number,
  pxPerUnit: number,
  paint: (pen: Pen) => void,
  middleX = 0,
  middleY = 0,
): Job<Sprite> {
  if (++baked % BAKES_PER_PENS === 0) [idlePens, scratchPen] = [{}, undefined];
  const px = (units: number): number => Math.ceil(units * pxPerUnit) + 1;
  const originX = px(halfWidth - middleX), originY = px(halfHeight - middleY);
  const width = originX + px(halfWidth + middleX), height = originY + px(halfHeight + middleY);
  // A pattern keeps a copy of its picture, so its canvas can serve again. Chromium keeps a
  // canvas's memory if it is given the size that it has, which saves a third of a small sprite's cost.
  const step = PATTERNS_ARE_CHEAP && width * height < SMALL_PIXELS ? SIDE_STEP : 0;
  const key = step && `${width | step} ${height | step}`, pen = idlePens[key] ?? createPen();
  idlePens[key] = undefined;
  ready(pen, width | step, height | step, pxPerUnit, originX, originY);
  paint(pen);
  yield;
  const pattern = PATTERNS_ARE_CHEAP ? pen.createPattern(pen.canvas, "repeat")! : undefined;
  if (pattern) idlePens[key] = pen;
  const image = pattern ? undefined : pen.canvas;
  return { image, pattern, pxPerUnit, width, height, originX, originY };
}

/** A pen on no page, for trials and measuring. */
export function scratch(): Pen {
  return scratchPen ??= createPen();
}

function createPen(): Pen {
  // This keeps hundreds of small canvases from each taking a surface on the GPU.
  return document.createElement("canvas").getContext("2d", { willReadFrequently: true })!;
}

/** Empties a pen's canvas, and gives it a size, a scale and an origin. */
export function ready(
  pen: Pen,
  width: number,
  height: number,
  pxPerUnit: number,
  originX: number,
  originY: number,
): void {
  Object.assign(pen.canvas, { width, height });
  pen.setTransform(pxPerUnit, 0, 0, pxPerUnit, originX, originY);
  pen.lineCap = pen.lineJoin = "round";
}

/** Call before `blit`, and again after any other use of the fill. */
export function load(pen: Pen, { pattern }: Sprite): void {
  if (pattern) pen.fillStyle = pattern;
}

/** Draws a part of a sprite's image, with the pen in the image's pixels. */
export function blit(
  pen: Pen,
  { image, pattern }: Sprite,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  if (pattern) pen.fillRect(x, y, width, height);
  else pen.drawImage(image!, x, y, width, height, x, y, width, height);
}

type Sized = { width: number; height: number; image?: { width: number } };

export const SWEEP_MS = 10_000;

/**
 * Sprites by key, up to a number of pixels in all. Overflow discards the oldest. While new ones
 * come, those that nobody has asked for between two sweeps go too.
 */
export class SpriteCache<Key, Kept extends Sized = Sprite> {
  private readonly kept = new Map<Key, { sprite: Kept; asked: boolean }>();
  private sweptMs = -Infinity;
  private pixels = 0;

  constructor(private readonly pixelsMax: number) {}

  get(key: Key): Kept | undefined {
    const entry = this.kept.get(key);
    if (entry) entry.asked = true;
    return entry?.sprite;
  }

  /** Replaces what the key had, and returns `sprite`. */
  keep(key: Key, sprite: Kept, nowMs = performance.now()): Kept {
    if (nowMs >= this.sweptMs + SWEEP_MS) this.sweep(nowMs);
    this.discard(key);
    this.pixels += sprite.width * sprite.height;
    for (const oldest of this.kept.keys()) {
      if (this.pixels <= this.pixelsMax) break;
      this.discard(oldest);
    }
    this.kept.set(key, { sprite, asked: true });
    return sprite;
  }

  clear(): void {
    for (const key of this.kept.keys()) this.discard(key);
  }

  private sweep(nowMs: number): void {
    this.sweptMs = nowMs;
    for (const [key, entry] of this.kept) {
      if (!entry.asked) this.discard(key);
      entry.asked = false;
    }
  }

  private discard(key: Key): void {
    const sprite = this.kept.get(key)?.sprite;
    if (!sprite) return;
    this.pixels -= sprite.width * sprite.height;
    // iOS counts a canvas's memory until it is shrunk.
    if (sprite.image) sprite.image.width = 0;
    this.kept.delete(key);
  }
}
