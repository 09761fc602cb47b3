// The recipe's messages. The first is the client's id (2 bytes). Each after it is a snapshot:
//
//   header   kind (1 byte), tick (2), how many left (1), how many entered (1)
//   left     id (2) for each
//   entered  a body for each, as wire.ts lays it out
//   known    id (2), x (2), y (2), heading (2), length (2) and flags (1) for each, to the end
import type { Decoder, Findings } from "../../shared/crowd/decoder.ts";
import type { Game } from "./game.ts";
import { Scene } from "./scene.ts";
import type { Views } from "./views.ts";
import { type Place, readBody, readPlace, UNITS_PER_M, viewOf, writeBodies } from "./wire.ts";

const SNAPSHOT = 1;
const HEADER_BYTES = 5, RECORD_BYTES = 11;

/** Writes the last look, and returns where it ends. A reborn snake both leaves and enters. */
export function writeSnapshot(out: DataView, at: number, game: Game, views: Views): number {
  const { seen, entered, left, reborn } = views, { x, y, heading, lengthM } = game;
  out.setUint8(at, SNAPSHOT);
  out.setUint16(at + 1, game.tick, true);
  out.setUint8(at + 3, left.count + reborn.count);
  out.setUint8(at + 4, entered.count + reborn.count);
  at += HEADER_BYTES;
  for (let i = 0; i < left.count; i++, at += 2) out.setUint16(at, left.ids[i], true);
  for (let i = 0; i < reborn.count; i++, at += 2) out.setUint16(at, reborn.ids[i], true);
  at = writeBodies(out, at, game.bodies, views);
  for (let i = 0; i < seen.count; i++, at += RECORD_BYTES) {
    const id = seen.ids[i];
    out.setUint16(at, id, true);
    out.setInt16(at + 2, x[id] * UNITS_PER_M, true);
    out.setInt16(at + 4, y[id] * UNITS_PER_M, true);
    out.setUint16(at + 6, heading[id], true);
    out.setUint16(at + 8, lengthM[id] * UNITS_PER_M, true);
    out.setUint8(at + 10, 0);
  }
  return at;
}

export function decoder(welcome: Uint8Array, findings: Findings): Decoder {
  const scene = new Scene(viewOf(welcome).getUint16(0, true), findings);
  return {
    see(snapshot): void {
      const bytes = viewOf(snapshot), heads = new Map<number, Place>();
      let at = HEADER_BYTES + 2 * snapshot[3];
      for (let i = 0; i < snapshot[4]; i++) {
        const { id, points, end } = readBody(bytes, at);
        scene.enter(id, points);
        at = end;
      }
      for (; at !== snapshot.length; at += RECORD_BYTES) {
        heads.set(bytes.getUint16(at, true), readPlace(bytes, at + 2));
      }
      scene.show(heads);
    },
  };
}
