// The one file that goes below `node:net`, to the handle that does a socket's system calls. For
// messages this small, the stream above it costs half as much again as the kernel does. Handles are
// not a documented interface, so wire_test.ts checks all that this relies on in the pinned Deno.
//
// Calling libc through FFI would save only 30 µs more for each player-second, and would tie the
// arena to Linux and lift its sandbox. Sleeping between ticks, so that reads come together, saves
// nothing.
import { Buffer } from "node:buffer";
import type { Socket } from "node:net";
import process from "node:process";

interface WriteRequest {
  oncomplete(error: number, handle: Handle): void;
}

export interface Handle {
  reading: boolean;
  onread(this: Handle, ...results: unknown[]): void;
  readStart(): number;
  readStop(): number;
  useUserBuffer(buffer: Uint8Array): void;
  /** Returns 0 or an error. If the kernel did not take it all, `request` hears when it has. */
  writeBuffer(request: WriteRequest, bytes: Uint8Array): number;
  wire: Wire;
}

/** Where a handle leaves the result of its last read or write. */
interface Results {
  streamBaseState: Int32Array;
  kReadBytesOrError: number;
  kLastWriteWasAsync: number;
}

const { streamBaseState, kReadBytesOrError, kLastWriteWasAsync } =
  (process as unknown as { binding(name: string): Results }).binding("stream_wrap");

/** More than a link may deliver at once, even after a stall. */
export const READ_BYTES_MAX = 4096;

/** Every socket reads into this, where the stream would allocate 64 kB for each read. */
const arrived = new Uint8Array(READ_BYTES_MAX);

/** A short cut to and from a socket, which stays in charge of errors, ending and closing. */
export abstract class Wire {
  readonly handle: Handle;
  /** What the kernel has yet to take. It must stay untouched until then. */
  unsent: Uint8Array | undefined;
  /** False once anything has gone to the stream, since nothing may overtake that. */
  direct: boolean;
  readonly streamRead: Handle["onread"];

  constructor(readonly socket: Socket) {
    const handle = this.handle = (socket as Socket & { _handle: Handle })._handle;
    this.direct = socket.readableLength === 0;
    this.streamRead = handle.onread;
    handle.wire = this;
    handle.onread = onRead;
    handle.useUserBuffer(arrived);
    // A handle looks up `onread` when it starts to read.
    if (handle.reading && handle.readStop() === 0) handle.readStart();
  }

  /**
   * Is offered the first `length` bytes, which last only for the call. If it returns false, those
   * and all later ones go to the socket's stream.
   */
  abstract take(bytes: Uint8Array, length: number): boolean;
}

/** Call only while nothing is `unsent`. Returns false if these bytes now are. */
export function write(handle: Handle, bytes: Uint8Array): boolean {
  if (handle.writeBuffer(WRITE_REQUEST, bytes) !== 0) {
    handle.wire.socket.destroy();
  } else if (streamBaseState[kLastWriteWasAsync]) {
    handle.wire.unsent = bytes;
    return false;
  }
  return true;
}

const WRITE_REQUEST: WriteRequest = {
  oncomplete(error, { wire }): void {
    wire.unsent = undefined;
    if (error !== 0) wire.socket.destroy();
  },
};

function onRead(this: Handle): void {
  const { wire } = this, length = streamBaseState[kReadBytesOrError];
  if (length <= 0) return wire.streamRead.call(this);
  wire.direct &&= wire.take(arrived, length);
  if (wire.direct) return;
  if (wire.socket.push(Buffer.from(arrived.subarray(0, length)))) return;
  // The stream starts the handle again when it wants more.
  this.reading = false;
  this.readStop();
}
