import { signal } from "@preact/signals";
import { MalformedMessage } from "../../../protocol/wire/bytes.ts";
import { CLOSE_CODES } from "../../../protocol/wire/refusals.ts";
import { readWelcome } from "../../../protocol/welcome.ts";
import { asApiError } from "../../api/transport.ts";
import { Backoff, MOVING, RESUMING } from "./backoff.ts";

/** Snapshots come ten times a second at the least. After this long without, the player is told. */
export const QUIET_MS = 1500;
/** A link this quiet is dead, though its socket may look open. */
export const SILENCE_MS = 3000;
/** A handshake takes several round trips, so it gets longer. */
export const CONNECT_MS = 6000;

/** Refusals after which the seat may still be there. */
const SEAT_KEPT = ["unreachable", "wrong_arena", "unresponsive", "too_many_messages"];
/** Refusals and API errors that no wait will mend. */
const FINAL = [
  "banned",
  "deleted",
  "replaced",
  "protocol_mismatch",
  "player_banned",
  "session_ended",
  "client_outdated",
];

/** `reason` is an API error's code or, for a link, a Refusal, "protocol_mismatch" or "unreachable". */
export type Ending = {
  state: "ended";
  source: "api" | "link";
  reason: string;
  retryAfterS?: number;
};
export type LinkStatus = { state: "joining" | "open" | "resuming" | "moving" } | Ending;

export interface ConnectionHost {
  /** Gives the address of a new ticket, or throws an `ApiError`. */
  ticket(): Promise<string>;
  /** Whether the seat's arena is known to have stopped. It never throws. */
  arenaHasStopped(): Promise<boolean>;
  /** A socket has been given the seat of snake `id`. Its snapshots start from nothing. */
  onWelcome(id: number, resumeUrl: string, by: "ticket" | "resume"): void;
  /** `nowMs` is by `performance.now`. */
  onSnapshot(bytes: Uint8Array, nowMs: number): void;
}

/** A seat in an arena, kept through as many sockets as it takes, and replaced if the arena stops. */
export class Connection {
  readonly status = signal<LinkStatus>({ state: "joining" });
  /** Whether the next snapshot may wait, and the reading of one that does. */
  private mayHold = false;
  private held?: () => void;
  private socket?: WebSocket;
  private resumeUrl?: string;
  /** The tries since the last snapshot. */
  private backoff?: Backoff;
  private timer?: ReturnType<typeof setTimeout>;
  private awaitingQuiet = false;
  private heardMs = 0;
  /** Counts what was given up, so that a late ticket is not used. */
  private turn = 0;

  constructor(
    private readonly host: ConnectionHost,
    private readonly createSocket = (url: string): WebSocket => new WebSocket(url),
  ) {}

  /** Gets a seat with a new ticket. A seat already held stays in use until then, or if that fails. */
  async join(): Promise<void> {
    const turn = ++this.turn;
    try {
      const url = await this.host.ticket();
      if (turn === this.turn) this.open(url, "ticket");
    } catch (error) {
      const { code, retryAfterS } = asApiError(error);
      if (turn === this.turn && !this.resumeUrl) this.seekSeat("api", code, retryAfterS);
    }
  }

  resume(url: string): void {
    this.resumeUrl = url;
    this.enter("resuming");
    this.open(url, "resume");
  }

  send(bytes: Uint8Array<ArrayBuffer>): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(bytes);
  }

  /**
   * Reads the snapshot that is waiting, if any. With `hold`, the next one waits for the next call,
   * or for whatever the socket says after it.
   */
  catchUp(hold = false): void {
    const { held } = this;
    this.held = undefined;
    this.mayHold = hold;
    held?.();
  }

  /** Drops the link until `wake`, so that the arena steers a snake that nobody is watching. */
  suspend(): void {
    this.discardSocket();
    this.backoff = new Backoff(RESUMING);
    this.enter("resuming");
  }

  /** The page or the network is back, so a try that is waiting, or stuck, is made afresh. */
  wake(): void {
    if (this.status.value.state === "resuming") this.open(this.resumeUrl!, "resume");
  }

  /** Code 1000 tells the arena that the player meant to go. */
  leave(): void {
    this.turn++;
    this.resumeUrl = undefined;
    this.discardSocket(1000);
  }

  private open(url: string, by: "ticket" | "resume"): void {
    this.discardSocket();
    const socket = this.socket = this.createSocket(url);
    let greeted = false;
    // A refused ticket says nothing of the seat that is held.
    const lose = (reason: string): void =>
      this.lose(
        !greeted && by === "ticket" && this.resumeUrl && !FINAL.includes(reason)
          ? "unreachable"
          : reason,
      );
    socket.binaryType = "arraybuffer";
    socket.onclose = ({ reason }) => {
      this.catchUp();
      if (socket === this.socket) lose(reason in CLOSE_CODES ? reason : "unreachable");
    };
    socket.onmessage = ({ data }) => {
      // A second snapshot before a frame has come is not held.
      if (this.held) this.catchUp();
      if (socket !== this.socket) return;
      this.heardMs = performance.now();
      if (!this.awaitingQuiet) this.awaitQuiet(QUIET_MS);
      if (greeted && this.mayHold) this.held = () => take(data);
      else take(data);
    };
    const take = (data: ArrayBuffer): void => {
      try {
        if (greeted) this.read(new Uint8Array(data));
        else this.greet(new Uint8Array(data), url, by);
        greeted = true;
      } catch (error) {
        if (!(error instanceof MalformedMessage)) throw error;
        lose("unreachable");
      }
    };
    if (this.status.value.state === "open") this.after(QUIET_MS, this.onQuiet);
    else this.after(CONNECT_MS, () => lose("unreachable"));
  }

  private greet(bytes: Uint8Array, url: string, by: "ticket" | "resume"): void {
    const welcome = readWelcome(bytes);
    if (welcome === "protocol_mismatch") return this.lose(welcome);
    const resumeUrl = new URL(url);
    for (const name of ["ticket", "leave", "unasked"]) resumeUrl.searchParams.delete(name);
    resumeUrl.searchParams.set("resume", welcome.resume);
    this.resumeUrl = resumeUrl.href;
    if (by === "ticket") this.backoff = undefined;
    this.host.onWelcome(welcome.id, resumeUrl.href, by);
  }

  private read(bytes: Uint8Array): void {
    const { socket } = this;
    this.host.onSnapshot(bytes, this.heardMs);
    // The host may have left or suspended.
    if (socket !== this.socket) return;
    this.backoff = undefined;
    this.enter("open");
  }

  /** Setting a timer costs as much as reading a snapshot, so this one is left to run out first. */
  private awaitQuiet(delayMs: number): void {
    this.after(delayMs, () => {
      const leftMs = this.heardMs + QUIET_MS - performance.now();
      if (leftMs > 0) this.awaitQuiet(leftMs);
      else this.onQuiet();
    });
    this.awaitingQuiet = true;
  }

  /** The socket is kept for a while yet: a link that was only held up goes on with no handshake. */
  private readonly onQuiet = (): void => {
    this.enter("resuming");
    this.after(SILENCE_MS - QUIET_MS, () => this.lose("unreachable"));
  };

  private lose(reason: string): void {
    this.discardSocket();
    const { resumeUrl, backoff } = this, moving = !resumeUrl && backoff;
    if (reason === "shutting_down" && !moving) return this.move();
    if (!resumeUrl) return this.seekSeat("link", reason);
    if (reason === "seat_expired") {
      // An arena that has taken a dead one's place says this too.
      this.enter("resuming");
      return void this.moveIfStopped(() => this.end("link", reason));
    }
    const kept = SEAT_KEPT.includes(reason);
    const delayMs = kept ? (this.backoff ??= new Backoff(RESUMING)).next() : undefined;
    if (delayMs === undefined) return this.end("link", reason);
    this.enter("resuming");
    this.after(delayMs, () => this.open(resumeUrl, "resume"));
    // Most drops are mended by the first try, which therefore costs no call of the API.
    if (backoff) this.moveIfStopped();
  }

  /** Only the API can tell a dead arena from a bad signal. */
  private async moveIfStopped(otherwise?: () => void): Promise<void> {
    const { resumeUrl } = this, stopped = await this.host.arenaHasStopped();
    if (this.resumeUrl !== resumeUrl || this.status.value.state !== "resuming") return;
    if (stopped) this.move();
    else otherwise?.();
  }

  private move(): void {
    this.turn++;
    this.discardSocket();
    this.resumeUrl = undefined;
    this.backoff = new Backoff(MOVING);
    this.seekSeat("link", "shutting_down");
    this.enter("moving");
  }

  /** Only a move goes on trying. A player who has just tapped Play hears of a failure at once. */
  private seekSeat(source: Ending["source"], reason: string, retryAfterS?: number): void {
    const delayMs = FINAL.includes(reason) ? undefined : this.backoff?.next();
    if (delayMs === undefined) this.end(source, reason, retryAfterS);
    else this.after(delayMs, () => this.join());
  }

  private end(source: Ending["source"], reason: string, retryAfterS?: number): void {
    this.turn++;
    this.status.value = { state: "ended", source, reason, ...retryAfterS && { retryAfterS } };
  }

  private enter(state: "open" | "resuming" | "moving"): void {
    if (this.status.value.state !== state) this.status.value = { state };
  }

  private discardSocket(code?: number): void {
    this.cancelTimer();
    this.held = undefined;
    if (!this.socket) return;
    const { socket } = this;
    socket.onmessage = socket.onclose = null;
    // A socket that has yet to open cannot send a code.
    if (code && socket.readyState === WebSocket.CONNECTING) {
      socket.onopen = () => socket.close(code);
    } else socket.close(code);
    this.socket = undefined;
  }

  private after(delayMs: number, act: () => void): void {
    this.cancelTimer();
    this.timer = setTimeout(act, delayMs);
  }

  private cancelTimer(): void {
    clearTimeout(this.timer);
    this.awaitingQuiet = false;
  }
}
