// What all peers put on the wire. Numbers are little-endian, and positions wrap at 16 bits.
//
//   body   id (2 bytes), count (2), then that many points of x (2) and y (2), the head first
import type { Bodies } from "./bodies.ts";
import type { Views } from "./views.ts";

export const UNITS_PER_M = 32;
/** A body travels as every fifth of its points: one for each half metre. */
export const POINTS_APART = 5;

export interface Place {
  x: number;
  y: number;
}

export function idBytes(id: number): Uint8Array {
  return Uint8Array.of(id & 255, id >> 8);
}

/** Writes those that are new to the last look, and returns where they end. */
export function writeBodies(out: DataView, at: number, bodies: Bodies, views: Views): number {
  const { entered, reborn } = views;
  for (let i = 0; i < entered.count; i++) at = writeBody(out, at, bodies, entered.ids[i]);
  for (let i = 0; i < reborn.count; i++) at = writeBody(out, at, bodies, reborn.ids[i]);
  return at;
}

function writeBody(out: DataView, at: number, bodies: Bodies, id: number): number {
  const count = Math.ceil(bodies.points[id] / POINTS_APART);
  out.setUint16(at, id, true);
  out.setUint16(at + 2, count, true);
  at += 4;
  for (let i = 0; i < count; i++, at += 4) {
    out.setInt16(at, bodies.x(id, i * POINTS_APART) * UNITS_PER_M, true);
    out.setInt16(at + 2, bodies.y(id, i * POINTS_APART) * UNITS_PER_M, true);
  }
  return at;
}

export function readPlace(bytes: DataView, at: number): Place {
  return { x: bytes.getInt16(at, true), y: bytes.getInt16(at + 2, true) };
}

export function readBody(
  bytes: DataView,
  at: number,
): { id: number; points: Place[]; end: number } {
  const length = bytes.getUint16(at + 2, true);
  const points = Array.from({ length }, (_, i) => readPlace(bytes, at + 4 + 4 * i));
  return { id: bytes.getUint16(at, true), points, end: at + 4 + 4 * length };
}

export function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}
