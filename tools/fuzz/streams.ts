// What a real arena sends to its clients, recorded in memory.
import { Arena } from "../../arena/rooms/arena.ts";
import { roomKinds } from "../../arena/modes/list.ts";
import type { Link, LinkListener } from "../../arena/socket/link.ts";
import { SNAPSHOT_BYTES_MAX } from "../../arena/stream/snapshots.ts";
import { Writer } from "../../protocol/wire/bytes.ts";
import type { RoomTerms } from "../../protocol/http/tickets.ts";
import { RESPAWN } from "../../protocol/input.ts";
import type { Mode } from "../../protocol/modes/list.ts";

/** One connection's messages: the welcome, then snapshots. */
export type Stream = Uint8Array[];

const FRIENDS = 3, CONNECTIONS = 10, CONNECTION_TICKS = 40;

const out = new Writer(new Uint8Array(SNAPSHOT_BYTES_MAX));

class Recorder implements Link {
  listener: LinkListener | undefined;
  readonly stream: Stream = [];

  ready(): boolean {
    return true;
  }

  begin(): Writer {
    out.at = 0;
    return out;
  }

  finish(): number {
    this.stream.push(out.finish());
    return out.at;
  }

  refuse(): void {
    this.listener?.onClose(false);
  }
}

/** Short connections of friends and spectators among bots, in a public room and a private one. */
export function recordStreams(mode: Mode): Stream[] {
  return [undefined, { code: "23456789", bots: true }].flatMap((room) => recordRoom(mode, room));
}

/** It goes through a full outbox and a round's end. */
function recordRoom(mode: Mode, room: RoomTerms | undefined): Stream[] {
  const ticket = { mode, room, id: "", boot: "", expiresAtMs: 0 };
  const recorders: Recorder[] = [];
  const kinds = roomKinds({
    seatsMax: FRIENDS,
    bots: 20,
    areaPerSnakeM2: 100,
    startLengthsMm: [2000, 2000, 8000, 60_000],
    roundSeconds: 10,
  }).filter((kind) => kind.mode === mode);
  let sequence = 0;
  const arena = new Arena({ kinds, seatsMax: FRIENDS, seed: 1, report: () => ++sequence });
  for (let round = 0; round < CONNECTIONS; round++) {
    for (let friend = 0; friend < FRIENDS; friend++) {
      const recorder = new Recorder(), player = `Друг ${friend}`;
      const who = { player, nickname: player, skin: friend, party: "party" };
      arena.join({ ...ticket, ...who, issue: 0, cursor: 0 }, recorder);
      recorder.listener?.onInput?.({ heading: 85 * friend, flags: RESPAWN, sequence: round });
      recorder.listener?.onOrder({ kind: "start" });
      recorders.push(recorder);
    }
    const spectator = new Recorder();
    arena.watch({ ...ticket, spectator: true }, spectator);
    recorders.push(spectator);
    arena.setRecording(round % 3 !== 1);
    for (let tick = 0; tick < CONNECTION_TICKS; tick++) {
      arena.tick();
      arena.runs.stored(sequence);
    }
    spectator.refuse();
  }
  return recorders.map(({ stream }) => stream).filter(({ length }) => length > 1);
}
