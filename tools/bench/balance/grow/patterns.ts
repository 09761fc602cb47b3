// Paths that take no notice of other snakes.
import type { World } from "../../../../arena/world/world.ts";
import { headingOf } from "../../../../protocol/motion/motion.ts";

/** The point that lies about `alongM` along a path, on an island of that radius. All in metres. */
export type Pattern = (alongM: number, islandM: number) => [x: number, y: number];

/** A follower steers for the point of its path that is this far from its head. */
const LEAD_M = 1.2;
const STRIDE_M = 0.1;

export function ring(radiusM: number): Pattern {
  return (alongM) => [radiusM * Math.cos(alongM / radiusM), radiusM * Math.sin(alongM / radiusM)];
}

/** A ring whose centre moves `driftM` with each lap, on a wide circle of its own. */
export function driftingRing(radiusM: number, driftM: number): Pattern {
  return (alongM, islandM) => {
    const [x, y] = ring(radiusM)(alongM, islandM), laps = alongM / (2 * Math.PI * radiusM);
    const [centreX, centreY] = ring(0.7 * (islandM - radiusM))(laps * driftM, islandM);
    return [centreX + x, centreY + y];
  };
}

/** A ring that swings in and out, so that the neck leaves the coils and can cut snakes off. */
export function wavyRing(radiusM: number, swingM: number, swingsPerLap: number): Pattern {
  return (alongM) => {
    const angle = alongM / radiusM, outM = radiusM + swingM * Math.sin(angle * swingsPerLap);
    return [outM * Math.cos(angle), outM * Math.sin(angle)];
  };
}

/** Two rings that touch. */
export function eight(radiusM: number): Pattern {
  return (alongM, islandM) => {
    const [x, y] = ring(radiusM)(alongM, islandM);
    return [Math.floor(alongM / (2 * Math.PI * radiusM)) % 2 ? radiusM - x : x - radiusM, y];
  };
}

export function wallLap(insideM: number): Pattern {
  return (alongM, islandM) => {
    const angle = alongM / 40;
    return [(islandM - insideM) * Math.cos(angle), (islandM - insideM) * Math.sin(angle)];
  };
}

/** Returns a function that gives the heading that keeps a snake on a path, from `fromM` on. */
export function follow(world: World, id: number, pattern: Pattern, fromM: number): () => number {
  let alongM = fromM;
  return () => {
    const { bodies, wall } = world, headX = bodies.x[id] / 1000, headY = bodies.y[id] / 1000;
    const awayM = (atM: number): number => {
      const [x, y] = pattern(atM, wall.targetMm / 1000);
      return Math.sqrt((x - headX) ** 2 + (y - headY) ** 2);
    };
    // After a dodge, the head picks the path up where it now is, and does not turn back.
    while (awayM(alongM) < LEAD_M || awayM(alongM + STRIDE_M) < awayM(alongM)) alongM += STRIDE_M;
    const [x, y] = pattern(alongM, wall.targetMm / 1000);
    return headingOf(x - headX, y - headY);
  };
}
