// A real WebSocket client that keeps a mirror, and lets a test write raw bytes too.
import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";
import { encodeInput } from "../../protocol/input.ts";
import { MergeMirror } from "../../protocol/modes/merge/mirror.ts";
import { Mirror } from "../../protocol/mirror.ts";
import { readWelcome } from "../../protocol/welcome.ts";
import { encodeOrder } from "../../protocol/wire/orders.ts";

export function dial(url, { merge, ...options } = {}) {
  const ws = new WebSocket(url, options), changes = new EventEmitter();
  const client = {
    ws,
    mode: merge && new MergeMirror(),
    events: [],
    snapshots: 0,
    closed: new Promise((resolve) =>
      ws.on("close", (code, reason) => resolve([code, `${reason}`]))
    ),
    steer: (input) => ws.send(encodeInput({ flags: 0, sequence: 0, ...input })),
    order: (kind, id) => ws.send(encodeOrder({ kind, id })),
    heard: (kind) => client.events.filter((event) => event.kind === kind),
    async until(done) {
      const signal = AbortSignal.timeout(30_000);
      while (!done(client)) await once(changes, "message", { signal });
      return client;
    },
    spawned: () => client.until(({ mirror }) => mirror?.own),
  };
  ws.on("upgrade", ({ socket }) => client.socket = socket);
  ws.on("error", () => {});
  ws.on("message", (bytes) => {
    if (client.mirror) {
      client.events.push(...client.mirror.apply(bytes));
      client.snapshots++;
    } else {
      client.welcome = readWelcome(bytes);
      client.mirror = new Mirror(client.welcome.id, client.mode);
    }
    changes.emit("message");
  });
  return client;
}
