import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { TICK_HZ } from "../../protocol/motion/motion.ts";

/** From accepting a connection to starting its handshake, however slowly its request comes. */
export const LOBBY_TICKS = 5 * TICK_HZ;
/** 1,200 a second, so that an arena of 5,000 can reconnect within LOBBY_TICKS. */
export const HANDSHAKES_PER_TICK = 40;

export const LOBBY_REFUSALS = ["handshake_timeout", "handshakes_full"] as const;
export type LobbyRefusal = typeof LOBBY_REFUSALS[number];

/** Answers on a bare socket, and frees it without waiting for the peer. */
export function dismiss(socket: Socket, status: number, header: string): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${header}\r\n`;
  socket.end(`${head}connection: close\r\ncontent-length: 0\r\n\r\n`, () => socket.destroy());
}

interface Visit {
  untilTick: number;
  /** Set once the request has come. */
  origin?: string | Socket;
}

/**
 * Every connection whose handshake has not begun, bounded in number and in time. When it is full
 * the oldest goes, so that connections which only sit there cannot keep a player out. Origins take
 * turns at handshakes, so that a flood from one delays only itself. None has a quota, which could
 * lock a school out.
 */
export class Lobby {
  /** Oldest first. */
  private readonly visits = new Map<Socket, Visit>();
  /** By origin, in the order of their turns. */
  private readonly queues = new Map<string | Socket, Map<Socket, () => void>>();
  private ticks = 0;
  private handshakesLeft = HANDSHAKES_PER_TICK;

  /** `sizeMax` is asked as each connection comes. With no room at all, that one goes too. */
  constructor(
    private readonly sizeMax: () => number,
    private readonly onRefusal: (reason: LobbyRefusal) => void,
  ) {}

  get size(): number {
    return this.visits.size;
  }

  enter(socket: Socket): void {
    this.visits.set(socket, { untilTick: this.ticks + LOBBY_TICKS });
    socket.once("close", () => this.forget(socket));
    if (this.size > this.sizeMax()) this.expel(this.visits.keys().next().value!, "handshakes_full");
  }

  /** Calls `handshake` when it is the socket's turn, which is usually at once. */
  queue(socket: Socket, origin: string | undefined, handshake: () => void): void {
    const visit = this.visits.get(socket);
    if (!visit) return;
    visit.origin = origin ?? socket;
    const queue = this.queues.get(visit.origin) ?? new Map();
    this.queues.set(visit.origin, queue.set(socket, handshake));
    this.serve();
  }

  /** A loop that is `behind` gets more of the time for its ticks. */
  tick(behind: boolean): void {
    this.ticks++;
    this.handshakesLeft = behind ? HANDSHAKES_PER_TICK / 2 : HANDSHAKES_PER_TICK;
    if (this.size === 0) return;
    this.serve();
    for (const [socket, { untilTick }] of this.visits) {
      if (untilTick > this.ticks) break;
      this.expel(socket, "handshake_timeout");
    }
  }

  close(): void {
    for (const socket of this.visits.keys()) socket.destroy();
    this.queues.clear();
  }

  private serve(): void {
    for (; this.handshakesLeft > 0 && this.queues.size > 0; this.handshakesLeft--) {
      const [[origin, queue]] = this.queues, [[socket, handshake]] = queue;
      this.forget(socket);
      if (this.queues.delete(origin)) this.queues.set(origin, queue);
      handshake();
    }
  }

  private expel(socket: Socket, reason: LobbyRefusal): void {
    this.forget(socket);
    this.onRefusal(reason);
    dismiss(socket, reason === "handshake_timeout" ? 408 : 503, `coil-refusal: ${reason}`);
  }

  private forget(socket: Socket): void {
    const origin = this.visits.get(socket)?.origin;
    this.visits.delete(socket);
    if (origin === undefined) return;
    const queue = this.queues.get(origin);
    queue?.delete(socket);
    if (queue?.size === 0) this.queues.delete(origin);
  }
}
