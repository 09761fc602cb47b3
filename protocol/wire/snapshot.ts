// A snapshot is a header, then steps, then records up to the end of the message.
//
//   header   1 byte: bits 0-2 ticks since the last snapshot, or 0 for a reset
//                    bit 3    an acknowledgement follows
//                    bits 4-5 how many ticks ago the acknowledged input was first applied
//            after a reset, the tick (number); then the acknowledged sequence (1 byte)
//   steps    for each known snake, in the order they entered: one step for each of those ticks,
//            as steps.ts lays them out
//   records  a tag (1 byte) and its fields, all numbers unless said otherwise
//
// Tags from 32 up are a mode's own. A reset empties the known set, the board and the crowd map.
import { atMost, type Reader, type Writer } from "./bytes.ts";

/** The most ticks that one snapshot spans. A client that missed more is sent a reset. */
export const SNAPSHOT_TICKS_MAX = 4;

/** Four times a crowded screen. Overflow leaves out the farthest snakes. */
export const KNOWN_SNAKES_MAX = 160;

/**
 * Once the entering bodies of a snapshot have this many points (under 2 kB), the farther ones wait
 * for the next snapshot.
 */
export const ENTERING_POINTS_MAX = 3500;

/** Ids are 16 bits. */
export const ID_MAX = 0xffff;

const HAS_ACK = 8;

export interface Header {
  /** 0 for a reset. */
  ticks: number;
  /** Travels only in a reset. */
  tick: number;
  /** -1 when no input was applied since the last snapshot. */
  ackSequence: number;
  ackAge: number;
}

export function writeHeader(out: Writer, { ticks, tick, ackSequence, ackAge }: Header): void {
  const ack = ackSequence < 0 ? 0 : HAS_ACK | Math.min(ackAge, SNAPSHOT_TICKS_MAX - 1) << 4;
  out.byte(ticks | ack);
  if (ticks === 0) out.uint(tick);
  if (ack) out.byte(ackSequence);
}

export function readHeader(reader: Reader, lastTick: number): Header {
  const bits = reader.byte(), ticks = atMost(bits & 7, SNAPSHOT_TICKS_MAX, "ticks");
  const tick = ticks === 0 ? reader.uint() : lastTick + ticks;
  return { ticks, tick, ackSequence: bits & HAS_ACK ? reader.byte() : -1, ackAge: bits >> 4 & 3 };
}

/** One kind of record, with one to four fields. */
export class RecordKind<Fields extends [number, number?, number?, number?]> {
  constructor(readonly tag: number, private readonly fieldCount: Fields["length"]) {}

  write(out: Writer, ...fields: Fields): void;
  // Spelled out because a rest parameter would make an array for every record sent.
  write(out: Writer, first: number, second = 0, third = 0, fourth = 0): void {
    out.byte(this.tag);
    out.uint(first);
    if (this.fieldCount > 1) out.uint(second);
    if (this.fieldCount > 2) out.uint(third);
    if (this.fieldCount > 3) out.uint(fourth);
  }

  /** Reads the fields that follow the tag. */
  read(reader: Reader): Fields {
    return Array.from({ length: this.fieldCount }, () => reader.uint()) as Fields;
  }
}

/** Who has an id; the nickname (text) follows. Sent once, before the first record that needs it. */
export const PROFILE = new RecordKind<[id: number, skin: number, bot: number]>(1, 3);

/** A snake joins the known set; its body follows, as path.ts lays it out. */
export const ENTER = new RecordKind<[id: number, marks: number, value: number]>(2, 3);

/** A snake leaves the view. */
export const LEAVE = new RecordKind<[id: number]>(3, 1);

/** A known snake's marks have changed, or its value: the mode's own number, such as a total. */
export const CHANGE = new RecordKind<[id: number, marks: number, value: number]>(4, 3);
/** Newly spawned: it can neither harm nor be harmed. */
export const SHIELDED = 1;
/** Its player's link has dropped, and the arena is steering. */
export const AWAY = 2;
// Marks from 4 up are a mode's own.

/**
 * A known snake, a leader or the client's victim has ended. `other` is the snake that it hit, or
 * itself if none, and `gain` is the score that the other took. A reset repeats the end of a client
 * that is dead.
 */
export const END = new RecordKind<[id: number, cause: number, other: number, gain: number]>(5, 4);
export const Cause = { body: 0, headOn: 1, wall: 2, left: 3 } as const;
export type Cause = typeof Cause[keyof typeof Cause];

/** The wall's target has changed. The client moves the wall from here with `moveWall`. */
export const WALL = new RecordKind<[radiusMm: number, targetMm: number]>(6, 2);

/** The client's place (0 while dead) among the living snakes; the board of board.ts follows. */
export const BOARD = new RecordKind<[rank: number, population: number]>(7, 2);

/** The client's score has changed. */
export const SCORE = new RecordKind<[score: number]>(8, 1);

/** The client's run is over. `ticks` is how long they played it: 0 if they never did. */
export const RUN_OVER = new RecordKind<[score: number, kills: number, ticks: number]>(9, 3);

/** The fate of the client's last run: 1 once the API has stored it, 0 if it cannot be kept. */
export const RUN_STORED = new RecordKind<[stored: number]>(10, 1);

/** The client's gauges have changed. Their meaning is the mode's: see its gauges.ts. */
export const GAUGES = new RecordKind<[gauges: number]>(11, 1);

/**
 * A playing friend's head on the map, as in board.ts. These follow each board, which clears them.
 */
export const FRIEND = new RecordKind<[id: number, mapX: number, mapY: number]>(12, 3);

// Tag 13 is not to be used again in this version of the protocol: older clients know it.

/** 0 when the arena can keep no more runs, and 1 when it can again. A connection starts at 1. */
export const RECORDING = new RecordKind<[recording: number]>(14, 1);

/**
 * Whom the stream follows from here on, and why. "The client's" in the records above then means
 * that snake's. A new id always comes in a reset. A player's connection starts at their own.
 */
export const FOLLOW = new RecordKind<[id: number, following: number]>(15, 2);
/** `leader` also stands in for a chosen snake that is dead. With `nobody`, no snake is alive. */
export const FOLLOWING = ["own", "chosen", "leader", "nobody"] as const;
export type Following = typeof FOLLOWING[number];

// Tags 16 and 17 are a private room's: see room.ts.

/**
 * The tag of a record that is one text: a `RunOutcome` as JSON, from the API. It may follow
 * RUN_STORED, and is never repeated. A client that does not hear it asks `POST /play/outcome`.
 */
export const RUN_OUTCOME_TAG = 18;
/** An outcome is usually under 1,000 bytes. One that is longer than this is not sent. */
export const OUTCOME_BYTES_MAX = 3000;
