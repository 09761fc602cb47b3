// The usual design: Node, `ws`, and a record for each visible snake. With `staggered` as its second
// argument, it serves half of the clients on each tick instead of all on every second one.
import { Buffer } from "node:buffer";
import type { AddressInfo } from "node:net";
import process from "node:process";
// @ts-types="@types/ws"
import { type WebSocket, WebSocketServer } from "ws";
import { Harness } from "./harness.ts";
import { writeSnapshot } from "./recipe_format.ts";
import { Views } from "./views.ts";
import { idBytes, viewOf } from "./wire.ts";

/** Over twice a first snapshot, which is the largest. Overflow throws. */
const BYTES_PER_CLIENT = 8192;

const staggered = process.argv[3] === "staggered";
const harness = new Harness(), { game } = harness, views = new Views(game);
const sockets: WebSocket[] = [], ends = new Int32Array(game.players);
const newBatch = (): Buffer => Buffer.allocUnsafeSlow(game.players * BYTES_PER_CLIENT);
let batch = newBatch();

/** Encodes for every `stride`th client from `firstId`, and only then sends: that keeps each job in the caches. */
function serve(firstId: number, stride: number): void {
  const out = viewOf(batch);
  for (let id = firstId, at = 0; id < sockets.length; id += stride) {
    views.look(id);
    ends[id] = at = writeSnapshot(out, at, game, views);
  }
  let held = false;
  for (let id = firstId, at = 0; id < sockets.length; at = ends[id], id += stride) {
    const socket = sockets[id];
    if (socket.readyState !== socket.OPEN) continue;
    socket.send(batch.subarray(at, ends[id]));
    held ||= socket.bufferedAmount > 0;
  }
  // A socket that could not write at once still points into the batch.
  if (held) batch = newBatch();
}

function serveDue(): void {
  if (staggered) serve(game.tick % 2, 2);
  else if (game.tick % 2 === 0) serve(0, 1);
}

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
server.on("listening", () => harness.announce((server.address() as AddressInfo).port));
server.on("connection", (socket: WebSocket) => {
  socket.on("error", () => socket.terminate());
  if (sockets.length === game.players) return socket.close();
  const id = sockets.push(socket) - 1;
  socket.on("message", (input: Buffer) => game.aim[id] = input[0]);
  socket.send(idBytes(id));
  if (sockets.length === game.players) harness.play(serveDue);
});
