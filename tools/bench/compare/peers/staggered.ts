// The recipe on Node and `ws`.
import type { Buffer } from "node:buffer";
import type { AddressInfo } from "node:net";
// @ts-types="@types/ws"
import { type WebSocket, WebSocketServer } from "ws";
import { Harness } from "./harness.ts";
import { Recipe } from "./recipe.ts";

const harness = new Harness(), { aim } = harness.game;
const recipe = new Recipe<WebSocket>(harness, (socket, bytes) => {
  if (socket.readyState !== socket.OPEN) return false;
  socket.send(bytes);
  return socket.bufferedAmount > 0;
});

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
server.on("listening", () => harness.announce((server.address() as AddressInfo).port));
server.on("connection", (socket: WebSocket) => {
  socket.on("error", () => socket.terminate());
  const id = recipe.seat(socket);
  if (id === undefined) socket.close();
  else socket.on("message", (input: Buffer) => aim[id] = input[0]);
});
