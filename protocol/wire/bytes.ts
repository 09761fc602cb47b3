// The wire's three kinds of value: a byte, a whole number, and text.
// A number takes 7 bits a byte, low bits first, with the top bit set while more follow.

/** The peer sent bytes that are not a message of this protocol. */
export class MalformedMessage extends Error {}

/** Four times the longest nickname. */
export const TEXT_BYTES_MAX = 256;

/** Returns a number that came from the wire, or throws if it passes its limit. */
export function atMost(value: number, max: number, what: string): number {
  if (value <= max) return value;
  throw new MalformedMessage(`Cannot read ${value} as ${what}: the most is ${max}`);
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Text as `Writer.text` takes it. Encode once, write to many. */
export function encodeText(text: string): Uint8Array {
  return encoder.encode(text);
}

/** Writes into a buffer that its owner has sized for the largest message. */
export class Writer {
  at = 0;

  constructor(public bytes: Uint8Array) {}

  byte(value: number): void {
    this.bytes[this.at++] = value;
  }

  /** 0 to 2^53 - 1. */
  uint(value: number): void {
    for (; value > 0x3fffffff; value = Math.floor(value / 128)) this.byte(value % 128 | 128);
    for (; value > 127; value >>= 7) this.byte(value & 127 | 128);
    this.byte(value);
  }

  /** 32 bits. The sign goes in the lowest bit, so that small negative numbers are short too. */
  int(value: number): void {
    this.uint((value << 1 ^ value >> 31) >>> 0);
  }

  text(encoded: ArrayLike<number>): void {
    this.uint(encoded.length);
    this.bytes.set(encoded, this.at);
    this.at += encoded.length;
  }

  /** For a few bytes, this loop is quicker than making a view of them for `set`. */
  copy(from: Uint8Array, start: number, count: number): void {
    const { at, bytes } = this;
    for (let i = 0; i < count; i++) bytes[at + i] = from[start + i];
    this.at += count;
  }

  /** A copy of what has been written. */
  finish(): Uint8Array {
    return this.bytes.slice(0, this.at);
  }
}

export class Reader {
  private at = 0;
  /** Where the byte ends that `bits` last read from, and how many of its bits are left. */
  private bitsAt = -1;
  private bitsLeft = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.at === this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.take(1)];
  }

  /** Up to 8 bits, lowest first. Reading anything else skips to the next whole byte. */
  bits(count: number): number {
    let left = this.bitsAt === this.at ? this.bitsLeft : 0;
    let value = left && this.bytes[this.at - 1] >> 8 - left;
    if (left < count) {
      value |= this.byte() << left;
      left += 8;
    }
    this.bitsAt = this.at;
    this.bitsLeft = left - count;
    return value & (1 << count) - 1;
  }

  uint(): number {
    for (let value = 0, scale = 1; scale < Number.MAX_SAFE_INTEGER; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128 && Number.isSafeInteger(value)) return value;
    }
    throw new MalformedMessage(`Cannot read a number at byte ${this.at}: it passes 53 bits`);
  }

  int(): number {
    const value = this.uint();
    return value >>> 1 ^ -(value & 1);
  }

  text(bytesMax = TEXT_BYTES_MAX): string {
    const start = this.take(atMost(this.uint(), bytesMax, "bytes of text"));
    return decoder.decode(this.bytes.subarray(start, this.at));
  }

  private take(count: number): number {
    if (this.at + count > this.bytes.length) {
      throw new MalformedMessage(`Cannot read ${count} bytes at ${this.at}: the message has ended`);
    }
    return (this.at += count) - count;
  }
}
