// WebSocket frames, as RFC 6455 lays them out, for the libc path. The reader takes and refuses the
// same bytes as the one in `ws`, and tools/fuzz compares the two.
import { Buffer } from "node:buffer";
import type { Refusal } from "../../protocol/wire/refusals.ts";
import { FRAGMENTS_MAX, MESSAGE_BYTES_MAX } from "./limits.ts";

const CONTINUATION = 0, TEXT = 1;
export const BINARY = 2, CLOSE = 8, PING = 9, PONG = 10;
/** The parts of a frame's first byte. */
const FINAL = 0x80, RESERVED = 0x70, OPCODE = 0x0f;
/** The parts of its second byte. The two highest lengths say that a longer one follows. */
const MASKED = 0x80, LENGTH = 0x7f, TWO_BYTE_LENGTH = 126, EIGHT_BYTE_LENGTH = 127;
const MASK_BYTES = 4, CONTROL_BYTES_MAX = 125;

/** The code that stands for a close frame that has none. */
export const NO_CODE = 1005;

/** A payload lasts only for the call. */
export interface FrameListener {
  /** Reading stops as soon as this is false. */
  readonly open: boolean;
  onMessage(payload: Uint8Array, binary: boolean): void;
  onPing(payload: Uint8Array): void;
  onPong(): void;
  onCloseFrame(code: number, payload: Uint8Array): void;
  refuse(reason: Refusal): void;
}

/** What one read leaves for the next. A healthy client's reads leave nothing. */
export interface Unfinished {
  /** The start of a frame. */
  bytes: Uint8Array;
  message: Fragments | undefined;
}

/** A message whose last fragment has not come. */
interface Fragments {
  binary: boolean;
  count: number;
  payload: Uint8Array;
}

/** Every payload is unmasked into the view that has its length, so reading allocates nothing. */
const unmasked = new ArrayBuffer(CONTROL_BYTES_MAX);
const PAYLOADS = Array.from(
  { length: CONTROL_BYTES_MAX + 1 },
  (_, length) => new Uint8Array(unmasked, 0, length),
);

/** Reads a client's bytes up to `end`. `before` is what the last call for that client returned. */
export function readFrames(
  listener: FrameListener,
  bytes: Uint8Array,
  end: number,
  before: Unfinished | undefined,
): Unfinished | undefined {
  if (before) {
    bytes = Buffer.concat([before.bytes, bytes.subarray(0, end)]);
    end = bytes.length;
  }
  let at = 0, message = before?.message;
  while (listener.open && at + 2 <= end) {
    const first = bytes[at], second = bytes[at + 1], opcode = first & OPCODE;
    if (!mayBegin(first, second, message !== undefined)) return refuse(listener, "frame_invalid");

    let length = second & LENGTH, maskAt = at + 2;
    if (length >= TWO_BYTE_LENGTH) {
      maskAt += length === EIGHT_BYTE_LENGTH ? 8 : 2;
      if (maskAt > end) break;
      length = bytes.subarray(at + 2, maskAt).reduce((high, byte) => high * 256 + byte);
    }
    const tooLarge = opcode < CLOSE && (message?.payload.length ?? 0) + length > MESSAGE_BYTES_MAX;
    if (tooLarge) return refuse(listener, "message_too_large");

    const payloadAt = maskAt + MASK_BYTES;
    if (payloadAt + length > end) break;
    const payload = PAYLOADS[length];
    for (let i = 0; i < length; i++) payload[i] = bytes[payloadAt + i] ^ bytes[maskAt + (i & 3)];
    at = payloadAt + length;

    if (opcode === PONG) listener.onPong();
    else if (opcode === PING) listener.onPing(payload);
    else if (opcode === CLOSE) readClose(listener, payload);
    else if (first & FINAL && !message) listener.onMessage(payload, opcode === BINARY);
    else message = readFragment(listener, first, payload, message);
  }
  if (!listener.open || (at === end && !message)) return undefined;
  return { bytes: new Uint8Array(bytes.subarray(at, end)), message };
}

/** Whether a client's frame may begin with these two bytes. */
function mayBegin(first: number, second: number, inMessage: boolean): boolean {
  if (first & RESERVED || !(second & MASKED)) return false;
  const opcode = first & OPCODE, length = second & LENGTH;
  if (opcode === BINARY || opcode === TEXT) return !inMessage;
  if (opcode === CONTINUATION) return inMessage;
  if (!(first & FINAL) || length > CONTROL_BYTES_MAX) return false;
  return opcode === PING || opcode === PONG || (opcode === CLOSE && length !== 1);
}

/** Returns the message so far, unless this fragment has ended it. */
function readFragment(
  listener: FrameListener,
  first: number,
  payload: Uint8Array,
  message: Fragments = { binary: (first & OPCODE) === BINARY, count: 0, payload: PAYLOADS[0] },
): Fragments | undefined {
  if (++message.count > FRAGMENTS_MAX) return refuse(listener, "message_fragmented");
  message.payload = Uint8Array.of(...message.payload, ...payload);
  if (!(first & FINAL)) return message;
  listener.onMessage(message.payload, message.binary);
}

function readClose(listener: FrameListener, payload: Uint8Array): void {
  if (payload.length === 0) return listener.onCloseFrame(NO_CODE, payload);
  const code = payload[0] << 8 | payload[1];
  const standard = (code >= 1000 && code <= 1003) || (code >= 1007 && code <= 1014);
  if (standard || (code >= 3000 && code <= 4999)) listener.onCloseFrame(code, payload);
  else listener.refuse("frame_invalid");
}

function refuse(listener: FrameListener, reason: Refusal): undefined {
  listener.refuse(reason);
}

/**
 * Writes a server's header just before a payload of up to 65,535 bytes. It takes two or four bytes.
 * Returns where the frame starts.
 */
export function writeHeader(bytes: Uint8Array, at: number, opcode: number, length: number): number {
  bytes[--at] = length;
  if (length >= TWO_BYTE_LENGTH) {
    bytes[--at] = length >> 8;
    bytes[--at] = TWO_BYTE_LENGTH;
  }
  bytes[--at] = FINAL | opcode;
  return at;
}

export function controlFrame(opcode: number, payload: Uint8Array): Uint8Array {
  return Uint8Array.of(FINAL | opcode, payload.length, ...payload);
}
