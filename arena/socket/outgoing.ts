import { Writer } from "../../protocol/wire/bytes.ts";
import { SNAPSHOT_BYTES_MAX } from "../stream/snapshots.ts";

/** The room that is left before each message for a frame's header, and after it for a ping. */
const HEADER_BYTES_MAX = 4;
export const PING_BYTES = 2;
const FRAME_BYTES_MAX = HEADER_BYTES_MAX + SNAPSHOT_BYTES_MAX + PING_BYTES;
/** Holds a usual tick's snapshots for several thousand players. */
const SLAB_BYTES = 8 * FRAME_BYTES_MAX;

export interface Recipient {
  /** It may write in the room around the message. The bytes last only for the call. */
  transmit(bytes: Uint8Array, start: number, end: number): void;
}

/**
 * Collects messages end to end in one buffer, and then sends them all. Sending apart from encoding
 * keeps the kernel from pushing the world out of the caches.
 */
class Outgoing {
  readonly slab = new Uint8Array(SLAB_BYTES);
  private readonly out = new Writer(this.slab);
  private start = 0;
  /** The first `count` messages wait: where each goes, starts and ends. */
  private count = 0;
  private readonly recipients: Recipient[] = [];
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];

  /** Returns where to write a message. */
  begin(): Writer {
    const { out } = this;
    if (out.at + FRAME_BYTES_MAX > SLAB_BYTES) this.flush();
    if (this.count === 0) out.at = 0;
    this.start = out.at += HEADER_BYTES_MAX;
    return out;
  }

  /** Queues the message, and returns its size. */
  finish(recipient: Recipient): number {
    const { out, start } = this, length = out.at - start;
    if (length > SNAPSHOT_BYTES_MAX) throw new RangeError(`Cannot send ${length} bytes at once`);
    this.recipients[this.count] = recipient;
    this.starts[this.count] = start;
    this.ends[this.count++] = out.at;
    out.at += PING_BYTES;
    return length;
  }

  flush(): void {
    const { count, ends, recipients, slab, starts } = this;
    this.count = 0;
    for (let i = 0; i < count; i++) recipients[i].transmit(slab, starts[i], ends[i]);
  }
}

/** All the links of a process share it. */
export const outgoing: Outgoing = new Outgoing();
