// What a client can ask for, other than steering. An order has an input's size.
// Bytes: an id's low byte (1), FIRST_CODE plus the order's place in KINDS (1), the id's high byte (1).
import { INPUT_BYTES } from "../input.ts";

/** An order that its sender may not give, or that names nobody, is ignored. */
export type Order =
  /** From a spectator or a dead player. A player who names their own id stops following. */
  | { kind: "follow"; id: number }
  | { kind: "follow_leader" }
  /** The rest are for the host of a private room. */
  | { kind: "start" }
  | { kind: "remove"; id: number }
  | { kind: "lock" }
  | { kind: "unlock" };

const KINDS = ["follow", "follow_leader", "start", "remove", "lock", "unlock"] as const;

/** Far above an input's flags, which have the same place. */
const FIRST_CODE = 0xa0;

export function encodeOrder(order: Order): Uint8Array<ArrayBuffer> {
  const id = "id" in order ? order.id : 0;
  return Uint8Array.of(id & 255, FIRST_CODE + KINDS.indexOf(order.kind), id >> 8);
}

/** Returns nothing if the message is not an order. */
export function decodeOrder(bytes: Uint8Array): Order | undefined {
  const kind = bytes.length === INPUT_BYTES ? KINDS[bytes[1] - FIRST_CODE] : undefined;
  if (kind === "follow" || kind === "remove") return { kind, id: bytes[0] | bytes[2] << 8 };
  return kind && { kind };
}
