// The one file that goes below `node:net`, to the handle that does a socket's system calls. For
// messages this small, the stream above it costs half as much again as the kernel does. Handles are
// not a documented interface, so wire_test.ts checks all that this relies on in the pinned Deno.
import { Buffer } from "node:buffer";
import type { Socket } from "node:net";
import process from "node:process";

interface Handle {
  reading: boolean;
  onread(this: Handle, ...results: unknown[]): void;
  readStart(): number;
  readStop(): number;
  useUserBuffer(buffer: Uint8Array): void;
  /** Returns 0 or an error. If the kernel did not take it all, `request` hears when it has. */
  writeBuffer(request: { oncomplete(error: number): void }, bytes: Uint8Array): number;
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

export interface WireListener {
  /**
   * Is offered the first `length` bytes, which last only for the call. Once it returns false, those
   * and all later ones go to the socket's stream.
   */
  take(bytes: Uint8Array, length: number): boolean;
}

/** A short cut to and from a socket, which stays in charge of errors, ending and closing. */
export class Wire {
  /** What the kernel has yet to take. It must stay untouched until then. */
  unsent: Uint8Array | undefined;
  private readonly handle: Handle;
  private listener: WireListener | undefined;
  private readonly streamRead: Handle["onread"];

  constructor(private readonly socket: Socket, listener: WireListener) {
    const handle = this.handle = (socket as Socket & { _handle: Handle })._handle;
    // Nothing may overtake what the stream already holds.
    this.listener = socket.readableLength === 0 ? listener : undefined;
    this.streamRead = handle.onread;
    handle.wire = this;
    handle.onread = Wire.onRead;
    handle.useUserBuffer(arrived);
    // A handle looks up `onread` when it starts to read.
    if (handle.reading && handle.readStop() === 0) handle.readStart();
  }

  /** Call only while nothing is `unsent`. */
  write(bytes: Uint8Array): void {
    if (this.handle.writeBuffer(this, bytes) !== 0) this.socket.destroy();
    else if (streamBaseState[kLastWriteWasAsync]) this.unsent = bytes;
  }

  /** The handle calls this. */
  oncomplete(error: number): void {
    this.unsent = undefined;
    if (error !== 0) this.socket.destroy();
  }

  private static onRead(this: Handle): void {
    const { wire } = this, length = streamBaseState[kReadBytesOrError];
    if (length <= 0) return wire.streamRead.call(this);
    if (wire.listener?.take(arrived, length)) return;
    wire.listener = undefined;
    if (wire.socket.push(Buffer.from(arrived.subarray(0, length)))) return;
    // The stream starts the handle again when it wants more.
    this.reading = false;
    this.readStop();
  }
}
