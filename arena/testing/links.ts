// Links on real sockets, on each path that this system has, with no game behind them.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { setImmediate } from "node:timers/promises";
import { outgoing } from "../socket/outgoing.ts";
import { openSockets, SOCKET_PATHS } from "../socket/sockets.ts";
import { dial } from "./socket.ts";

export const UPGRADE =
  "GET / HTTP/1.1\r\nhost: a\r\nupgrade: websocket\r\nconnection: upgrade\r\n" +
  "sec-websocket-version: 13\r\nsec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

export function testEachPath(name, test) {
  for (const path of SOCKET_PATHS) {
    Deno.test(`${path}: ${name}`, async () => {
      await using server = await serveLinks(path);
      await test(server);
    });
  }
}

/** A client's frame. `first` is its first byte. */
export function frame(first, payload = []) {
  const mask = [0x12, 0x34, 0x56, 0x78];
  const masked = [...payload].map((byte, i) => byte ^ mask[i % 4]);
  return Buffer.of(first, 0x80 | masked.length, ...mask, ...masked);
}

export async function serveLinks(path) {
  const sockets = openSockets(path), peers = [];
  const http = createServer().listen(0, "127.0.0.1");
  await once(http, "listening");
  const { port } = http.address();
  let closing;

  /** Resolves to the arena's side of the next connection, and all that its listener hears. */
  async function accept() {
    const [request, socket, head] = await once(http, "upgrade");
    const side = { heard: [], refusals: [] }, onRefusal = (reason) => side.refusals.push(reason);
    await new Promise((resolve) =>
      sockets.upgrade({ request, socket, head, onRefusal }, (link) => {
        link.listener = {
          onInput: ({ heading }) => side.heard.push(heading),
          onLag: (lagging) => side.heard.push(lagging ? "lagging" : "caught up"),
          onClose: (onPurpose) => side.heard.push(onPurpose ? "left" : "dropped"),
        };
        resolve(side.link = link);
      })
    );
    /** Sends a message whose every byte is the tick, if the link is ready for one. */
    side.send = (tick, length = 1) => {
      if (!side.link.ready(tick)) return false;
      const out = side.link.begin();
      out.bytes.fill(tick, out.at, out.at += length);
      assert.equal(side.link.finish(tick), length);
      outgoing.flush();
      return true;
    };
    return side;
  }

  const server = {
    /** Resolves when every link has closed. */
    close: () => closing ??= Promise.all([sockets.close(), once(http.close(), "close")]),
    async turn() {
      await setImmediate();
      sockets.read();
    },
    async until(done) {
      const deadline = AbortSignal.timeout(30_000);
      while (!done()) {
        deadline.throwIfAborted();
        await server.turn();
      }
    },
    /** A link to a WebSocket client. */
    async dial(options) {
      const client = dial(`ws://127.0.0.1:${port}/`, options), messages = [];
      client.ws.removeAllListeners("message").on("message", (bytes) => messages.push(bytes));
      peers.push({ destroy: () => client.ws.terminate() });
      const [side] = await Promise.all([accept(), once(client.ws, "open")]);
      return { ...side, client, messages };
    },
    /**
     * A link to a bare socket that never closes by itself. `early` goes with its request, and
     * `meanwhile` runs during the handshake.
     */
    async connect(early = Buffer.of(), meanwhile) {
      const socket = connect({ port, host: "127.0.0.1", allowHalfOpen: true }).setNoDelay();
      let answer = Buffer.of();
      socket.on("data", (bytes) => answer = Buffer.concat([answer, bytes])).on("error", () => {});
      peers.push(socket);
      socket.write(Buffer.concat([Buffer.from(UPGRADE), early]));
      const [side] = await Promise.all([accept(), meanwhile?.(socket)]);
      await server.until(() => answer.includes("\r\n\r\n"));
      return { ...side, socket, frames: () => answer.subarray(answer.indexOf("\r\n\r\n") + 4) };
    },
    [Symbol.asyncDispose]() {
      for (const peer of peers) peer.destroy();
      return server.close();
    },
  };
  return server;
}
