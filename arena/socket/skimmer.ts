import { Buffer } from "node:buffer";
import type { Writable } from "node:stream";
// @ts-types="@types/ws"
import * as ws from "ws";
import { INPUT_BYTES } from "../../protocol/input.ts";
import { READ_BYTES_MAX } from "./wire.ts";

/** `ws` exports its frame parser, but its types leave it out. */
const { Receiver } = ws as unknown as { Receiver: new (options: object) => Writable };

/** No frame from a client takes fewer bytes beyond its payload. */
const FRAMING_BYTES_MIN = 6;

/** What a healthy client sends. */
export interface Skimmed {
  /** The payloads of binary messages that have an input's size, in order. */
  readonly inputs: Uint8Array[];
  inputCount: number;
  pongCount: number;
}

/**
 * Reads the usual traffic of every link with one of `ws`'s parsers. A parser for each of thousands
 * of links is never in the cache, and the lists that it keeps make work for the collector.
 */
export class Skimmer {
  private readonly found: Skimmed = { inputs: [], inputCount: 0, pongCount: 0 };
  private parser = this.newParser();
  /** The parser unmasks in place, so it gets a copy. */
  private readonly copy = new ArrayBuffer(READ_BYTES_MAX);

  /**
   * Reads bytes that begin at a frame. Returns nothing unless they are all whole inputs and empty
   * pongs. The result lasts until the next call.
   */
  skim(bytes: Uint8Array, length: number): Skimmed | undefined {
    const { found } = this, copy = Buffer.from(this.copy, 0, length);
    for (let i = 0; i < length; i++) copy[i] = bytes[i];
    found.inputCount = found.pongCount = 0;
    this.parser.write(copy);
    const frames = found.inputCount + found.pongCount;
    if (frames * FRAMING_BYTES_MIN + found.inputCount * INPUT_BYTES === length) return found;
    // It may be in the middle of a frame, or have failed.
    this.parser = this.newParser();
  }

  private newParser(): Writable {
    const { found } = this;
    return new Receiver({ isServer: true, maxPayload: INPUT_BYTES })
      .on("message", (payload: Buffer, binary: boolean) => {
        if (binary && payload.length === INPUT_BYTES) found.inputs[found.inputCount++] = payload;
      })
      .on("pong", () => found.pongCount++)
      .on("error", () => {});
  }
}
