// The arena's door: it upgrades every WebSocket request, then admits or refuses it. A browser
// cannot read a refused upgrade, so a refusal is a close frame with a code and a name.
import type { Buffer } from "node:buffer";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import type { Refusal } from "../../protocol/wire/refusals.ts";
import {
  readTicket,
  type SpectatorTicket,
  type Ticket,
  type TicketKey,
} from "../../protocol/http/tickets.ts";
import { route } from "./fly.ts";
import type { Link } from "./link.ts";
import { dismiss, Lobby, type LobbyRefusal } from "./lobby.ts";
import { originOf } from "./origin.ts";
import type { Sockets } from "./sockets.ts";
import { type SavedTickets, UsedTickets } from "./used_tickets.ts";

/** A browser's request with a ticket, through a proxy, is under 2 kB without cookies. */
export const REQUEST_BYTES_MAX = 8192;

export type GateRefusal = Refusal | LobbyRefusal;

/** A ticket, and what came with it. */
export interface Entry extends Ticket {
  /** The run is to count only from the client's first input. */
  unasked?: boolean;
}

export interface GateOptions {
  host: string;
  port: number;
  boot: string;
  /** It carries the links, and is closed with the gate. */
  sockets: Sockets;
  /** This machine's id, on Fly and nowhere else. */
  machine?: string;
  /** The most connections that may wait for their handshake. */
  waitingMax: number;
  /** The most connections in all, whether they wait or are links. */
  socketsMax?: number;
  ticketKey: TicketKey;
  /** Those that the process before this one had let in. */
  savedTickets?: SavedTickets;
  now: () => number;
  join: (entry: Entry, link: Link) => void;
  watch: (ticket: SpectatorTicket, link: Link) => void;
  resume: (token: string, link: Link) => void;
  leave: (token: string) => void;
  /** Hears of each connection that the arena refuses or ends, at the gate or later. */
  onRefusal: (reason: GateRefusal) => void;
  /** Hears of each health check that the arena has answered. */
  onHealthCheck?: () => void;
}

export class Gate {
  /** How many sockets it has passed to other machines. */
  replays = 0;
  readonly usedTickets: UsedTickets;
  private readonly lobby: Lobby;
  private readonly http: Server;

  private constructor(private readonly options: GateOptions) {
    this.usedTickets = new UsedTickets(options.savedTickets);
    const { sockets, socketsMax = Infinity, waitingMax, onRefusal } = options;
    this.lobby = new Lobby(() => Math.min(waitingMax, socketsMax - sockets.linkCount), onRefusal);
    this.http = createServer(
      { maxHeaderSize: REQUEST_BYTES_MAX },
      (request, response) => answerPlainRequest(request, response, options),
    );
    this.http.on("connection", (socket) => this.lobby.enter(socket));
    this.http.on("upgrade", (request, socket: Socket, head) => this.receive(request, socket, head));
  }

  static async open(options: GateOptions): Promise<Gate> {
    const gate = new Gate(options);
    // The backlog holds a whole arena reconnecting at once.
    gate.http.listen({ host: options.host, port: options.port, backlog: 4096 });
    await once(gate.http, "listening");
    return gate;
  }

  get port(): number {
    return (this.http.address() as AddressInfo).port;
  }

  get waiting(): number {
    return this.lobby.size;
  }

  /** Call after each of the arena's ticks. `behind` says that it was late. */
  tick(behind = false): void {
    this.lobby.tick(behind);
  }

  /** Stops listening. Resolves when every connection has closed. */
  async close(): Promise<void> {
    this.http.close();
    this.lobby.close();
    await once(this.http, "close");
    await this.options.sockets.close();
  }

  private receive(request: IncomingMessage, socket: Socket, head: Buffer): void {
    // `ws` takes over the socket's errors only once it has the socket.
    socket.on("error", () => {});
    const { machine, sockets, join, watch, resume, leave, onRefusal } = this.options,
      { headers, url } = request;
    const query = new URLSearchParams(url?.split("?")[1]);
    const token = query.get("resume"), left = query.get("leave");
    const way = route(machine, query.get("machine"), headers);
    if (typeof way === "object") {
      this.replays++;
      return dismiss(socket, 307, `fly-replay: ${way.replay}`);
    }
    const origin = originOf(socket.remoteAddress, headers, machine !== undefined);
    this.lobby.queue(socket, origin, async () => {
      const ticket = way === "here" ? await this.check(query.get("ticket")) : "wrong_arena";
      sockets.upgrade({ request, socket, head, origin, onRefusal }, (link) => {
        if (left) leave(left);
        if (token && way === "here") resume(token, link);
        else if (left && ticket === "ticket_missing") link.refuse("left");
        else if (typeof ticket === "string") link.refuse(ticket);
        else if (ticket.spectator) watch(ticket, link);
        else join({ ...ticket, unasked: query.has("unasked") }, link);
      });
    });
  }

  private async check(token: string | null): Promise<Ticket | SpectatorTicket | Refusal> {
    if (!token) return "ticket_missing";
    const { ticketKey, boot, now } = this.options;
    const ticket = await readTicket(ticketKey, token, boot, now());
    return typeof ticket === "string" ? ticket : this.usedTickets.use(ticket, now()) ?? ticket;
  }
}

/**
 * Fly's proxy routes nothing to a machine whose check fails, and a full or struggling arena still
 * takes resumes. So an arena is healthy for as long as it can answer.
 */
function answerPlainRequest(
  { url }: IncomingMessage,
  response: ServerResponse,
  { onHealthCheck }: GateOptions,
): void {
  if (url?.split("?")[0] === "/healthz") {
    response.writeHead(200, {
      "connection": "close",
      "cache-control": "no-store",
      // A page that waits for a restart polls this, since browsers delay WebSockets that keep failing.
      "access-control-allow-origin": "*",
    }).end("ok\n");
    onHealthCheck?.();
  } else {
    response.writeHead(426, { connection: "close", upgrade: "websocket" });
    response.end("This is a Coil arena. It speaks only WebSocket.\n");
  }
}
