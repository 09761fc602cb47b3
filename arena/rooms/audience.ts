import { writeWelcome } from "../../protocol/welcome.ts";
import type { Order } from "../../protocol/wire/orders.ts";
import type { Refusal } from "../../protocol/wire/refusals.ts";
import { type Link, type LinkListener, sendAtOnce } from "../socket/link.ts";
import type { Snapshots } from "../stream/snapshots.ts";
import { ROOM_SPECTATORS_MAX } from "../stream/viewer.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { Follower } from "./follower.ts";
import type { Host } from "./seats.ts";
import { hasPlace } from "./share.ts";

export class Spectator implements LinkListener {
  constructor(readonly link: Link, readonly follower: Follower, readonly onClose: () => void) {}

  onOrder(order: Order): void {
    this.follower.obey(order);
  }
}

/** The spectators of one room. The world knows nothing of them, and nothing is saved of them. */
export class Audience {
  /** Oldest first. */
  readonly spectators = new Set<Spectator>();

  constructor(
    private readonly world: ReadonlyWorld,
    private readonly snapshots: Snapshots,
    private readonly host: Host,
  ) {}

  get count(): number {
    return this.spectators.size;
  }

  get links(): Link[] {
    return Array.from(this.spectators, ({ link }) => link);
  }

  /** A spectator has no seat to resume, and does not start a paused arena's countdown. */
  admit(link: Link): void {
    const id = this.add(link)?.follower.viewer.follows, { pause, ticks } = this.host;
    if (id === undefined) return;
    const welcome = { id, resume: "", pausedMs: pause.msLeftAtMost };
    sendAtOnce(link, ticks, (out) => writeWelcome(out, welcome));
  }

  /** Their links stay open, and their next snapshot is a reset from the other room. */
  moveTo(other: Audience): void {
    for (const spectator of this.spectators) {
      this.remove(spectator);
      other.add(spectator.link);
    }
  }

  /** Sends the newest `count` away, or else all. */
  dismiss(reason: Refusal, count = this.count): void {
    if (count > 0) {
      for (const link of this.links.slice(-count)) link.refuse(reason);
    }
  }

  private add(link: Link): Spectator | undefined {
    const fits = hasPlace(this.links, ROOM_SPECTATORS_MAX, link.origin);
    const viewer = fits && this.snapshots.watch(0);
    if (!viewer) return void link.refuse("spectators_full");
    const follower = new Follower(this.world, this.snapshots, viewer);
    const spectator: Spectator = new Spectator(link, follower, () => this.remove(spectator));
    follower.aim();
    this.spectators.add(spectator);
    return link.listener = spectator;
  }

  private remove(spectator: Spectator): void {
    if (this.spectators.delete(spectator)) this.snapshots.stopWatching(spectator.follower.viewer);
  }
}
