import type { Writer } from "../../protocol/wire/bytes.ts";
import { decodeInput, type Input } from "../../protocol/input.ts";
import { TICK_HZ } from "../../protocol/motion/motion.ts";
import { decodeOrder, type Order } from "../../protocol/wire/orders.ts";
import type { Refusal } from "../../protocol/wire/refusals.ts";
import { outgoing, type Recipient } from "./outgoing.ts";

const PING_TICKS = 2 * TICK_HZ;
/** A peer that has sent nothing for this long is pinged early, to find a dead link sooner. */
export const QUIET_TICKS = TICK_HZ;
/** A reader whose pong is this late gets no snapshots until it comes, and then a reset. */
export const LAG_SKIP_TICKS = 1.5 * TICK_HZ;
export const LAG_DROP_TICKS = 12 * TICK_HZ;

/** Sixty messages a second, sustained: four times what the client sends. */
export const MESSAGES_PER_TICK = 2;
/** More than an honest client's messages from the longest stall, which all arrive at once. */
export const MESSAGE_BURST_MAX = 400;

const input: Input = { heading: 0, flags: 0, sequence: 0 };

/** A connection, as a seat or a spectator sees it. */
export interface Link {
  /** Where it comes from, as `originOf` gives it. */
  readonly origin?: string;
  /** Hears from the link until it is refused or closes. */
  listener: LinkListener | undefined;
  /** Whether the peer is keeping up, so that it can be sent a message in this tick. */
  ready(tick: number): boolean;
  /** Returns where to write that message. */
  begin(): Writer;
  /** Ends the message, which goes with the next `outgoing.flush`. Returns its size in bytes. */
  finish(tick: number): number;
  refuse(reason: Refusal): void;
}

export interface LinkListener {
  /** `input` is reused after the call. */
  onInput?(input: Input): void;
  onOrder(order: Order): void;
  /** The peer has stopped keeping up, or has caught up again. */
  onLag?(lagging: boolean): void;
  /** `onPurpose` is true when the player closed the link themselves. */
  onClose(onPurpose: boolean): void;
}

/** Sends a link its first message, without waiting for the tick. */
export function sendAtOnce(link: Link, tick: number, write: (out: Writer) => void): void {
  if (!link.ready(tick)) return link.refuse("unresponsive");
  write(link.begin());
  link.finish(tick);
  outgoing.flush();
}

/**
 * The rules of a link: what the peer may send, and when it is lagging. Each of the two paths adds
 * the way in which bytes come and go.
 */
export abstract class SocketLink implements Link, Recipient {
  listener: LinkListener | undefined;
  /** False once either side has begun to close. */
  open = true;
  /** Whether a ping is to follow the next message that is transmitted. */
  protected pingOwed = false;
  private credit = MESSAGE_BURST_MAX;
  private creditTick = -1;
  private pingTick = -1;
  private heardTick = 0;
  private awaitingPong = false;
  private lagging = false;

  constructor(readonly origin: string | undefined) {}

  /** Whether the kernel has yet to take some of what was sent. */
  protected abstract get blocked(): boolean;
  abstract transmit(bytes: Uint8Array, start: number, end: number): void;
  protected abstract sendPong(payload: Uint8Array): void;
  /** Sends the close frame, and calls `onClosed` without waiting for the peer's. */
  protected abstract sendRefusal(reason: Refusal): void;

  ready(tick: number): boolean {
    if (this.creditTick < 0) this.creditTick = this.pingTick = this.heardTick = tick;
    const earned = (tick - this.creditTick) * MESSAGES_PER_TICK;
    this.credit = Math.min(MESSAGE_BURST_MAX, this.credit + earned);
    this.creditTick = tick;

    // Socket buffers can hide a stalled reader for an hour, so lag is measured by pongs.
    const { blocked } = this;
    const lagTicks = this.awaitingPong || blocked ? tick - this.pingTick : 0;
    if (lagTicks > LAG_DROP_TICKS) this.refuse("unresponsive");
    const lagging = lagTicks > LAG_SKIP_TICKS;
    if (lagging !== this.lagging) this.listener?.onLag?.(lagging);
    this.lagging = lagging;
    return this.open && !blocked && !lagging;
  }

  begin(): Writer {
    return outgoing.begin();
  }

  finish(tick: number): number {
    const due = tick - this.pingTick >= PING_TICKS || tick - this.heardTick >= QUIET_TICKS;
    if (due && !this.awaitingPong) {
      this.awaitingPong = this.pingOwed = true;
      this.pingTick = tick;
    }
    return outgoing.finish(this);
  }

  refuse(reason: Refusal): void {
    if (!this.open) return;
    // A message that waits for this link must go before its close frame.
    outgoing.flush();
    this.sendRefusal(reason);
  }

  onMessage(payload: Uint8Array, binary: boolean): void {
    this.spendCredit();
    if (!binary) return this.refuse("text_message");
    if (decodeInput(payload, input)) return this.listener?.onInput?.(input);
    const order = decodeOrder(payload);
    if (order) this.listener?.onOrder(order);
    else this.refuse("input_malformed");
  }

  onPing(payload: Uint8Array): void {
    this.spendCredit();
    if (this.open) this.sendPong(payload);
  }

  onPong(): void {
    this.spendCredit();
    this.awaitingPong = false;
  }

  /** `code` is the peer's, if it began the closing. */
  protected onClosed(code?: number): void {
    const { listener } = this;
    this.listener = undefined;
    this.open = false;
    listener?.onClose(code === 1000);
  }

  private spendCredit(): void {
    this.heardTick = this.creditTick;
    if (--this.credit < 0) this.refuse("too_many_messages");
  }
}
