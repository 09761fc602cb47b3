import type { Buffer } from "node:buffer";
import type { Socket } from "node:net";
// @ts-types="@types/ws"
import { WebSocket } from "ws";
import type { Writer } from "../../protocol/bytes.ts";
import { decodeInput, type Input } from "../../protocol/input.ts";
import { TICK_HZ } from "../../protocol/motion.ts";
import { CLOSE_CODES, type Refusal } from "../../protocol/refusals.ts";
import { Frames } from "./frames.ts";
import { Skimmer } from "./skimmer.ts";
import { Wire, type WireListener } from "./wire.ts";

const PING_TICKS = 2 * TICK_HZ;
/** A peer that has sent nothing for this long is pinged early, to find a dead link sooner. */
export const QUIET_TICKS = TICK_HZ;
/** A reader whose pong is this late gets no snapshots until it comes, and then a reset. */
export const LAG_SKIP_TICKS = 1.5 * TICK_HZ;
export const LAG_DROP_TICKS = 12 * TICK_HZ;

/** Sixty messages a second, sustained: four times what the client sends. */
export const MESSAGES_PER_TICK = 2;
/** A link that stalls for as long as it may delivers fewer than this at once. */
export const MESSAGE_BURST_MAX = 400;

const REFUSALS = new Map<number | undefined, Refusal>(
  Object.entries(CLOSE_CODES).map(([reason, code]) => [code, reason as Refusal]),
);

const frames = new Frames(), skimmer = new Skimmer();
const input: Input = { heading: 0, flags: 0, sequence: 0 };

/** A connection, as a seat sees it. */
export interface Link {
  /** Hears from the link until it is refused or closes. */
  listener: LinkListener | undefined;
  /** Returns where to write the next message, or nothing if the peer is not keeping up. */
  begin(tick: number): Writer | undefined;
  /** Ends the message begun. Returns its size in bytes. */
  finish(tick: number): number;
  /** Sends the finished message. Call it for every `finish`, before anything awaits. */
  flush(): void;
  refuse(reason: Refusal): void;
}

export interface LinkListener {
  /** `input` is reused after the call. */
  onInput(input: Input): void;
  /** The peer has stopped keeping up, or has caught up again. */
  onLag(lagging: boolean): void;
  /** `onPurpose` is true when the player closed the link themselves. */
  onClose(onPurpose: boolean): void;
}

/**
 * A link over `ws`, which does the handshake, the parsing and the closing. Snapshots and a healthy
 * client's messages take the wire, which is cheaper than `send` and the socket's stream.
 */
export class SocketLink extends WebSocket implements Link, WireListener {
  listener: LinkListener | undefined;
  private wire!: Wire;
  private onRefusal!: (reason: Refusal) => void;
  private credit = MESSAGE_BURST_MAX;
  private creditTick = -1;
  private pingTick = -1;
  private heardTick = 0;
  private awaitingPong = false;
  private lagging = false;
  private framed: Uint8Array | undefined;

  attach(socket: Socket, onRefusal: (reason: Refusal) => void): void {
    this.onRefusal = onRefusal;
    this.wire = new Wire(socket, this);
    this.on("message", this.onMessage);
    this.on("ping", this.spendCredit);
    this.on("pong", this.onPong);
    this.on("close", this.onClosed);
    // `ws` has already closed the link with the fault's code.
    this.on("error", () => {});
  }

  begin(tick: number): Writer | undefined {
    if (this.creditTick < 0) this.creditTick = this.pingTick = this.heardTick = tick;
    const earned = (tick - this.creditTick) * MESSAGES_PER_TICK;
    this.credit = Math.min(MESSAGE_BURST_MAX, this.credit + earned);
    this.creditTick = tick;

    // Socket buffers can hide a stalled reader for an hour, so lag is measured by pongs.
    const blocked = this.wire.unsent !== undefined;
    const lagTicks = this.awaitingPong || blocked ? tick - this.pingTick : 0;
    if (lagTicks > LAG_DROP_TICKS) this.refuse("unresponsive");
    const lagging = lagTicks > LAG_SKIP_TICKS;
    if (lagging !== this.lagging) this.listener?.onLag(this.lagging = lagging);
    if (blocked || lagging || this.readyState !== WebSocket.OPEN) return;
    return frames.begin();
  }

  finish(tick: number): number {
    const { length } = frames;
    const due = tick - this.pingTick >= PING_TICKS || tick - this.heardTick >= QUIET_TICKS;
    const ping = due && !this.awaitingPong;
    if (ping) {
      this.awaitingPong = true;
      this.pingTick = tick;
    }
    this.framed = frames.finish(ping);
    return length;
  }

  flush(): void {
    const framed = this.framed!;
    this.framed = undefined;
    this.wire.write(framed);
    frames.release(framed, this.wire.unsent !== undefined);
  }

  take(bytes: Uint8Array, length: number): boolean {
    const skimmed = this.readyState === WebSocket.OPEN && skimmer.skim(bytes, length);
    if (!skimmed) return false;
    for (let i = 0; i < skimmed.inputCount; i++) this.onMessage(skimmed.inputs[i], true);
    for (let i = 0; i < skimmed.pongCount; i++) this.onPong();
    return true;
  }

  refuse(reason: Refusal): void {
    this.close(CLOSE_CODES[reason], reason);
  }

  /** `ws` calls this too: with a code alone when it finds a fault, and to echo the peer's close. */
  override close(code?: number, reason?: string | Buffer): void {
    const named = REFUSALS.get(code), echo = reason instanceof Uint8Array;
    if (named && !echo && this.readyState === WebSocket.OPEN) this.onRefusal(named);
    // `ws` sets no time limit on a peer that has shut its side of the socket and reads no more.
    if (this.listener && this.readyState === WebSocket.CLOSING) this.terminate();
    super.close(code, reason ?? named);
    // A peer may never finish closing, so the seat does not wait for it.
    this.onClosed(code);
  }

  private onMessage(data: Uint8Array, binary: boolean): void {
    this.spendCredit();
    if (!binary) this.refuse("text_message");
    else if (decodeInput(data, input)) this.listener?.onInput(input);
    else this.refuse("input_malformed");
  }

  private onPong(): void {
    this.spendCredit();
    this.awaitingPong = false;
  }

  private spendCredit(): void {
    this.heardTick = this.creditTick;
    if (--this.credit !== -1) return;
    this.refuse("too_many_messages");
    this.pause();
  }

  private onClosed(code?: number): void {
    const { listener } = this;
    this.listener = undefined;
    listener?.onClose(code === 1000);
  }
}
