import { encodeText } from "../../protocol/bytes.ts";
import type { Input } from "../../protocol/input.ts";
import { TICK_HZ } from "../../protocol/motion.ts";
import type { Refusal } from "../../protocol/refusals.ts";
import type { Mode } from "../../protocol/schemas.ts";
import type { Ticket } from "../../protocol/tickets.ts";
import { writeWelcome } from "../../protocol/welcome.ts";
import type { Game } from "../world/game.ts";
import { NEVER, type World } from "../world/world.ts";
import type { Directory } from "./directory.ts";
import type { Link, LinkListener } from "./link.ts";
import { outgoing } from "./outgoing.ts";
import type { Snapshots } from "./snapshots.ts";
import type { News, Viewer } from "./viewer.ts";

/** A dropped player's seat is kept this long, and their snake steered. Then the run is saved. */
export const DROPPED_TICKS = 30 * TICK_HZ;
/** A player who sends no input for this long gives up the seat. */
export const IDLE_TICKS = 5 * 60 * TICK_HZ;

/** A seat can be resumed twice a second, after a burst. Each costs a handshake and a reset. */
const RESUME_TICKS = TICK_HZ / 2;
export const RESUME_BURST = 10;

export class Connection implements LinkListener {
  readonly state = "connected";
  inputTick: number;

  constructor(
    readonly link: Link,
    readonly viewer: Viewer,
    private readonly world: World,
    readonly onClose: (onPurpose: boolean) => void,
  ) {
    this.inputTick = world.tick;
  }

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
  presence: Connection | { state: "dropped"; expiresAtTick: number };
  /** That of the newest ticket that it was taken with. */
  issue: number;
  /** All that still holds. Each new connection hears it again. */
  readonly news: News;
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
  private readonly world: World;

  constructor(
    readonly mode: Mode,
    private readonly game: Game,
    private readonly snapshots: Snapshots,
    private readonly directory: Directory,
  ) {
    this.world = game.world;
    this.byId = Array.from({ length: game.world.capacity }, () => undefined);
    this.links = this.byId.map(() => undefined);
  }

  /** Seats a player who has no seat in this mode. */
  add({ player, nickname, skin, party, issue }: Ticket, link: Link, news: News): void {
    const id = this.world.join({ key: player, nickname: encodeText(nickname), skin, bot: false });
    if (id < 0) return link.refuse("full");
    this.world.befriend(id, party);
    const seat = this.byId[id] = {
      seats: this,
      id,
      player,
      resume: crypto.randomUUID(),
      resumeTick: NEVER,
      presence: this.dropped(),
      issue,
      news,
    };
    this.count++;
    this.directory.add(seat);
    this.connect(seat, link);
  }

  /** A player with a new ticket takes their seat over, snake and all, or gets a snake in it. */
  rejoin(seat: Seat, { nickname, skin, party, issue }: Ticket, link: Link): void {
    seat.issue = Math.max(seat.issue, issue);
    this.world.befriend(seat.id, party);
    this.restyle(seat, nickname, skin);
    this.connect(seat, link);
    this.world.invite(seat.id);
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
    const { idLimit, tick } = this.world;
    for (let id = tick % TICK_HZ; id < idLimit; id += TICK_HZ) {
      const seat = this.byId[id];
      if (!seat) continue;
      const overdue = seat.presence.state === "dropped"
        ? tick >= seat.presence.expiresAtTick
        : tick >= seat.presence.inputTick + IDLE_TICKS;
      if (overdue) this.free(seat, "idle");
    }
  }

  freeAll(reason: Refusal): void {
    for (const seat of this.byId) if (seat) this.free(seat, reason);
  }

  /** A player has one link: this one ends any other, in whichever mode. */
  private connect(seat: Seat, link: Link): void {
    const { world } = this;
    for (const { presence } of this.directory.of(seat.player)) {
      if (presence.state === "connected") presence.link.refuse("replaced");
    }
    const viewer = this.snapshots.open(seat.id);
    viewer.news = { ...seat.news };
    link.listener = seat.presence = new Connection(link, viewer, world, (onPurpose) => {
      // A run under way goes on, or leaving would be a way out of danger.
      seat.presence = this.dropped();
      this.links[seat.id] = undefined;
      if (onPurpose && !this.game.liveRun(seat.id)) this.free(seat, "idle");
      else world.setAway(seat.id, true);
    });
    this.links[seat.id] = link;
    world.setAway(seat.id, false);

    if (!link.ready(world.tick)) return link.refuse("unresponsive");
    writeWelcome(link.begin(), seat);
    link.finish(world.tick);
    outgoing.flush();
  }

  private dropped(): Seat["presence"] {
    return { state: "dropped", expiresAtTick: this.world.tick + DROPPED_TICKS };
  }

  /** The next step ends the seat's run. */
  free(seat: Seat, reason: Refusal): void {
    if (seat.presence.state === "connected") seat.presence.link.refuse(reason);
    this.count--;
    this.byId[seat.id] = undefined;
    this.directory.remove(seat);
    this.world.leave(seat.id);
  }
}
