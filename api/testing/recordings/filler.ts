import type { Facts } from "../../../protocol/recording/format.ts";
import { writeHeader, writeRecording } from "../../../protocol/recording/write.ts";

const PART = { tick: 0, ticks: 0, seamless: false, gain: 0, x: 0, y: 0, kills: [], checksum: 0 };

/** A recording of this many bytes. Its one part is filler, which the API never decodes. */
export function bytesOf({ score = 100, size = 1000 } = {}): Uint8Array {
  const facts: Facts = { mode: "grow", id: 1, score, fromTick: 0 };
  const header = writeHeader(facts, [{ ...PART, bytes: new Uint8Array(size) }]);
  const bytes = new Uint8Array(size - header.length).map((_, at) => at % 251);
  return writeRecording(facts, [{ ...PART, bytes }]);
}
