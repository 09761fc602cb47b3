// An arena with clients in memory, for tests that must control every tick.
import assert from "node:assert/strict";
import { deserialize, serialize } from "node:v8";
import { Writer } from "../../protocol/wire/bytes.ts";
import { MergeMirror } from "../../protocol/modes/merge/mirror.ts";
import { Mirror } from "../../protocol/mirror.ts";
import { readWelcome } from "../../protocol/welcome.ts";
import { decodeOrder, encodeOrder } from "../../protocol/wire/orders.ts";
import { Arena } from "../rooms/arena.ts";
import { SNAPSHOT_BYTES_MAX } from "../stream/snapshots.ts";
import { scene } from "../world/testing/scene.ts";

const out = new Writer(new Uint8Array(SNAPSHOT_BYTES_MAX));

/** What reads a mode's own records, if it has any. */
export function mirrorOfMode(mode) {
  return mode === "merge" ? new MergeMirror() : undefined;
}

/** Both ends of a link: what the arena sends goes straight into a mirror. */
export class Client {
  /** A ModeMirror, if the mode has one. */
  mode;
  stalled = false;
  snapshots = 0;
  events = [];
  onSnapshot = () => {};

  ready() {
    return !this.stalled;
  }

  begin() {
    out.at = 0;
    return out;
  }

  finish() {
    const bytes = this.last = out.finish();
    if (this.mirror) {
      const events = this.mirror.apply(bytes);
      this.events.push(...events);
      this.snapshots++;
      this.onSnapshot(events);
    } else {
      Object.assign(this, readWelcome(bytes));
      this.mirror = new Mirror(this.id, this.mode);
    }
    return bytes.length;
  }

  refuse(reason) {
    this.refusal = reason;
    this.close(false);
  }

  close(onPurpose) {
    const { listener } = this;
    this.listener = undefined;
    listener?.onClose(onPurpose);
  }

  steer(input) {
    this.listener.onInput({ flags: 0, sequence: 0, ...input });
  }

  order(kind, id) {
    this.listener.onOrder(decodeOrder(encodeOrder({ kind, id })));
  }

  heard(kind) {
    return this.events.filter((event) => event.kind === kind);
  }
}

/** An arena with these kinds of room, which goes on from `saved` if that is given. */
export function arenaOf(kinds, { seatsMax = 1000, outboxFull = false, saved, ...limits } = {}) {
  const runs = [], outbox = { full: outboxFull };
  const report = (run, owed) => outbox.full && !owed ? 0 : runs.push(run);
  const arena = new Arena({ kinds, seatsMax, seed: 1, report, ...limits }, saved);
  arena.setRecording(!outboxFull);
  let joined = 0;
  return {
    arena,
    outbox,
    runs,
    join(player = `player ${joined++}`, mode = kinds[0].mode, party, issue = 0, rest = {}) {
      const client = new Client();
      client.mode = mirrorOfMode(mode);
      client.origin = rest.origin;
      arena.join(
        {
          player,
          nickname: `«${player}»`,
          skin: player.length,
          mode,
          party,
          issue,
          cursor: 0,
          ...rest,
        },
        client,
      );
      return client;
    },
    watch(mode = kinds[0].mode, room, origin) {
      const client = new Client();
      client.origin = origin;
      client.mode = mirrorOfMode(mode);
      arena.watch({ spectator: true, mode, room }, client);
      return client;
    },
    resume({ resume, mode }) {
      const client = new Client();
      client.mode = mode && new mode.constructor();
      arena.resume(resume, client);
      return client;
    },
    run(ticks, each = () => {}) {
      for (let i = 0; i < ticks; i++) {
        each();
        arena.tick();
      }
    },
  };
}

/** Stops an arena as SIGTERM does, and returns what the next one loads. */
export function stop(arena) {
  arena.recordLiveRuns();
  const bytes = serialize(arena.save());
  arena.suspend();
  return deserialize(bytes);
}

/** An arena whose one room plays a Grow scene. */
export function table({ seatsMax, outboxFull, ...settings } = {}) {
  const built = scene(settings);
  const kind = {
    mode: "grow",
    seatsMax,
    alwaysOpen: true,
    checkpointScore: 1000,
    open: () => built,
  };
  return {
    ...built,
    ...arenaOf([kind], { seatsMax, outboxFull }),
    /** Joins with a snake placed by hand. */
    seat(x, y, heading, metres, player) {
      const client = this.join(player);
      built.place(x, y, heading, metres, { id: client.id });
      return client;
    },
  };
}

/** Compares without building arrays, since this runs for every point that any client holds. */
export function assertSameBody({ bodies }, id, trail) {
  assert.deepEqual([trail.head + 1 - trail.tail, trail.bodyMm], [
    bodies.points(id),
    bodies.bodyMm[id],
  ]);
  for (let i = 0, pose = {}; i < bodies.points(id); i++) {
    const { x, y, heading, gear } = bodies.read(id, bodies.tail[id] + i, pose), at = trail.tail + i;
    const same = x === trail.x(at) && y === trail.y(at) && heading === trail.heading(at) &&
      gear === trail.gear(at);
    if (!same) assert.fail(`Point ${i} of snake ${id} differs`);
  }
}
