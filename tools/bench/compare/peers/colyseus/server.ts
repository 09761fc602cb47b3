// The game in one Colyseus room: heads in the state, filtered for each client, and bodies beside it.
import type { AddressInfo } from "node:net";
import { type Client, ClientState, Room, Server } from "@colyseus/core";
import { Encoder, schema, StateView, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Harness } from "../harness.ts";
import { Views } from "../views.ts";
import { idBytes, UNITS_PER_M, viewOf, writeBodies } from "../wire.ts";
import { BODIES, INPUT, OWN_ID } from "./messages.ts";

const Head = schema(
  { x: t.int16(), y: t.int16(), heading: t.uint16(), length: t.uint16() },
  "Head",
);
const State = schema({ heads: t.map(Head).view() }, "State");
/** Over twice a first patch, which is the largest. */
const PATCH_BYTES_MAX = 2048;
const AFTER_PATCH = { afterNextPatch: true };

const harness = new Harness(), { game } = harness, views = new Views(game);

class Pit extends Room {
  private readonly heads = Array.from({ length: game.players }, () => new Head());
  /** By id. */
  private readonly seated: Client[] = [];
  /** For one client's entering bodies, which `sendBytes` copies. */
  private readonly bodies = new Uint8Array(256 * 1024);
  private readonly bodiesOut = viewOf(this.bodies);

  override onCreate(): void {
    this.maxClients = game.players;
    this.autoDispose = false;
    this.patchRate = null;
    const state = new State();
    this.copyHeads();
    this.heads.forEach((head, id) => state.heads.set(`${id}`, head));
    // One buffer takes all clients' patches. The setting is its size when the state is set, and
    // after that the room that it must have to spare, or it regrows.
    const spareBytes = Encoder.BUFFER_SIZE;
    Encoder.BUFFER_SIZE = 2 * spareBytes + game.players * PATCH_BYTES_MAX;
    this.state = state;
    Encoder.BUFFER_SIZE = spareBytes;
    this.onMessageBytes(INPUT, (client: Client, input: Uint8Array) => {
      game.aim[client.userData] = input[0];
    });
  }

  override onJoin(client: Client): void {
    if (this.seated.length === game.players) throw new Error("Every snake is taken");
    const id = client.userData = this.seated.push(client) - 1;
    client.view = new StateView();
    client.sendBytes(OWN_ID, idBytes(id));
    if (this.seated.length === game.players) harness.play(() => this.serveDue());
  }

  private serveDue(): void {
    if (game.tick % 2 !== 0) return;
    this.copyHeads();
    for (let id = 0; id < game.players; id++) {
      // Until a client acknowledges its join it gets no patches, so it must be told of no bodies.
      if (this.seated[id].state === ClientState.JOINED) this.updateView(id);
    }
    this.broadcastPatch();
  }

  private copyHeads(): void {
    for (let id = 0; id < game.players; id++) {
      const head = this.heads[id];
      head.x = game.x[id] * UNITS_PER_M << 16 >> 16;
      head.y = game.y[id] * UNITS_PER_M << 16 >> 16;
      head.heading = game.heading[id];
      head.length = game.lengthM[id] * UNITS_PER_M & 0xffff;
    }
  }

  /** A reborn snake keeps its place in the view, and needs only its new body. */
  private updateView(id: number): void {
    const client = this.seated[id], view = client.view!, { left, entered } = views;
    views.look(id);
    for (let i = 0; i < left.count; i++) view.remove(this.heads[left.ids[i]]);
    for (let i = 0; i < entered.count; i++) view.add(this.heads[entered.ids[i]]);
    const end = writeBodies(this.bodiesOut, 0, game.bodies, views);
    if (end > 0) client.sendBytes(BODIES, this.bodies.subarray(0, end), AFTER_PATCH);
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("pit", Pit);
await server.listen(0, "127.0.0.1");
harness.announce((transport.server!.address() as AddressInfo).port);
