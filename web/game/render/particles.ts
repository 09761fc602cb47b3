import { clamp, lerp, type Point, TAU } from "../../looks/maths.ts";
import { DUST, INK, SPRAY } from "../../looks/palette.ts";
import { calm } from "../../ui/animation.ts";
import type { Viewport } from "./viewport.ts";

/** Overflow replaces the oldest. */
const PARTICLES_MAX = 320;
/** Below full detail, only one scattered particle in this many is shown. */
const THINNING = 4;
const SPLASH_DROPS = 14;

/** A `flake` is a bit of a snake, a `puff` is dust, a `ring` spreads, a `star` is an impact. */
export type Shape = "flake" | "puff" | "ring" | "star";

const DISC = new Path2D();
DISC.arc(0, 0, 1, 0, TAU);
const PATHS = { flake: star(2, 0.62), puff: DISC, ring: DISC, star: star(9, 0.55) };

/** Where and when an effect starts. */
export interface Origin extends Point {
  bornMs: number;
}

export interface Particle extends Origin {
  shape: Shape;
  colour: string;
  sizeMm: number;
  lifeMs: number;
  /** It is thrown up to this far, in any direction. */
  scatterMm?: number;
  /** It starts this far from its place, on the side that it is thrown to. */
  clearMm?: number;
  /** It flies into this in the second half of its life. */
  magnet?: Point;
}

/** A particle's place is worked out from its age, so it keeps no motion. */
interface Thrown {
  particle: Particle;
  angle: number;
  throwMm: number;
  /** Whether it is left out below full detail. */
  extra: boolean;
}

export class Particles {
  private live: Thrown[] = [];
  private added = 0;

  add(particle: Particle): void {
    const throwMm = (particle.scatterMm ?? 0) * (0.25 + 0.75 * Math.random());
    const extra = throwMm > 0 && this.added++ % THINNING > 0;
    this.live.push({ particle, angle: Math.random() * TAU, throwMm, extra });
    if (this.live.length > PARTICLES_MAX) this.live.shift();
  }

  /** Dust behind a boosting snake. */
  dust(at: Origin, sizeMm: number, scatterMm: number): void {
    this.add({ ...at, shape: "puff", colour: DUST, sizeMm, scatterMm, lifeMs: 520 });
  }

  /** Spray from a snake that has met the wall. */
  splash(at: Origin, sizeMm: number, scatterMm: number): void {
    for (let drop = 0; drop < SPLASH_DROPS; drop++) {
      this.add({ ...at, shape: "puff", colour: SPRAY, sizeMm, scatterMm, lifeMs: 700 });
    }
  }

  clear(): void {
    this.live = [];
  }

  /** With reduced motion, each lies where it would come to rest, and fades. */
  draw(viewport: Viewport, nowMs: number): void {
    const { camera, ctx, detail } = viewport, still = calm();
    this.live = this.live.filter(({ particle, extra }) =>
      nowMs < particle.bornMs + particle.lifeMs && (detail === "full" || !extra)
    );
    for (const thrown of this.live) {
      const { particle, angle, throwMm } = thrown, { magnet, clearMm = 0 } = particle;
      const age = Math.max(0, nowMs - particle.bornMs) / particle.lifeMs;
      const out = still ? 1 : 1 - (1 - age) ** 4, awayMm = clearMm + throwMm * out;
      let x = particle.x + awayMm * Math.cos(angle), y = particle.y + awayMm * Math.sin(angle);
      if (magnet && !still) {
        const pull = clamp((age - 0.35) / 0.65, 0, 1);
        x = lerp(x, magnet.x, pull * pull);
        y = lerp(y, magnet.y, pull * pull);
      }
      if (!camera.sees(x, y, particle.sizeMm)) continue;
      if (still) ctx.globalAlpha = 1 - age;
      drawShape(viewport, thrown, x, y, still ? 0 : age, out);
    }
    ctx.globalAlpha = 1;
    viewport.leave();
  }
}

/** `age` and `out` go from 0 to 1: the first through its life, and the second along its throw. */
function drawShape(
  viewport: Viewport,
  { particle: { shape, colour, sizeMm }, angle, throwMm }: Thrown,
  x: number,
  y: number,
  age: number,
  out: number,
): void {
  const { ctx } = viewport, left = 1 - age * age * age, path = PATHS[shape];
  const grown = shape === "flake" ? left : shape === "puff" ? (0.4 + 0.6 * out) * left : out;
  const size = sizeMm * grown * (shape === "star" ? left : 1);
  const turn = shape === "flake" ? throwMm * Math.cos(angle) / 150 * out : angle;
  if (size === 0) return;
  viewport.enter(x, y, size * Math.cos(turn), size * Math.sin(turn));
  if (shape !== "ring") {
    ctx.fillStyle = colour;
    ctx.fill(path);
  }
  if (shape === "puff" || shape === "flake" && viewport.detail === "minimal") return;
  ctx.strokeStyle = shape === "ring" ? colour : INK;
  ctx.lineWidth = (shape === "ring" ? sizeMm * 0.14 * (1 - age) : 50 * left) / size;
  ctx.stroke(path);
}

/** Reaches 1 at its points, and `waist` between them. */
function star(points: number, waist: number): Path2D {
  const path = new Path2D();
  for (let i = 0; i < 2 * points; i++) {
    const angle = i * Math.PI / points, reach = i % 2 ? waist : 1;
    path.lineTo(reach * Math.cos(angle), reach * Math.sin(angle));
  }
  path.closePath();
  return path;
}
