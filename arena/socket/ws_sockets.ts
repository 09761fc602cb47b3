// The portable path. It uses `ws` because `Deno.upgradeWebSocket` has no limit on a message's size.
// @ts-types="@types/ws"
import { WebSocketServer } from "ws";
import type { Refusal } from "../../protocol/wire/refusals.ts";
import { CLOSE_TIMEOUT_MS, FRAGMENTS_MAX, MESSAGE_BYTES_MAX } from "./limits.ts";
import { type Link, SocketLink } from "./link.ts";
import { RefusingSocket } from "./refusing_socket.ts";
import type { Sockets, Upgrade } from "./sockets.ts";

export const WS_OPTIONS = {
  maxPayload: MESSAGE_BYTES_MAX,
  maxFragments: FRAGMENTS_MAX,
  closeTimeout: CLOSE_TIMEOUT_MS,
  // Text is refused whatever it holds.
  skipUTF8Validation: true,
  // `ws` would answer a flood of pings by cutting the link, with no close code.
  autoPong: false,
};

export class WsSockets implements Sockets {
  private readonly server = new WebSocketServer({
    ...WS_OPTIONS,
    noServer: true,
    WebSocket: RefusingSocket,
  });

  get linkCount(): number {
    return this.server.clients.size;
  }

  upgrade(
    { request, socket, head, origin, onRefusal }: Upgrade,
    onLink: (link: Link) => void,
  ): void {
    this.server.handleUpgrade(request, socket, head, (webSocket) => {
      onLink(new WsLink(webSocket.on("refusal", onRefusal), origin));
    });
  }

  /** `ws` has already read each message, as it arrived. */
  read(): void {}

  close(): Promise<void> {
    return new Promise((resolve) => this.server.close(() => resolve()));
  }
}

class WsLink extends SocketLink {
  constructor(private readonly webSocket: RefusingSocket, origin: string | undefined) {
    super(origin);
    webSocket.on("message", (payload: Uint8Array, binary) => this.onMessage(payload, binary));
    webSocket.on("ping", (payload) => this.onPing(payload));
    webSocket.on("pong", () => this.onPong());
    // A peer may never finish closing, so the seat does not wait for it.
    webSocket.on("closing", (code) => this.onClosed(code));
    webSocket.on("close", (code) => this.onClosed(code));
    // `ws` has already closed the link with the fault's code.
    webSocket.on("error", () => {});
  }

  protected get blocked(): boolean {
    return this.webSocket.bufferedAmount > 0;
  }

  transmit(bytes: Uint8Array, start: number, end: number): void {
    this.webSocket.send(bytes.slice(start, end));
    if (this.pingOwed) this.webSocket.ping();
    this.pingOwed = false;
  }

  protected sendPong(payload: Uint8Array): void {
    this.webSocket.pong(payload);
  }

  protected sendRefusal(reason: Refusal): void {
    this.webSocket.refuse(reason);
    // Otherwise `ws` would go on parsing the flood until the link is cut off.
    if (reason === "too_many_messages") this.webSocket.pause();
  }
}
