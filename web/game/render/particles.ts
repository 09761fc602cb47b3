import { clamp, lerp, TAU } from "../../looks/maths.ts";
import { INK } from "../../looks/colours.ts";
import { calm } from "../../ui/animation.ts";
import { Lean } from "./quality.ts";
import type { Viewport } from "./viewport.ts";

/** Overflow replaces the oldest. */
const PARTICLES_MAX = 320;
/** Of the particles that are thrown, a lean viewport shows one in this many. */
const LEAN_EVERY = 4;

/** A `scale` is a flake of a snake, a `puff` is dust, a `ring` spreads, a `star` is an impact. */
export type Shape = "scale" | "puff" | "ring" | "star";

const DISC = new Path2D();
DISC.arc(0, 0, 1, 0, TAU);
const PATHS = { scale: star(2, 0.62), puff: DISC, ring: DISC, star: star(9, 0.55) };

export class Particle {
  shape: Shape = "puff";
  colour = "";
  x = 0;
  y = 0;
  /** Where it comes to rest, from where it started. */
  throwX = 0;
  throwY = 0;
  sizeMm = 0;
  bornMs = 0;
  lifeMs = 0;
  /** It flies into this in the second half of its life. */
  magnet?: { x: number; y: number };

  /** Throws it up to `reachMm` in any direction. */
  scatter(reachMm: number): this {
    const angle = Math.random() * TAU, throwMm = reachMm * (0.25 + 0.75 * Math.random());
    this.throwX = throwMm * Math.cos(angle);
    this.throwY = throwMm * Math.sin(angle);
    return this;
  }
}

/** A fixed pool. A particle's place is worked out from its age, so it keeps no motion. */
export class Particles {
  private readonly pool = Array.from({ length: PARTICLES_MAX }, () => new Particle());
  /** Counts of all that were ever added. Those before `first` are over. */
  private first = 0;
  private next = 0;

  add(
    shape: Shape,
    colour: string,
    x: number,
    y: number,
    sizeMm: number,
    bornMs: number,
    lifeMs: number,
  ): Particle {
    const particle = this.pool[this.next++ % PARTICLES_MAX];
    particle.shape = shape;
    particle.colour = colour;
    particle.x = x;
    particle.y = y;
    particle.sizeMm = sizeMm;
    particle.bornMs = bornMs;
    particle.lifeMs = lifeMs;
    particle.throwX = particle.throwY = 0;
    particle.magnet = undefined;
    return particle;
  }

  clear(): void {
    this.first = this.next;
  }

  /** For a player who has asked for calm, each lies where it would come to rest, and fades. */
  draw(viewport: Viewport, nowMs: number): void {
    const { camera, pen } = viewport, still = calm();
    pen.beginPath();
    this.first = Math.max(this.first, this.next - PARTICLES_MAX);
    for (let i = this.first; i < this.next; i++) {
      const particle = this.pool[i % PARTICLES_MAX];
      const spared = viewport.lean && i % LEAN_EVERY > 0 && particle.throwX !== 0;
      const age = spared ? 1 : Math.max(0, nowMs - particle.bornMs) / particle.lifeMs;
      if (age >= 1 && i === this.first) this.first++;
      if (age >= 1) continue;
      const { magnet } = particle, young = (1 - age) * (1 - age);
      const out = still ? 1 : 1 - young * young;
      let x = particle.x + particle.throwX * out, y = particle.y + particle.throwY * out;
      if (magnet && !still) {
        const pull = clamp((age - 0.35) / 0.65, 0, 1);
        x = lerp(x, magnet.x, pull * pull);
        y = lerp(y, magnet.y, pull * pull);
      }
      if (!camera.sees(x, y, particle.sizeMm)) continue;
      if (still) pen.globalAlpha = 1 - age;
      drawShape(viewport, particle, x, y, still ? 0 : age, out);
    }
    pen.globalAlpha = 1;
    viewport.leave();
  }
}

function drawShape(
  viewport: Viewport,
  { shape, colour, sizeMm, throwX, bornMs }: Particle,
  x: number,
  y: number,
  age: number,
  out: number,
): void {
  const { pen } = viewport, left = 1 - age * age * age, path = PATHS[shape];
  const grown = shape === "scale" ? left : shape === "puff" ? (0.4 + 0.6 * out) * left : out;
  const size = sizeMm * grown * (shape === "star" ? left : 1);
  const turn = shape === "scale" ? throwX / 150 * out : bornMs;
  if (size === 0) return;
  viewport.enter(x, y, size * Math.cos(turn), size * Math.sin(turn));
  if (shape !== "ring") {
    pen.fillStyle = colour;
    pen.fill(path);
  }
  if (shape === "puff" || shape === "scale" && viewport.lean >= Lean.all) return;
  pen.strokeStyle = shape === "ring" ? colour : INK;
  pen.lineWidth = (shape === "ring" ? sizeMm * 0.14 * (1 - age) : 50 * left) / size;
  pen.stroke(path);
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
