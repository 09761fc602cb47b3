import { RECORDING_BYTES_MAX } from "../../protocol/recording/format.ts";

/** Up to `count` bytes from `start` on. A negative start counts from the end. */
export interface ByteRange {
  start: number;
  count: number;
}

export const WHOLE: ByteRange = { start: 0, count: RECORDING_BYTES_MAX };

/** Reads a `Range` header. HTTP lets a server ignore several ranges or a bad one, which give null. */
export function parseRange(header: string | undefined): ByteRange | null {
  const [, from, to] = header?.match(/^bytes=(\d*)-(\d*)$/i) ?? [];
  if (!from && !to) return null;
  const [first, last] = [from, to || "Infinity"]
    .map((digits) => Math.min(Number(digits), RECORDING_BYTES_MAX));
  if (!from) return { start: -last, count: last };
  return last < first ? null : { start: first, count: last - first + 1 };
}
