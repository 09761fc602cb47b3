import { encodeText } from "../../protocol/wire/bytes.ts";
import type { Input } from "../../protocol/input.ts";
import { TICK_HZ } from "../../protocol/motion/motion.ts";
import type { Refusal } from "../../protocol/wire/refusals.ts";
import type { Mode } from "../../protocol/modes/list.ts";
import { SHIELDED } from "../../protocol/wire/snapshot.ts";
import type { Ticket } from "../../protocol/http/tickets.ts";
import { writeWelcome } from "../../protocol/welcome.ts";
import { Life, NEVER, type World } from "../world/world.ts";
import type { Directory } from "./directory.ts";
import type { Link, LinkListener } from "../socket/link.ts";
import { outgoing } from "../socket/outgoing.ts";
import type { Snapshots } from "../stream/snapshots.ts";
import type { News, Viewer } from "../stream/viewer.ts";

/** A dropped player's seat is kept this long, and their snake steered. Then the run is saved. */
export const DROPPED_TICKS = 30 * TICK_HZ;
/** The snake of a player who leaves in mid-run stays this long, so that leaving robs no hunter. */
export const LINGER_TICKS = 3 * TICK_HZ;
/** A player who sends no input for this long gives up the seat. */
export const IDLE_TICKS = 5 * 60 * TICK_HZ;

/** A seat can be resumed twice a second, after a burst. Each costs a handshake and a reset. */
const RESUME_TICKS = TICK_HZ / 2;
export const RESUME_BURST = 10;

export class Connection implements LinkListener {
  readonly state = "connected";
  /** When it last brought an input. */
  inputTick = NEVER;

  constructor(
    readonly link: Link,
    readonly viewer: Viewer,
    private readonly world: World,
    readonly onClose: (onPurpose: boolean) => void,
  ) {}

  onInput({ heading, flags, sequence }: Input): void {
    this.world.steer(this.viewer.id, heading, flags);
    this.viewer.ackSequence = sequence;
    this.viewer.ackTick = this.inputTick = this.world.tick + 1;
  }

  /** A link that dies silently is a drop too, long before it is closed. */
  onLag(lagging: boolean): void {
    this.world.setAway(this.viewer.id, lagging);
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
  /** When the player last showed a ticket, or sent an input on a connection that has since ended. */
  activeTick: number;
  /** How long it has lain dropped since then, before the present drop. */
  droppedTicks: number;
  /** That of the newest ticket that it was taken with. */
  issue: number;
  /** All that still holds. Each new connection hears it again. */
  readonly news: News;
}

/** A ticket, and what came with it. */
export interface Entry extends Ticket {
  /** The run is to count only from the client's first input. */
  unasked?: boolean;
}

/** The player hears with their next snapshot. A field that is given as undefined is withdrawn. */
export function tell(seat: Seat, news: News): void {
  Object.assign(seat.news, news);
  if (seat.presence.state !== "connected") return;
  seat.presence.viewer.news = { ...seat.presence.viewer.news, ...news };
}

/** The players in one world: who has a seat, and whether they are connected to it. */
export class Seats {
  readonly byId: (Seat | undefined)[];
  /** By id: the link of each seat that is connected. */
  readonly links: (Link | undefined)[];
  count = 0;
  /** The ids whose players have left, oldest first. */
  private readonly lingering: { id: number; untilTick: number }[] = [];

  constructor(
    readonly mode: Mode,
    private readonly world: World,
    private readonly snapshots: Snapshots,
    private readonly directory: Directory,
  ) {
    this.byId = Array.from({ length: world.capacity }, () => undefined);
    this.links = this.byId.map(() => undefined);
  }

  /** Seats a player who has no seat. */
  add({ player, nickname, skin, party, issue, unasked }: Entry, link: Link, news: News): void {
    const holder = { key: player, nickname: encodeText(nickname), skin, bot: false };
    const id = this.world.join(holder, !unasked);
    if (id < 0) return link.refuse("full");
    this.world.befriend(id, party);
    const seat = this.byId[id] = {
      seats: this,
      id,
      player,
      resume: crypto.randomUUID(),
      resumeTick: NEVER,
      presence: { state: "dropped", sinceTick: this.world.tick },
      activeTick: this.world.tick,
      droppedTicks: 0,
      issue,
      news,
    };
    this.count++;
    this.directory.add(seat);
    this.connect(seat, link);
  }

  /** A player with a new ticket takes their seat over, snake and all, or gets a snake in it. */
  rejoin(seat: Seat, { nickname, skin, party, issue, unasked }: Entry, link: Link): void {
    seat.issue = Math.max(seat.issue, issue);
    this.world.befriend(seat.id, party);
    this.restyle(seat, nickname, skin);
    this.connect(seat, link);
    seat.activeTick = this.world.tick;
    seat.droppedTicks = 0;
    this.world.invite(seat.id, !unasked);
  }

  resume(seat: Seat, link: Link): void {
    const { tick } = this.world;
    const resumeTick = Math.max(seat.resumeTick, tick - RESUME_BURST * RESUME_TICKS) + RESUME_TICKS;
    if (resumeTick > tick) return link.refuse("too_many_messages");
    seat.resumeTick = resumeTick;
    this.connect(seat, link);
  }

  restyle(seat: Seat, nickname: string, skin: number): void {
    this.world.restyle(seat.id, encodeText(nickname), skin);
  }

  /** Frees the seats of players who have been gone or idle too long. A share of them each tick. */
  sweep(): void {
    const { lingering } = this, { idLimit, tick } = this.world;
    while (lingering.length > 0 && tick >= lingering[0].untilTick) {
      this.world.leave(lingering.shift()!.id);
    }
    for (let id = tick % TICK_HZ; id < idLimit; id += TICK_HZ) {
      const seat = this.byId[id];
      if (!seat) continue;
      const overdue = seat.presence.state === "dropped"
        ? seat.droppedTicks + tick - seat.presence.sinceTick >= DROPPED_TICKS
        : tick >= Math.max(seat.activeTick, seat.presence.inputTick) + IDLE_TICKS;
      if (overdue) this.free(seat, "idle");
    }
  }

  freeAll(reason: Refusal): void {
    for (const seat of this.byId) if (seat) this.free(seat, reason);
  }

  /** The next step ends the seat's run and its snake. */
  free(seat: Seat, reason: Refusal): void {
    this.remove(seat, reason);
    this.world.leave(seat.id);
  }

  /** The player has chosen to go. The next step ends the run, but a snake in danger stays in it. */
  quit(seat: Seat, reason: Refusal): void {
    const { world } = this, { id } = seat;
    if (world.life[id] !== Life.alive || world.marks[id] & SHIELDED) return this.free(seat, reason);
    this.remove(seat, reason);
    world.abandon(id);
    this.lingering.push({ id, untilTick: world.tick + LINGER_TICKS });
  }

  private remove(seat: Seat, reason: Refusal): void {
    if (seat.presence.state === "connected") seat.presence.link.refuse(reason);
    this.count--;
    this.byId[seat.id] = undefined;
    this.directory.remove(seat);
  }

  /** A seat has one link, so this one ends any other. */
  private connect(seat: Seat, link: Link): void {
    const { world } = this;
    if (seat.presence.state === "connected") seat.presence.link.refuse("replaced");
    else seat.droppedTicks += world.tick - seat.presence.sinceTick;
    const viewer = this.snapshots.open(seat.id);
    viewer.news = { ...seat.news };
    const connection = new Connection(link, viewer, world, (onPurpose) => {
      this.drop(seat, connection);
      if (onPurpose) this.quit(seat, "left");
    });
    link.listener = seat.presence = connection;
    this.links[seat.id] = link;
    world.setAway(seat.id, false);

    if (!link.ready(world.tick)) return link.refuse("unresponsive");
    writeWelcome(link.begin(), seat);
    link.finish(world.tick);
    outgoing.flush();
  }

  private drop(seat: Seat, { inputTick }: Connection): void {
    // A resume that brings no input renews nothing.
    if (inputTick !== NEVER) seat.droppedTicks = 0;
    seat.activeTick = Math.max(seat.activeTick, inputTick);
    seat.presence = { state: "dropped", sinceTick: this.world.tick };
    this.links[seat.id] = undefined;
    this.world.setAway(seat.id, true);
  }
}
