// The two ways to carry links. libc costs much less, and `ws` runs anywhere.
import type { Buffer } from "node:buffer";
import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import type { Refusal } from "../../protocol/wire/refusals.ts";
import { LibcSockets } from "./libc_sockets.ts";
import type { Link } from "./link.ts";
import { WsSockets } from "./ws_sockets.ts";

export type SocketPath = "libc" | "ws";

/** Those that this system has, with the default first. */
export const SOCKET_PATHS: SocketPath[] = Deno.build.os === "linux" ? ["libc", "ws"] : ["ws"];

/** A request to become a WebSocket. */
export interface Upgrade {
  request: IncomingMessage;
  socket: Socket;
  /** The bytes that came after the request. */
  head: Buffer;
  origin: string | undefined;
  /** Hears why, if the arena ends the link. */
  onRefusal: (reason: Refusal) => void;
}

export interface Sockets {
  /** How many links hold a socket, including those that are closing. */
  readonly linkCount: number;
  /** Does the handshake. It never calls back if the request is bad or the peer has gone. */
  upgrade(upgrade: Upgrade, onLink: (link: Link) => void): void;
  /** Call before each tick, so that the tick has every input that has arrived. */
  read(): void;
  /** Call when no handshake is left. Resolves when every link has closed. */
  close(): Promise<void>;
}

export function openSockets(path: SocketPath = SOCKET_PATHS[0]): Sockets {
  return path === "libc" ? new LibcSockets() : new WsSockets();
}
