// The arena's reader of WebSocket frames, against the one in `ws`. Both must hear the same.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Writable } from "node:stream";
// @ts-types="@types/ws"
import * as ws from "ws";
import { type FrameListener, readFrames, type Unfinished } from "../../arena/socket/frames.ts";
import { WS_OPTIONS } from "../../arena/socket/ws_sockets.ts";
import type { Random } from "../../arena/world/random.ts";
import { CLOSE_CODES } from "../../protocol/wire/refusals.ts";
import type { Target } from "./fuzz.ts";
import { mutate } from "./mutate.ts";

/** `ws` exports its parser, but its types leave it out. */
const { Receiver } = ws as unknown as { Receiver: new (options: object) => Writable };

const LENGTHS = [0, 0, 1, 3, 3, 3, 3, 8, 32, 64, 65, 125];
/** Each lies at an edge of a range of valid close codes, or just below one. */
const CODES = [999, 1003, 1006, 1014, 2999, 4999];

const hex = (bytes: Uint8Array): string => Buffer.from(bytes).toString("hex");

/** A masked frame, whose length sometimes takes more bytes than it needs. */
function frame(random: Random, first: number, payload: number[]): number[] {
  const { length } = payload, mask = Array.from({ length: 4 }, () => random.below(256));
  const longer = random.pick([[0xfe, 0, length], [0xff, 0, 0, 0, 0, 0, 0, 0, length]]);
  const size = random.below(12) === 0 ? longer : [0x80 | length];
  return [first, ...size, ...mask, ...payload.map((byte, i) => byte ^ mask[i % 4])];
}

/** Messages in one or many fragments, with pings and pongs among them, and then a close. */
function conversation(random: Random): Uint8Array {
  const bytes: number[] = [];
  const add = (first: number, length = random.pick(LENGTHS)) =>
    bytes.push(...frame(random, first, Array.from({ length }, () => random.below(256))));
  for (let messages = random.below(4); messages > 0; messages--) {
    const count = random.pick([1, 1, 1, 2, 3, 8, 9]);
    for (let i = 1; i <= count; i++) {
      if (random.below(4) === 0) add(random.pick([0x89, 0x8a]));
      const first = (i === count ? 0x80 : 0) | (i === 1 ? random.pick([1, 2]) : 0);
      add(first, count > 3 ? random.below(9) : undefined);
    }
  }
  const code = random.pick(CODES) + random.below(2);
  bytes.push(...frame(random, 0x88, [code >> 8, code & 255, 0xff].slice(0, random.below(4))));
  return Uint8Array.from(bytes);
}

function heardByWs(bytes: Uint8Array): string[] {
  const heard: string[] = [];
  const receiver = new Receiver({ ...WS_OPTIONS, isServer: true })
    .on("message", (payload, binary) => heard.push(`message ${hex(payload)} ${binary}`))
    .on("ping", (payload) => heard.push(`ping ${hex(payload)}`))
    .on("pong", () => heard.push("pong"))
    .on("conclude", (code, reason) => heard.push(`close ${code} ${hex(reason)}`))
    .on("error", () => {});
  // It unmasks in place, so it gets a copy.
  receiver.write(Buffer.from(bytes));
  if (!receiver.errored) return heard;
  const fault = receiver.errored as unknown as Record<symbol, number>;
  const code = Object.getOwnPropertySymbols(fault).find((key) => key.description === "status-code");
  return [...heard, `refused ${fault[code!]}`];
}

/** The bytes come in pieces, through one buffer that holds noise beyond each piece. */
function heardByArena(bytes: Uint8Array, random: Random): string[] {
  const heard: string[] = [], buffer = new Uint8Array(bytes.length + 16);
  const listener: FrameListener = {
    get open(): boolean {
      return !/^(close|refused)/.test(heard.at(-1) ?? "");
    },
    onMessage: (payload, binary) => heard.push(`message ${hex(payload)} ${binary}`),
    onPing: (payload) => heard.push(`ping ${hex(payload)}`),
    onPong: () => heard.push("pong"),
    onCloseFrame: (code, payload) => heard.push(`close ${code} ${hex(payload.subarray(2))}`),
    refuse: (reason) => heard.push(`refused ${CLOSE_CODES[reason]}`),
  };
  const pieceBytesMax = random.pick([1, 4, 30, 4096]);
  let unfinished: Unfinished | undefined;
  for (let at = 0; at < bytes.length && listener.open;) {
    const piece = bytes.subarray(at, at += 1 + random.below(pieceBytesMax));
    buffer.fill(random.below(256)).set(piece);
    unfinished = readFrames(listener, buffer, piece.length, unfinished);
  }
  return heard;
}

export function frameTarget(): Target {
  return {
    name: "frames",
    share: 100,
    attempt(random): boolean {
      const whole = conversation(random);
      const bytes = random.below(4) === 0 ? whole : mutate(random, whole);
      const heard = heardByArena(bytes, random);
      assert.deepEqual(heard, heardByWs(bytes), "the arena and ws read different frames");
      return !heard.at(-1)?.startsWith("refused");
    },
  };
}
