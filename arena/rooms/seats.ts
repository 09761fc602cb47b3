import type { Input } from "../../protocol/input.ts";
import { TICK_HZ } from "../../protocol/motion/motion.ts";
import { writeWelcome } from "../../protocol/welcome.ts";
import type { Order } from "../../protocol/wire/orders.ts";
import type { Refusal } from "../../protocol/wire/refusals.ts";
import type { Entry } from "../socket/gate.ts";
import { type Link, type LinkListener, sendAtOnce } from "../socket/link.ts";
import type { Snapshots } from "../stream/snapshots.ts";
import type { News, Viewer } from "../stream/viewer.ts";
import type { Game } from "../world/game.ts";
import { Parties } from "../world/parties.ts";
import { NEVER } from "../world/world.ts";
import type { Directory } from "./directory.ts";
import { PlayerFollower } from "./follower.ts";
import type { Pause } from "./pause.ts";
import type { SavedSeat } from "./saved.ts";

/** A dropped player's seat is kept this long, and their snake steered. Then the run ends. */
export const DROPPED_TICKS = 30 * TICK_HZ;
/** A player who sends no input for this long gives up the seat. */
export const IDLE_TICKS = 5 * 60 * TICK_HZ;

/** A seat can be resumed twice a second, after a burst. Each costs a handshake and a reset. */
const RESUME_TICKS = TICK_HZ / 2;
export const RESUME_BURST = 10;

/** What all the rooms of an arena share. */
export interface Host {
  readonly directory: Directory;
  readonly pause: Pause;
  /** Links and resumes count these, which go on in a pause. A seat's timers count its world's. */
  readonly ticks: number;
}

class Connection implements LinkListener {
  readonly state = "connected";
  /** When it last brought an input or an order. */
  inputTick = NEVER;

  constructor(
    private readonly id: number,
    readonly link: Link,
    readonly viewer: Viewer,
    private readonly world: Game["world"],
    private readonly obey: (order: Order) => void,
    readonly onClose: (onPurpose: boolean) => void,
  ) {}

  onInput({ heading, flags, sequence }: Input): void {
    this.world.send({ kind: "steer", id: this.id, heading, flags });
    this.viewer.ackSequence = sequence;
    this.viewer.ackTick = this.inputTick = this.world.tick + 1;
  }

  onOrder(order: Order): void {
    this.inputTick = this.world.tick + 1;
    this.obey(order);
  }

  /** A link that dies silently is a drop too, long before it is closed. */
  onLag(lagging: boolean): void {
    this.world.send({ kind: "away", id: this.id, away: lagging });
  }
}

export interface Seat {
  readonly seats: Seats;
  /** The id in the world. */
  readonly id: number;
  readonly player: string;
  readonly resume: string;
  /** Each resume moves this on by RESUME_TICKS, and it may not pass the present. */
  resumeTick: number;
  presence: Connection | { state: "dropped"; sinceTick: number };
  /**
   * When the player last showed a ticket, or sent an input on a connection that has since ended.
   */
  activeTick: number;
  /** The time that it has spent dropped since `activeTick`, not counting the present drop. */
  droppedTicks: number;
  /** The `issue` of the newest ticket that took this seat. */
  issue: number;
  /** The news that is still true. Each new connection hears it again. */
  readonly news: News;
}

/** The player hears with their next snapshot. A field that is given as undefined is withdrawn. */
export function tell(seat: Seat, news: News): void {
  const { outcome: _, ...lasting } = news;
  Object.assign(seat.news, lasting);
  if (seat.presence.state !== "connected") return;
  seat.presence.viewer.news = { ...seat.presence.viewer.news, ...news };
}

/** The players in one world: who has a seat, and whether they are connected to it. */
export class Seats {
  readonly byId: (Seat | undefined)[];
  /** By id: the link of each seat that is connected. */
  readonly links: (Link | undefined)[];
  /** By id: what turns the view of each connected player who has asked to follow someone. */
  readonly followers: (PlayerFollower | undefined)[];
  /** As the world will have them after its next step, so that friends who join together meet. */
  readonly parties = new Parties();
  count = 0;

  /** `obey` hears the orders that are not about following. */
  constructor(
    private readonly world: Game["world"],
    private readonly snapshots: Snapshots,
    private readonly host: Host,
    private readonly obey: (seat: Seat, order: Order) => void,
  ) {
    this.byId = Array.from({ length: world.capacity }, () => undefined);
    this.links = this.byId.map(() => undefined);
    this.followers = this.byId.map(() => undefined);
  }

  /** Seats a player who has no seat. */
  add(entry: Entry, link: Link, news: News): void {
    const { player, nickname, skin, party, runs, issue, unasked, newGuest, addressTag } = entry;
    const { world } = this, id = world.freeId();
    if (id < 0) return link.refuse("full");
    const who = { key: player, nickname, skin, runs, newGuest, addressTag };
    world.send({ kind: "join", id, ...who, party, asked: !unasked });
    const seat = this.insert({
      id,
      player,
      resume: crypto.randomUUID(),
      party,
      droppedSinceTick: world.tick,
      activeTick: world.tick,
      droppedTicks: 0,
      issue,
      news,
    });
    this.connect(seat, link);
  }

  /** A player with a new ticket takes their seat over, snake and all, or gets a snake in it. */
  rejoin(seat: Seat, { nickname, skin, party, issue, unasked }: Entry, link: Link): void {
    seat.issue = Math.max(seat.issue, issue);
    if (this.world.mayChangeParty(seat.id)) this.parties.set(seat.id, party);
    this.world.send({ kind: "rejoin", id: seat.id, party, asked: !unasked });
    this.restyle(seat, nickname, skin);
    this.connect(seat, link);
    this.renew(seat);
  }

  resume(seat: Seat, link: Link): void {
    const { ticks: tick } = this.host;
    const resumeTick = Math.max(seat.resumeTick, tick - RESUME_BURST * RESUME_TICKS) + RESUME_TICKS;
    if (resumeTick > tick) return link.refuse("too_many_messages");
    seat.resumeTick = resumeTick;
    this.connect(seat, link);
  }

  restyle(seat: Seat, nickname: string, skin: number): void {
    this.world.send({ kind: "restyle", id: seat.id, nickname, skin });
  }

  /** Frees the seats of players who have been gone or idle too long. A share of them each tick. */
  sweep(): void {
    const { idLimit, tick } = this.world;
    for (let id = tick % TICK_HZ; id < idLimit; id += TICK_HZ) {
      const seat = this.byId[id];
      if (!seat) continue;
      const overdue = seat.presence.state === "dropped"
        ? seat.droppedTicks + tick - seat.presence.sinceTick >= DROPPED_TICKS
        : tick >= Math.max(seat.activeTick, seat.presence.inputTick) + IDLE_TICKS;
      if (overdue) this.free(seat, "idle");
    }
  }

  /** Starts the seat's timers for idling and for drops again. */
  renew(seat: Seat): void {
    seat.activeTick = this.world.tick;
    seat.droppedTicks = 0;
  }

  freeAll(reason: Refusal): void {
    for (const seat of this.byId) if (seat) this.free(seat, reason);
  }

  /** The next step ends the seat's run and its snake. */
  free(seat: Seat, reason: Refusal): void {
    this.remove(seat, reason);
    this.world.send({ kind: "leave", id: seat.id });
  }

  /** The player has chosen to go. The next step ends the run, but the snake may linger. */
  quit(seat: Seat, reason: Refusal): void {
    this.remove(seat, reason);
    this.world.send({ kind: "quit", id: seat.id });
  }

  /** Every seat as it would be if its link dropped now. */
  save(): SavedSeat[] {
    return this.byId.filter((seat) => seat !== undefined).map((seat) => {
      const { seats: _seats, resumeTick: _resumeTick, presence, ...kept } = seat;
      const party = this.parties.codeOf(seat.id), news = { ...seat.news };
      return presence.state === "dropped"
        ? { ...kept, party, news, droppedSinceTick: presence.sinceTick }
        : {
          ...kept,
          party,
          news,
          droppedSinceTick: this.world.tick,
          ...timersAfter(seat, presence),
        };
    });
  }

  /** Loaded players start as away. Connecting before the next step replaces that command. */
  load(seats: SavedSeat[]): void {
    for (const seat of seats) {
      this.world.send({ kind: "away", id: seat.id, away: true });
      this.insert(seat);
    }
  }

  /** Adds a seat that has no link yet. */
  private insert({ party, droppedSinceTick: sinceTick, ...kept }: SavedSeat): Seat {
    const presence = { state: "dropped", sinceTick } as const;
    const seat = this.byId[kept.id] = { seats: this, resumeTick: NEVER, presence, ...kept };
    this.count++;
    this.parties.set(seat.id, party);
    this.host.directory.add(seat);
    return seat;
  }

  private remove(seat: Seat, reason: Refusal): void {
    if (seat.presence.state === "connected") seat.presence.link.refuse(reason);
    this.count--;
    this.byId[seat.id] = undefined;
    this.parties.set(seat.id, undefined);
    this.host.directory.remove(seat);
  }

  /** A seat has one link, so this one ends any other. */
  private connect(seat: Seat, link: Link): void {
    const { world } = this, { pause, ticks } = this.host;
    if (seat.presence.state === "connected") seat.presence.link.refuse("replaced");
    else seat.droppedTicks += world.tick - seat.presence.sinceTick;
    const viewer = this.snapshots.open(seat.id);
    viewer.news = { ...seat.news };
    const obey = (order: Order): void => {
      if (order.kind !== "follow" && order.kind !== "follow_leader") return this.obey(seat, order);
      (this.followers[seat.id] ??= new PlayerFollower(world, this.snapshots, viewer)).obey(order);
    };
    const connection = new Connection(seat.id, link, viewer, world, obey, (onPurpose) => {
      this.drop(seat, connection);
      if (onPurpose) this.quit(seat, "left");
    });
    link.listener = seat.presence = connection;
    this.links[seat.id] = link;
    world.send({ kind: "away", id: seat.id, away: false });
    pause.startCountdown();

    const welcome = { id: seat.id, resume: seat.resume, pausedMs: pause.msLeft };
    sendAtOnce(link, ticks, (out) => writeWelcome(out, welcome));
  }

  private drop(seat: Seat, connection: Connection): void {
    Object.assign(seat, timersAfter(seat, connection));
    seat.presence = { state: "dropped", sinceTick: this.world.tick };
    this.links[seat.id] = this.followers[seat.id] = undefined;
    this.world.send({ kind: "away", id: seat.id, away: true });
  }
}

/** A seat's timers once a connection has ended. One that brought no input renews neither. */
function timersAfter(
  { activeTick, droppedTicks }: Seat,
  { inputTick }: Connection,
): Pick<Seat, "activeTick" | "droppedTicks"> {
  if (inputTick === NEVER) return { activeTick, droppedTicks };
  return { activeTick: Math.max(activeTick, inputTick), droppedTicks: 0 };
}
