// WebSocket clients for the heaviest loads: `ws` does the framing, and libc moves the bytes.
import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import type { Writable } from "node:stream";
// @ts-types="@types/ws"
import * as ws from "ws";
import { LinuxSockets } from "./linux_sockets.ts";
import { frameBytes, type Line, type LineListener, nap, type Network } from "./network.ts";

/** `ws` exports these, but its types leave them out. */
const { Receiver, Sender } = ws as unknown as {
  Receiver: new () => Writable;
  Sender: { frame(payload: Uint8Array, options: object): Uint8Array[] };
};

const BINARY = 2, CLOSE = 8, PONG = 10;
const MESSAGE_BYTES_MAX = 2 ** 20;
const NAP_MS = 1;

class LinuxLine implements Line {
  upgraded = false;
  /** The start of a frame, or of the handshake's answer, whose end has not come. */
  unfinished: Uint8Array | undefined;

  constructor(
    private readonly network: LinuxNetwork,
    readonly fd: number,
    readonly listener: LineListener,
  ) {}

  send(payload: Uint8Array, opcode = BINARY): void {
    const pieces = Sender.frame(payload, { fin: true, opcode, mask: true, readOnly: true });
    for (const piece of pieces) this.network.write(this, piece);
  }

  close(code: number): void {
    this.send(Uint8Array.of(code >> 8, code), CLOSE);
  }

  terminate(): void {
    this.network.end(this, "");
  }
}

export class LinuxNetwork implements Network {
  private readonly sockets = new LinuxSockets();
  /** By file descriptor. */
  private readonly lines: (LinuxLine | undefined)[] = [];
  private readonly buffer = Buffer.alloc(MESSAGE_BYTES_MAX);
  /** All lines share one, which stays in the processor's cache as thousands would not. */
  private receiver = this.newReceiver();
  /** The line being read, and how much of the buffer has been understood. */
  private reading!: LinuxLine;
  private understood = 0;
  private turns = 0;

  /**
   * Most turns wait on an immediate, since a timer takes 2 ms. One in `timerTurns` waits on a timer,
   * because between immediates Deno seldom reads its own sockets and pipes.
   */
  constructor(private readonly timerTurns = 8) {}

  dial(url: string, listener: LineListener): Line {
    const { host, hostname, port, pathname, search } = new URL(url);
    if (hostname !== "127.0.0.1") throw new Error(`Cannot load ${hostname}: only 127.0.0.1`);
    const fd = this.sockets.connect(Number(port)), line = new LinuxLine(this, fd ?? -1, listener);
    if (fd === undefined) {
      queueMicrotask(() => listener.onClose(""));
      return line;
    }
    this.lines[fd] = line;
    const request = [
      `GET ${pathname}${search} HTTP/1.1`,
      `Host: ${host}`,
      "Connection: Upgrade",
      "Upgrade: websocket",
      "Sec-WebSocket-Version: 13",
      `Sec-WebSocket-Key: ${randomBytes(16).toString("base64")}`,
    ];
    this.write(line, Buffer.from(`${request.join("\r\n")}\r\n\r\n`));
    return line;
  }

  turn(next: () => void): void {
    this.sockets.poll(this.read);
    if (++this.turns % this.timerTurns === 0) return void setTimeout(next, 0);
    nap(NAP_MS);
    setImmediate(next);
  }

  write(line: LinuxLine, bytes: Uint8Array): void {
    if (this.lines[line.fd] !== line || this.sockets.send(line.fd, bytes)) return;
    // The server may have said why it closed, so what has come is read first.
    queueMicrotask(() => {
      if (this.lines[line.fd] === line) this.read(line.fd);
      this.end(line, "");
    });
  }

  end(line: LinuxLine, reason: string): void {
    if (this.lines[line.fd] !== line) return;
    this.lines[line.fd] = undefined;
    this.sockets.close(line.fd);
    queueMicrotask(() => line.listener.onClose(reason));
  }

  private readonly read = (fd: number): void => {
    const { buffer } = this, line = this.lines[fd];
    if (!line) return;
    const kept = line.unfinished?.length ?? 0;
    if (line.unfinished) buffer.set(line.unfinished);
    const count = this.sockets.receive(fd, kept ? buffer.subarray(kept) : buffer);
    if (count < 1) return this.end(line, "");

    const end = kept + count;
    this.reading = line;
    this.understood = line.upgraded ? 0 : this.readUpgrade(line, end);
    if (line.upgraded) this.readFrames(line, end);
    line.unfinished = this.understood < end
      ? new Uint8Array(buffer.subarray(this.understood, end))
      : undefined;
  };

  /** Returns the length of the server's answer, or 0 if it is not all here. */
  private readUpgrade(line: LinuxLine, end: number): number {
    const text = this.buffer.toString("latin1", 0, end), blankAt = text.indexOf("\r\n\r\n");
    if (blankAt < 0) return 0;
    if (text.startsWith("HTTP/1.1 101 ")) line.upgraded = true;
    else this.end(line, "");
    return blankAt + 4;
  }

  private readFrames(line: LinuxLine, end: number): void {
    this.receiver.write(this.buffer.subarray(this.understood, end));
    if (this.understood === end) return;
    // The receiver has met a close, a fault or part of a frame, so the next line needs a new one.
    if (this.receiver.errored) this.end(line, this.receiver.errored.message);
    this.receiver = this.newReceiver();
  }

  private newReceiver(): Writable {
    return new Receiver()
      .on("error", () => {})
      .on("message", (message: Buffer) => {
        this.understood += frameBytes(message.length);
        this.reading.listener.onMessage(message);
      })
      .on("ping", (payload: Buffer) => {
        this.understood += frameBytes(payload.length);
        this.reading.send(payload, PONG);
        this.reading.listener.onPing();
      })
      .on("conclude", (_: number, reason: Buffer) => this.end(this.reading, `${reason}`));
  }
}
