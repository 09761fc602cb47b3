// The usual design, whatever its sockets: a record for each visible snake, and half of the clients
// served on each tick.
import { Buffer } from "node:buffer";
import type { Harness } from "./harness.ts";
import { writeSnapshot } from "./recipe_format.ts";
import { Views } from "./views.ts";
import { idBytes, viewOf } from "./wire.ts";

/** Over twice a first snapshot, which is the largest. Overflow throws. */
const BYTES_PER_CLIENT = 8192;
const TICKS_PER_SNAPSHOT = 2;

export class Recipe<Socket> {
  /** By id. */
  private readonly sockets: Socket[] = [];
  private readonly views: Views;
  private readonly ends: Int32Array;
  private batch: Uint8Array;

  /** `send` says whether the socket still points into the bytes, having failed to write them all. */
  constructor(
    private readonly harness: Harness,
    private readonly send: (socket: Socket, bytes: Uint8Array) => boolean,
  ) {
    this.views = new Views(harness.game);
    this.ends = new Int32Array(harness.game.players);
    this.batch = this.newBatch();
  }

  /** Returns the socket's snake, or nothing if all are taken. The last to sit starts the game. */
  seat(socket: Socket): number | undefined {
    const { sockets, harness } = this, id = sockets.length;
    if (id === harness.game.players) return undefined;
    sockets.push(socket);
    this.send(socket, idBytes(id));
    if (sockets.length === harness.game.players) harness.play(() => this.serveDue());
    return id;
  }

  /** Encodes for all who are due, and only then sends: that keeps each job in the caches. */
  private serveDue(): void {
    const { sockets, views, ends, batch, harness: { game } } = this;
    const out = viewOf(batch), firstId = game.tick % TICKS_PER_SNAPSHOT;
    for (let id = firstId, at = 0; id < sockets.length; id += TICKS_PER_SNAPSHOT) {
      views.look(id);
      ends[id] = at = writeSnapshot(out, at, game, views);
    }
    let held = false;
    for (let id = firstId, at = 0; id < sockets.length; at = ends[id], id += TICKS_PER_SNAPSHOT) {
      if (this.send(sockets[id], batch.subarray(at, ends[id]))) held = true;
    }
    if (held) this.batch = this.newBatch();
  }

  private newBatch(): Uint8Array {
    return Buffer.allocUnsafeSlow(this.harness.game.players * BYTES_PER_CLIENT);
  }
}
