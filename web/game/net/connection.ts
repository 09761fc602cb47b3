import { signal } from "@preact/signals";
import { MalformedMessage } from "../../../protocol/wire/bytes.ts";
import { CLOSE_CODES } from "../../../protocol/wire/refusals.ts";
import { readWelcome } from "../../../protocol/welcome.ts";
import { asApiError } from "../../api/transport.ts";
import { Backoff, MOVING, RESTARTING, RESUMING } from "./backoff.ts";
import type { ArenaState } from "./last_run.ts";

/** Snapshots come ten times a second at the least. After this long without, the player is told. */
export const QUIET_MS = 1500;
/** A link this quiet is dead, though its socket may look open. */
export const SILENCE_MS = 3000;
/** A handshake takes several round trips, so it gets longer. */
export const CONNECT_MS = 6000;
/** During a restart a whole arena is waiting, so the API is asked only once in this many tries. */
const TRIES_PER_API_CALL = 20;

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
  "room_unknown",
  "room_full",
  "room_locked",
  "room_closed",
  "room_removed",
];

/** `reason` is an API error's code or, for a link, a Refusal, "protocol_mismatch" or "unreachable". */
export interface Failure {
  state: "failed";
  source: "api" | "link";
  reason: string;
  retryAfterS?: number;
}

/** Why a seat went with its arena: it stopped for good, or restarted without its games. */
export type MoveCause = "closed" | "restarted";

export type LinkStatus =
  /** Getting the first seat. */
  | { state: "joining" }
  | { state: "open" }
  /** Getting the seat back, after the link was lost. A spectator's has the `reason` for that. */
  | { state: "resuming"; reason?: string }
  /** Waiting for the arena's next process, which will have the seat. `sinceMs` is by `Date.now`. */
  | { state: "restarting"; sinceMs: number }
  /** Getting a seat in another arena. */
  | { state: "moving"; cause: MoveCause }
  | Failure;

/** What a socket was told when it got its seat. */
export interface Admission {
  by: "ticket" | "resume";
  snakeId: number;
  /** A spectator has no seat, and so none of this. */
  resumeUrl?: string;
  /** When a paused arena goes on, by `performance.now`. */
  pausedUntilMs?: number;
}

export interface ConnectionHost {
  /** Refusals that are waited out even on the first try. Only a host with no seat may have any. */
  readonly waitsOut?: string[];
  /** Gives the address of a new ticket, or throws an `ApiError`. */
  ticket(): Promise<string>;
  /** What the API knows of the seat's arena, or nothing if it cannot say. It never throws. */
  arenaState?(): Promise<ArenaState | undefined>;
  /** The snapshots that follow start from nothing. */
  onAdmitted(admission: Admission): void;
  /** `nowMs` is by `performance.now`. */
  onSnapshot(bytes: Uint8Array, nowMs: number): void;
}

export interface Network {
  createSocket(url: string): WebSocket;
  /** Whether the arena at a socket's address is listening. It never throws. */
  isListening(url: string): Promise<boolean>;
}

const BROWSER_NETWORK: Network = {
  createSocket: (url) => new WebSocket(url),
  isListening: (url) =>
    fetch(new URL("/healthz", url.replace(/^ws/, "http"))).then(({ ok }) => ok, () => false),
};

/**
 * A seat in an arena, kept through as many sockets as it takes, and replaced if the arena stops.
 * A spectator's welcome gives no seat, so each of their sockets takes a new ticket.
 */
export class Connection {
  readonly status = signal<LinkStatus>({ state: "joining" });
  private socket?: WebSocket;
  /** Set while the player has a seat. */
  private resumeUrl?: string;
  /** The tries since the last snapshot. */
  private backoff?: Backoff;
  /** The one thing that is due: the next try, or giving up on the socket. */
  private timer?: ReturnType<typeof setTimeout>;
  /** Goes up whenever the ticket that is on its way is no longer wanted. */
  private ticketRequest = 0;

  constructor(private readonly host: ConnectionHost, private readonly network = BROWSER_NETWORK) {}

  /** Gets a seat with a new ticket. A seat already held stays in use until then, or if that fails. */
  async join(): Promise<void> {
    const request = ++this.ticketRequest;
    try {
      const url = await this.host.ticket();
      if (request === this.ticketRequest) this.open(url, "ticket");
    } catch (error) {
      const { code, retryAfterS } = asApiError(error);
      if (request !== this.ticketRequest || this.resumeUrl) return;
      this.retryJoin("api", code, retryAfterS);
    }
  }

  /** Takes the seat of an earlier page, which may have been waiting for a restart. */
  resume(url: string, restartingSinceMs?: number): void {
    this.resumeUrl = url;
    if (restartingSinceMs) this.enterRestart(restartingSinceMs);
    else this.enter("resuming");
    this.open(url, "resume");
  }

  send(bytes: Uint8Array<ArrayBuffer>): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(bytes);
  }

  /** Drops the link until `wake`, so that the arena steers a snake that nobody is watching. */
  suspend(): void {
    this.discardSocket();
    this.backoff = new Backoff(RESUMING);
    this.enter("resuming");
  }

  /** The page or the network is back, so a try that is waiting, or stuck, is made afresh. */
  wake(): void {
    if (this.awaitsSeat) return this.open(this.resumeUrl!, "resume");
    if (this.status.value.state !== "resuming") return;
    this.backoff = new Backoff(MOVING);
    this.join();
  }

  /** Code 1000 tells the arena that the player meant to go. */
  leave(): void {
    this.ticketRequest++;
    this.resumeUrl = undefined;
    this.discardSocket(1000);
  }

  /** Whether it has a seat to get back to. */
  private get awaitsSeat(): boolean {
    return !!this.resumeUrl && ["resuming", "restarting"].includes(this.status.value.state);
  }

  /** Whether it has been let in with no seat, as a spectator is. */
  private get isWatching(): boolean {
    return !this.resumeUrl && ["open", "resuming"].includes(this.status.value.state);
  }

  private open(url: string, by: Admission["by"]): void {
    this.discardSocket();
    const socket = this.socket = this.network.createSocket(url);
    let admission: Admission | undefined;
    const lose = (reason: string): void => {
      // A refused ticket says nothing of the seat that is already held.
      const seatUntouched = !admission && by === "ticket" && this.resumeUrl;
      this.lose(seatUntouched && !FINAL.includes(reason) ? "unreachable" : reason);
    };
    socket.binaryType = "arraybuffer";
    socket.onclose = ({ reason }) => lose(reason in CLOSE_CODES ? reason : "unreachable");
    socket.onmessage = ({ data }) => {
      const bytes = new Uint8Array(data), nowMs = performance.now();
      try {
        if (admission) this.readSnapshot(bytes, nowMs);
        else admission = this.readWelcome(bytes, url, by, nowMs);
      } catch (error) {
        if (!(error instanceof MalformedMessage)) throw error;
        lose("unreachable");
      }
      if (socket !== this.socket) return;
      // A paused arena is silent, and that is no fault of the link.
      const pauseLeftMs = Math.max(0, (admission?.pausedUntilMs ?? nowMs) - nowMs);
      this.after(pauseLeftMs + QUIET_MS, () => this.onQuiet());
    };
    if (this.status.value.state === "open") this.after(QUIET_MS, () => this.onQuiet());
    else this.after(CONNECT_MS, () => lose("unreachable"));
  }

  private readWelcome(
    bytes: Uint8Array,
    url: string,
    by: Admission["by"],
    nowMs: number,
  ): Admission | undefined {
    const welcome = readWelcome(bytes);
    if (welcome === "protocol_mismatch") return void this.lose(welcome);
    const resumeUrl = this.resumeUrl = welcome.resume ? resumeAt(url, welcome.resume) : undefined;
    if (by === "ticket") this.backoff = undefined;
    const pausedUntilMs = welcome.pausedMs > 0 ? nowMs + welcome.pausedMs : undefined;
    const admission = { by, snakeId: welcome.id, resumeUrl, pausedUntilMs };
    this.host.onAdmitted(admission);
    return admission;
  }

  private readSnapshot(bytes: Uint8Array, nowMs: number): void {
    const { socket } = this;
    this.host.onSnapshot(bytes, nowMs);
    // The host may have left or suspended.
    if (socket !== this.socket) return;
    this.backoff = undefined;
    this.enter("open");
  }

  /** The socket is kept for a while yet: a link that was only held up goes on with no handshake. */
  private onQuiet(): void {
    this.enter("resuming");
    this.after(SILENCE_MS - QUIET_MS, () => this.lose("unreachable"));
  }

  /** Decides what follows a socket that has closed, or been given up. */
  private lose(reason: string): void {
    this.discardSocket();
    const { resumeUrl } = this, restarting = this.status.value.state === "restarting";
    if (!resumeUrl) {
      if (this.isWatching) this.backoff ??= new Backoff(MOVING);
      // A ticket that meets a stopping arena is worth another try, which a move makes.
      const stopping = reason === "shutting_down" || reason === "restarting";
      return stopping && !this.backoff ? this.move("closed") : this.retryJoin("link", reason);
    }
    if (reason === "shutting_down") return this.move("closed");
    if (reason === "restarting" || restarting && SEAT_KEPT.includes(reason)) {
      if (!restarting) this.enterRestart(Date.now());
      return this.awaitRestart(resumeUrl);
    }
    if (SEAT_KEPT.includes(reason)) return this.retryResume(resumeUrl, reason);
    if (reason !== "seat_expired") return this.fail("link", reason);
    // A process that could not load the saved games knows none of their seats.
    if (restarting) return this.move("restarted");
    // Nor does one that has replaced a dead arena, and only the API can tell that from a timeout.
    this.enter("resuming");
    this.askApi((arena) => hasStopped(arena) ? this.move("closed") : this.fail("link", reason));
  }

  private retryResume(resumeUrl: string, reason: string): void {
    const failedBefore = !!this.backoff, delayMs = (this.backoff ??= new Backoff(RESUMING)).next();
    if (delayMs === undefined) return this.fail("link", reason);
    this.enter("resuming");
    this.after(delayMs, () => this.open(resumeUrl, "resume"));
    // Most drops are mended by the first try, which therefore costs no call of the API.
    if (failedBefore) this.askApi((arena) => hasStopped(arena) && this.move("closed"));
  }

  private enterRestart(sinceMs: number): void {
    this.backoff = new Backoff(RESTARTING, sinceMs);
    this.status.value = { state: "restarting", sinceMs };
  }

  /**
   * It opens a socket only once the arena answers over HTTP. Browsers hold a new socket back for
   * seconds when many have just failed, and the player would miss the countdown.
   */
  private awaitRestart(resumeUrl: string): void {
    const backoff = this.backoff!, delayMs = backoff.next();
    if (delayMs === undefined) return this.move("restarted");
    // `stopped` may only mean that the arena's last report was lost, but `settled` is final.
    if (backoff.tries % TRIES_PER_API_CALL === 0) {
      this.askApi((arena) => arena === "settled" && this.move("restarted"));
    }
    this.after(delayMs, async () => {
      const timeout = this.after(CONNECT_MS, () => this.lose("unreachable"));
      const listening = await this.network.isListening(resumeUrl);
      if (this.timer !== timeout) return;
      if (listening) this.open(resumeUrl, "resume");
      else this.lose("unreachable");
    });
  }

  /** The answer is dropped if the player is back in their seat by then, or has given it up. */
  private async askApi(act: (arena?: ArenaState) => void): Promise<void> {
    const { status: { value: status }, resumeUrl } = this, arena = await this.host.arenaState?.();
    if (this.resumeUrl === resumeUrl && this.status.value === status && this.awaitsSeat) act(arena);
  }

  private move(cause: MoveCause): void {
    this.ticketRequest++;
    this.discardSocket();
    this.resumeUrl = undefined;
    this.backoff = new Backoff(MOVING);
    this.after(this.backoff.next()!, () => this.join());
    this.status.value = { state: "moving", cause };
  }

  /**
   * A player who is being moved to another arena keeps trying to join. One who has just tapped Play
   * is told of a failure at once.
   */
  private retryJoin(source: Failure["source"], reason: string, retryAfterS?: number): void {
    if (this.host.waitsOut?.includes(reason)) {
      this.backoff ??= new Backoff(MOVING);
      this.enter("resuming");
    }
    const delayMs = FINAL.includes(reason) ? undefined : this.backoff?.next();
    if (delayMs === undefined) return this.fail(source, reason, retryAfterS);
    if (this.isWatching) this.status.value = { state: "resuming", reason };
    this.after(delayMs, () => this.join());
  }

  private fail(source: Failure["source"], reason: string, retryAfterS?: number): void {
    this.ticketRequest++;
    this.backoff = undefined;
    this.status.value = { state: "failed", source, reason, ...retryAfterS && { retryAfterS } };
  }

  private enter(state: "open" | "resuming"): void {
    if (this.status.value.state !== state) this.status.value = { state };
  }

  private discardSocket(code?: number): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.socket) return;
    const { socket } = this;
    socket.onmessage = socket.onclose = null;
    // A socket that has yet to open cannot send a code.
    if (code && socket.readyState === WebSocket.CONNECTING) {
      socket.onopen = () => socket.close(code);
    } else socket.close(code);
    this.socket = undefined;
  }

  private after(delayMs: number, act: () => void): ReturnType<typeof setTimeout> {
    clearTimeout(this.timer);
    return this.timer = setTimeout(act, delayMs);
  }
}

function resumeAt(url: string, token: string): string {
  const address = new URL(url);
  for (const name of ["ticket", "leave", "unasked"]) address.searchParams.delete(name);
  address.searchParams.set("resume", token);
  return address.href;
}

function hasStopped(arena?: ArenaState): boolean {
  return arena === "stopped" || arena === "settled";
}
