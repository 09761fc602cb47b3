import { Board, readBoard } from "./wire/board.ts";
import { atMost, MalformedMessage, Reader } from "./wire/bytes.ts";
import { STEP_NONE } from "./motion/motion.ts";
import { PARTY_SIZE_MAX } from "./wire/party.ts";
import { readPath } from "./wire/path.ts";
import { MEMBER, readMember, readRoom, ROOM, type RoomState } from "./wire/room.ts";
import {
  BOARD,
  Cause,
  CHANGE,
  END,
  ENTER,
  ENTERING_POINTS_MAX,
  FOLLOW,
  FOLLOWING,
  type Following,
  FRIEND,
  GAUGES,
  ID_MAX,
  KNOWN_SNAKES_MAX,
  LEAVE,
  OUTCOME_BYTES_MAX,
  PROFILE,
  readHeader,
  RECORDING,
  RUN_OUTCOME_TAG,
  RUN_OVER,
  RUN_STORED,
  SCORE,
  WALL,
} from "./wire/snapshot.ts";
import { readStep } from "./wire/steps.ts";
import { Trail } from "./motion/trail.ts";
import { moveWall, type Wall } from "./motion/wall.ts";

export interface Profile {
  id: number;
  nickname: string;
  skin: number;
  bot: boolean;
}

export interface KnownSnake {
  profile: Profile;
  /** SHIELDED, AWAY and any marks of the mode's own. */
  marks: number;
  /** The mode's own number: in Merge, the total. */
  value: number;
  readonly trail: Trail;
  /** The tick of the trail's head: the mirror's tick, or the tick at which the snake ended. */
  tick: number;
}

export interface Friend {
  profile: Profile;
  mapX: number;
  mapY: number;
}

/** What happened in a snapshot, beyond what the mirror's state shows. */
export type MirrorEvent =
  | { kind: "reset" }
  /** The arena first applied input `sequence` in the step that made `tick`. */
  | { kind: "ack"; sequence: number; tick: number }
  | { kind: "enter"; snake: KnownSnake }
  | { kind: "leave"; snake: KnownSnake }
  /** `snake` is absent for one that is out of view, and `other` when no snake was hit. */
  | {
    kind: "end";
    victim: Profile;
    snake?: KnownSnake;
    cause: Cause;
    other?: Profile;
    gain: number;
  }
  | { kind: "board" }
  /** `ownId` or `following` has changed. */
  | { kind: "follow" }
  /** Only for the client's own runs. */
  | { kind: "run_over"; score: number; kills: number; ticks: number }
  | { kind: "run_stored"; stored: boolean }
  | { kind: "run_outcome"; json: string };

/** Reads the records that only one mode has. */
export interface ModeMirror {
  reset(): void;
  /** Returns false, having read nothing, if the tag is not the mode's. */
  applyRecord(tag: number, reader: Reader, mirror: Mirror): boolean;
}

/** A client's copy of the part of the world that it sees. One mirror serves one connection. */
export class Mirror {
  tick = 0;
  /** The known set by id, in the order of entering, which is the order of a snapshot's steps. */
  readonly snakes = new Map<number, KnownSnake>();
  readonly wall: Wall = { radiusMm: 0, targetMm: 0 };
  board = new Board();
  /** Who is on each of the board's rows. */
  leaders: Profile[] = [];
  /** The living snakes that came by the same friend link, unless their players are away. */
  friends: Friend[] = [];
  /** 0 while dead. */
  rank = 0;
  population = 0;
  score = 0;
  gauges = 0;
  /** False while the arena cannot keep new runs. */
  recording = true;
  /** The id that the stream follows. The score, the gauges, the rank and the friends are its. */
  ownId: number;
  following: Following = "own";
  /** In a private room. A new object at each change. */
  room: RoomState | undefined;
  /** Hears of each profile before it is used, and may change it. */
  onProfile: ((profile: Profile) => void) | undefined;
  private readonly profiles = new Map<number, Profile>();
  /** In the snapshot being read. Limits on these keep a short message from costing much. */
  private enteredSnakes = 0;
  private pointsLeft = 0;

  /** `seatId` is the welcome's id, which a player keeps whomever they follow. */
  constructor(readonly seatId: number, private readonly mode?: ModeMirror) {
    this.ownId = seatId;
  }

  /** The followed snake, while it lives. */
  get own(): KnownSnake | undefined {
    return this.snakes.get(this.ownId);
  }

  /** Applies a snapshot. After a MalformedMessage the mirror is of no further use. */
  apply(bytes: Uint8Array): MirrorEvent[] {
    const reader = new Reader(bytes), events: MirrorEvent[] = [];
    const { ticks, tick, ackSequence, ackAge } = readHeader(reader, this.tick);
    this.tick = tick;
    this.enteredSnakes = 0;
    // A reset in a recording brings a whole view at once. The limit on snakes still bounds it.
    this.pointsLeft = ticks === 0 ? Infinity : ENTERING_POINTS_MAX;
    if (ticks === 0) {
      this.snakes.clear();
      this.board = new Board();
      this.leaders = [];
      this.friends = [];
      this.mode?.reset();
      events.push({ kind: "reset" });
    }
    if (ackSequence >= 0) events.push({ kind: "ack", sequence: ackSequence, tick: tick - ackAge });

    for (let i = 0; i < ticks; i++) moveWall(this.wall);
    for (const snake of this.snakes.values()) {
      for (let i = 0; i < ticks; i++) {
        const step = readStep(reader);
        if (step === STEP_NONE) continue;
        snake.trail.step(step);
        snake.tick++;
      }
    }

    while (!reader.done) {
      const event = this.applyRecord(reader);
      if (event) events.push(event);
    }
    return this.following === "own" ? events : events.filter(({ kind }) => kind !== "run_over");
  }

  private applyRecord(reader: Reader): MirrorEvent | undefined {
    const tag = reader.byte();
    switch (tag) {
      case PROFILE.tag: {
        const [id, skin, bot] = PROFILE.read(reader);
        const profile = { id, skin, bot: bot !== 0, nickname: reader.text() };
        this.onProfile?.(profile);
        this.profiles.set(atMost(id, ID_MAX, "an id"), profile);
        const snake = this.snakes.get(id);
        if (snake) snake.profile = profile;
        return;
      }
      case ENTER.tag: {
        const [id, marks, value] = ENTER.read(reader);
        if (this.snakes.has(id) || this.snakes.size === KNOWN_SNAKES_MAX) {
          throw new MalformedMessage(`Cannot add snake ${id} to ${this.snakes.size} known`);
        }
        atMost(++this.enteredSnakes, KNOWN_SNAKES_MAX, "entering snakes");
        if (this.pointsLeft < 0) throw new MalformedMessage("Cannot read more entering points");
        const snake = {
          profile: this.profile(id),
          marks,
          value,
          trail: new Trail(),
          tick: this.tick,
        };
        readPath(reader, (pose) => snake.trail.push(pose));
        this.pointsLeft -= snake.trail.head + 1;
        this.snakes.set(id, snake);
        return { kind: "enter", snake };
      }
      case LEAVE.tag: {
        const [id] = LEAVE.read(reader), snake = this.known(id);
        this.snakes.delete(id);
        return { kind: "leave", snake };
      }
      case CHANGE.tag: {
        const [id, marks, value] = CHANGE.read(reader);
        Object.assign(this.known(id), { marks, value });
        return;
      }
      case END.tag: {
        const [id, cause, otherId, gain] = END.read(reader), snake = this.snakes.get(id);
        this.snakes.delete(id);
        atMost(cause, Cause.left, "a cause");
        const other = otherId === id ? undefined : this.profile(otherId);
        return { kind: "end", victim: this.profile(id), snake, cause: cause as Cause, other, gain };
      }
      case WALL.tag:
        [this.wall.radiusMm, this.wall.targetMm] = WALL.read(reader);
        return;
      case BOARD.tag:
        [this.rank, this.population] = BOARD.read(reader);
        readBoard(reader, this.board);
        this.leaders = [...this.board.ids].slice(0, this.board.rows).map((id) => this.profile(id));
        this.friends = [];
        return { kind: "board" };
      case FRIEND.tag: {
        const [id, mapX, mapY] = FRIEND.read(reader);
        const count = this.friends.push({ profile: this.profile(id), mapX, mapY });
        atMost(count, PARTY_SIZE_MAX, "friends");
        return;
      }
      case RECORDING.tag:
        this.recording = RECORDING.read(reader)[0] !== 0;
        return;
      case SCORE.tag:
        [this.score] = SCORE.read(reader);
        return;
      case GAUGES.tag:
        [this.gauges] = GAUGES.read(reader);
        return;
      case RUN_OVER.tag: {
        const [score, kills, ticks] = RUN_OVER.read(reader);
        return { kind: "run_over", score, kills, ticks };
      }
      case RUN_STORED.tag:
        return { kind: "run_stored", stored: RUN_STORED.read(reader)[0] !== 0 };
      case RUN_OUTCOME_TAG:
        return { kind: "run_outcome", json: reader.text(OUTCOME_BYTES_MAX) };
      case FOLLOW.tag: {
        const [id, following] = FOLLOW.read(reader);
        this.ownId = atMost(id, ID_MAX, "an id");
        this.following = FOLLOWING[atMost(following, FOLLOWING.length - 1, "a way to follow")];
        return { kind: "follow" };
      }
      case ROOM.tag:
        this.room = readRoom(reader, this.room);
        return;
      case MEMBER.tag:
        if (!this.room) throw new MalformedMessage("Cannot add a member before the room");
        this.room = readMember(reader, this.room);
        return;
      default:
        if (this.mode?.applyRecord(tag, reader, this)) return;
        throw new MalformedMessage(`Cannot read a record with tag ${tag}`);
    }
  }

  private known(id: number): KnownSnake {
    const snake = this.snakes.get(id);
    if (!snake) throw new MalformedMessage(`Cannot change snake ${id}, which is not known`);
    return snake;
  }

  /** Throws unless the arena has introduced the id. */
  profile(id: number): Profile {
    const profile = this.profiles.get(id);
    if (!profile) throw new MalformedMessage(`Cannot name snake ${id}, which has no profile`);
    return profile;
  }
}
