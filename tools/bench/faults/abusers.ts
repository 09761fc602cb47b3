// Clients that misbehave. Each resolves, once the arena has cut it off, to the reason given.
import { Buffer } from "node:buffer";
import { connect, type Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
// @ts-types="@types/ws"
import { WebSocket } from "ws";
import { encodeInput } from "../../../protocol/input.ts";
import type { ArenaProcess } from "../shared/arena/process.ts";
import { PATIENCE_MS } from "../../testing/until.ts";

export type Abuser = (arena: ArenaProcess) => Promise<string>;

const INPUT = encodeInput({ heading: 0, flags: 0, sequence: 0 });
/** A megabyte of inputs, each a binary frame with a mask of zeros. */
const FLOOD = Buffer.alloc(9 * 2 ** 17, Uint8Array.of(0x82, 0x80 | 3, 0, 0, 0, 0, ...INPUT));

export const flood: Abuser = (arena) => seated(arena, (_, socket) => socket.write(FLOOD));

/** It goes on steering, and so finds out that it is cut off when a write fails. */
export const stall: Abuser = (arena) =>
  seated(arena, (link) => {
    link.pause();
    const steering = setInterval(() => link.send(INPUT), 200);
    link.on("close", () => clearInterval(steering));
  });

export const halfOpen: Abuser = async (arena) => {
  const { hostname: host, port } = new URL(arena.url);
  const socket = connect({ host, port: Number(port) }).resume().on("error", () => {});
  socket.write(`GET / HTTP/1.1\r\nHost: ${host}\r\nUpgrade: websocket\r\n`);
  const closed = new Promise<string>((resolve) => socket.on("close", () => resolve("dropped")));
  const reason = await withPatience(closed);
  socket.destroy();
  return reason;
};

/** Takes a seat with a sound ticket, and then misbehaves. */
async function seated(
  arena: ArenaProcess,
  misbehave: (link: WebSocket, socket: Socket) => void,
): Promise<string> {
  const link = new WebSocket(await arena.admit()).on("error", () => {});
  link.once("upgrade", ({ socket }) => link.once("message", () => misbehave(link, socket)));
  const closed = new Promise<string>((resolve) =>
    link.on("close", (_, why) => resolve(`${why}` || "dropped"))
  );
  const reason = await withPatience(closed);
  link.terminate();
  return reason;
}

function withPatience(closed: Promise<string>): Promise<string> {
  return Promise.race([closed, delay(PATIENCE_MS, "never", { ref: false })]);
}
