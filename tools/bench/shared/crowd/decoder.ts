// What the load generator must know of a server's protocol.
import type { Input } from "../../../../protocol/input.ts";

export interface Dialect {
  /** What a client answers to the server's first message, if anything. */
  greeting?: Uint8Array;
  encodeInput(input: Input): Uint8Array;
  /** Whether a later message counts towards the 15 snapshots a second. */
  isSnapshot(message: Uint8Array): boolean;
}

/** What a decoder finds in a client's stream. */
export interface Findings {
  /** How many snakes a snapshot showed. A decoder may count only some snapshots. */
  look(inView: number): void;
  die(): void;
  acknowledge(sequence: number): void;
}

export interface Decoder {
  /** Takes each message after the first. It throws if the stream makes no sense. */
  see(message: Uint8Array): void;
}

export interface Decodable {
  decoder(welcome: Uint8Array, findings: Findings): Decoder;
}
