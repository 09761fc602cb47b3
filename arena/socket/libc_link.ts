import { Buffer } from "node:buffer";
import { encodeText } from "../../protocol/wire/bytes.ts";
import { CLOSE_CODES, type Refusal } from "../../protocol/wire/refusals.ts";
import {
  BINARY,
  CLOSE,
  controlFrame,
  type FrameListener,
  PING,
  PONG,
  readFrames,
  type Unfinished,
  writeHeader,
} from "./frames.ts";
import { CLOSED, type Libc, type Receiver } from "./libc.ts";
import { CLOSE_TIMEOUT_MS } from "./limits.ts";
import { SocketLink } from "./link.ts";
import { PING_BYTES } from "./outgoing.ts";

/** What the links of one `LibcSockets` share. */
export interface Carrier {
  readonly libc: Libc;
  /** The links that have unsent bytes. */
  readonly blocked: Set<LibcLink>;
  onReleased(): void;
}

/** A link that owns its socket's descriptor. */
export class LibcLink extends SocketLink implements FrameListener, Receiver {
  private unfinished: Unfinished | undefined;
  /** What the kernel has yet to take. */
  private unsent: Uint8Array | undefined;
  private closeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly carrier: Carrier,
    private fd: number,
    origin: string | undefined,
    private readonly onRefusal: (reason: Refusal) => void,
  ) {
    super(origin);
  }

  protected get blocked(): boolean {
    return this.unsent !== undefined;
  }

  receive(bytes: Uint8Array, length: number): void {
    this.unfinished = readFrames(this, bytes, length, this.unfinished);
  }

  transmit(bytes: Uint8Array, start: number, end: number): void {
    if (!this.open) return;
    start = writeHeader(bytes, start, BINARY, end - start);
    if (this.pingOwed) writeHeader(bytes, end += PING_BYTES, PING, 0);
    this.pingOwed = false;
    this.send(bytes, start, end);
  }

  /** Call while it is blocked, to offer the kernel the rest. */
  retry(): void {
    const { blocked, libc } = this.carrier, unsent = this.unsent!;
    const taken = libc.send(this.fd, unsent, 0, unsent.length);
    this.unsent = taken < unsent.length ? unsent.subarray(taken) : undefined;
    if (this.unsent) return;
    blocked.delete(this);
    if (!this.open) libc.endSending(this.fd);
  }

  onCloseFrame(code: number, payload: Uint8Array): void {
    this.sendClose(payload);
    this.onClosed(code);
  }

  /** Closes the descriptor. */
  end(): void {
    const { carrier } = this;
    clearTimeout(this.closeTimer);
    carrier.libc.remove(this.fd);
    carrier.blocked.delete(this);
    this.fd = CLOSED;
    this.unsent = undefined;
    this.onClosed();
    carrier.onReleased();
  }

  protected sendPong(payload: Uint8Array): void {
    this.send(controlFrame(PONG, payload));
  }

  protected sendRefusal(reason: Refusal): void {
    const code = CLOSE_CODES[reason];
    this.onRefusal(reason);
    this.sendClose(Uint8Array.of(code >> 8, code, ...encodeText(reason)));
    this.onClosed();
  }

  /**
   * The descriptor stays open until the peer has shut its side. Closing it while bytes still arrive
   * would reset the connection, and the peer could lose the close frame.
   */
  private sendClose(payload: Uint8Array): void {
    this.send(controlFrame(CLOSE, payload));
    if (!this.unsent) this.carrier.libc.endSending(this.fd);
    this.closeTimer = setTimeout(() => this.end(), CLOSE_TIMEOUT_MS);
  }

  /** Keeps a copy of whatever the kernel does not take. */
  private send(bytes: Uint8Array, start = 0, end = bytes.length): void {
    const { carrier, unsent } = this;
    if (!unsent) start += carrier.libc.send(this.fd, bytes, start, end);
    if (start === end) return;
    const rest = bytes.subarray(start, end);
    this.unsent = Buffer.concat(unsent ? [unsent, rest] : [rest]);
    carrier.blocked.add(this);
  }
}
