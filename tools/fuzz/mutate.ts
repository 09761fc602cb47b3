import type { Random } from "../../arena/world/random.ts";
import { encodeText, Writer } from "../../protocol/wire/bytes.ts";
import { SNAPSHOT_BYTES_MAX } from "../../arena/stream/snapshots.ts";

function numberBytes(value: number): Uint8Array {
  const out = new Writer(new Uint8Array(8));
  out.uint(value);
  return out.finish();
}

/** Numbers at the edges of their types, and text that means something in a request or a token. */
const SPECIAL_VALUES: Uint8Array[] = [
  ...[0, 127, 128, 160, 4096, 4097, 2 ** 16, 2 ** 31, 2 ** 32, 2 ** 53 - 1].map(numberBytes),
  new Uint8Array(12).fill(255),
  ...[
    "\r\n",
    "%0d%0ax:",
    "%00",
    "%ff",
    "%",
    "?",
    "&",
    "=",
    ".",
    ";app=x",
    "&machine=",
    "&resume=",
    "ї",
  ]
    .map(encodeText),
];

function splice(bytes: Uint8Array, at: number, cut: number, insert: ArrayLike<number>): Uint8Array {
  const rest = bytes.subarray(at + cut), result = new Uint8Array(at + insert.length + rest.length);
  result.set(bytes.subarray(0, at));
  result.set(insert, at);
  result.set(rest, at + insert.length);
  return result;
}

function mutateOnce(random: Random, bytes: Uint8Array, donor: Uint8Array): Uint8Array {
  const at = random.below(bytes.length + 1), from = random.below(donor.length + 1);
  const piece = donor.subarray(from, from + 1 + random.below(1 << random.below(9)));
  switch (random.below(8)) {
    case 0:
      return splice(bytes, at, 1, [bytes[at] ^ 1 << random.below(8)]);
    case 1:
      return splice(bytes, at, random.below(2), [random.below(256)]);
    case 2:
      return splice(bytes, at, 1 + random.below(8), []);
    case 3:
      return bytes.subarray(0, at);
    case 4:
      return splice(bytes, at, random.below(3), random.pick(SPECIAL_VALUES));
    case 5:
      return splice(bytes, at, random.below(2) * piece.length, piece);
    case 6:
      return splice(bytes, bytes.length, 0, donor.subarray(from));
    default: {
      // Many copies of one stretch find what grows with each record.
      const stretch = bytes.subarray(at, at + 1 + random.below(1 << random.below(9)));
      const length = stretch.length * (1 + random.below(1 << random.below(8)));
      return splice(
        bytes,
        at,
        0,
        Uint8Array.from({ length }, (_, i) => stretch[i % stretch.length]),
      );
    }
  }
}

/** A copy of `bytes` with one to three changes, some of which take pieces from `donor`. */
export function mutate(random: Random, bytes: Uint8Array, donor: Uint8Array = bytes): Uint8Array {
  for (let left = random.pick([1, 1, 2, 3]); left > 0; left--) {
    bytes = mutateOnce(random, bytes, donor);
  }
  return bytes.subarray(0, SNAPSHOT_BYTES_MAX);
}
