import type { RoomStatus } from "../../protocol/http/reports.ts";
import { TICKET_LIFE_MS } from "../../protocol/http/tickets.ts";
import { TICK_MS } from "../../protocol/motion/motion.ts";
import type { PrivateRoom } from "./private_room.ts";

/** Long enough for the API to hear of a closing, and for the tickets that it gave until then. */
export const CLOSED_TICKS = 2 * TICKET_LIFE_MS / TICK_MS;

/** An arena's private rooms by code, and the codes that a late ticket must not open again. */
export class PrivateRooms {
  private readonly open = new Map<string, PrivateRoom>();
  /** With the arena's tick at which each is forgotten, oldest first. */
  private readonly closed = new Map<string, number>();

  get count(): number {
    return this.open.size;
  }

  get all(): IteratorObject<PrivateRoom> {
    return this.open.values();
  }

  /** The API takes a room that is no longer listed for closed, so an unused one is left out. */
  get statuses(): RoomStatus[] {
    return this.all.filter((room) => room.used).map((room) => room.status).toArray();
  }

  get(code: string): PrivateRoom | undefined {
    return this.open.get(code);
  }

  isClosed(code: string, tick: number): boolean {
    return tick < (this.closed.get(code) ?? 0);
  }

  add(room: PrivateRoom): void {
    this.open.set(room.code, room);
  }

  remove(room: PrivateRoom, tick: number): void {
    this.open.delete(room.code);
    for (const code of this.closed.keys()) if (!this.isClosed(code, tick)) this.closed.delete(code);
    if (room.used) this.closed.set(room.code, tick + CLOSED_TICKS);
  }

  saveClosed(tick: number): string[] {
    return [...this.closed.keys()].filter((code) => this.isClosed(code, tick));
  }

  loadClosed(codes: string[]): void {
    for (const code of codes) this.closed.set(code, CLOSED_TICKS);
  }
}
