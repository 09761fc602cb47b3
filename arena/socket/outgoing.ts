import { Writer } from "../../protocol/wire/bytes.ts";
import { SNAPSHOT_BYTES_MAX } from "../stream/snapshots.ts";
import { type Handle, write } from "./wire.ts";

const BINARY_FRAME = 0x82, PING_FRAME = 0x89, TWO_BYTE_LENGTH = 126;
const HEADER_BYTES_MAX = 4, PING_BYTES = 2;
const FRAME_BYTES_MAX = HEADER_BYTES_MAX + SNAPSHOT_BYTES_MAX + PING_BYTES;
/** Holds a usual tick's snapshots for several thousand players. */
const SLAB_BYTES = 8 * FRAME_BYTES_MAX;

/**
 * Builds WebSocket frames end to end in one buffer, and then sends them all. Sending apart from
 * encoding keeps the kernel from pushing the world out of the caches. It has normally copied a
 * frame when the write returns, so every tick uses the same bytes again.
 */
class Outgoing {
  private readonly out = new Writer(new Uint8Array(SLAB_BYTES));
  private payloadAt = 0;
  /** Unfinished writes still need the bytes before this. */
  private keptUntil = 0;
  /** The first `count` frames wait: where each goes, starts and ends. */
  private count = 0;
  private readonly handles: Handle[] = [];
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];

  /** Returns where to write a payload. */
  begin(): Writer {
    const { out } = this;
    if (this.count === 0) out.at = this.keptUntil;
    if (out.at + FRAME_BYTES_MAX > SLAB_BYTES) this.makeRoom();
    this.payloadAt = out.at += HEADER_BYTES_MAX;
    return out;
  }

  /** Queues the payload as a binary frame, and a ping if asked for. Returns the payload's size. */
  finish(handle: Handle, ping: boolean): number {
    const { out } = this, { bytes } = out, length = out.at - this.payloadAt;
    if (length > SNAPSHOT_BYTES_MAX) throw new RangeError(`Cannot send ${length} bytes at once`);
    let start = this.payloadAt;
    bytes[--start] = length;
    if (length >= TWO_BYTE_LENGTH) {
      bytes[--start] = length >> 8;
      bytes[--start] = TWO_BYTE_LENGTH;
    }
    bytes[--start] = BINARY_FRAME;
    if (ping) {
      out.byte(PING_FRAME);
      out.byte(0);
    }
    this.handles[this.count] = handle;
    this.starts[this.count] = start;
    this.ends[this.count++] = out.at;
    return length;
  }

  /** Call before anything awaits, and before a link that has a frame waiting is closed. */
  flush(): void {
    const { count, ends, handles, starts } = this, { buffer } = this.out.bytes;
    this.count = 0;
    for (let i = 0; i < count; i++) {
      const frame = new Uint8Array(buffer, starts[i], ends[i] - starts[i]);
      if (!write(handles[i], frame)) this.keptUntil = ends[i];
    }
  }

  private makeRoom(): void {
    this.flush();
    if (this.keptUntil > 0) this.out.bytes = new Uint8Array(SLAB_BYTES);
    this.out.at = this.keptUntil = 0;
  }
}

/** All the links of a process share it. */
export const outgoing: Outgoing = new Outgoing();
