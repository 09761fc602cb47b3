import {
  HEADER_BYTES_MAX,
  PARTS_MAX,
  RECORDING_BYTES_MAX,
} from "../../protocol/recording/format.ts";
import type { WrittenPart } from "../../protocol/recording/write.ts";

/** The finished parts of one recording. When it must be shorter, it keeps its best and its end. */
export class Tape {
  readonly parts: WrittenPart[] = [];
  bytes = 0;

  add(part: WrittenPart): void {
    this.parts.push(part);
    this.bytes += part.bytes.length;
    while (this.bytes > RECORDING_BYTES_MAX - HEADER_BYTES_MAX || this.parts.length > PARTS_MAX) {
      this.shorten();
    }
  }

  /** Cuts out the oldest part that is not in the best stretch. Call it with two parts or more. */
  shorten(): void {
    const { parts } = this, { from, to } = this.bestStretch();
    const index = from > 0 ? 0 : Math.min(to, parts.length - 2);
    this.bytes -= parts.splice(index, 1)[0].bytes.length;
    parts[index].seamless = false;
  }

  /** The unbroken parts with the greatest gain that take at most half of the tape. */
  private bestStretch(): { from: number; to: number } {
    const { parts } = this, best = { from: 0, to: 0, gain: -1 };
    let from = 0, bytes = 0, gain = 0;
    for (let to = 1; to <= parts.length; to++) {
      const part = parts[to - 1], before = parts[to - 2];
      const afterCut = before && part.tick > before.tick + before.ticks;
      if (afterCut) [from, bytes, gain] = [to - 1, 0, 0];
      bytes += part.bytes.length;
      gain += part.gain;
      for (; bytes > this.bytes / 2 || to - from > parts.length / 2; from++) {
        bytes -= parts[from].bytes.length;
        gain -= parts[from].gain;
      }
      if (gain > best.gain) Object.assign(best, { from, to, gain });
    }
    return best;
  }
}
