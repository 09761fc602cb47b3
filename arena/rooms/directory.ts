import type { Seat } from "./seats.ts";

/** Every seat of an arena, whichever room it is in. A player has at most one. */
export class Directory {
  private readonly byPlayer = new Map<string, Seat>();
  private readonly byResume = new Map<string, Seat>();

  get count(): number {
    return this.byResume.size;
  }

  of(player: string): Seat | undefined {
    return this.byPlayer.get(player);
  }

  resumedBy(token: string): Seat | undefined {
    return this.byResume.get(token);
  }

  add(seat: Seat): void {
    this.byPlayer.set(seat.player, seat);
    this.byResume.set(seat.resume, seat);
  }

  remove(seat: Seat): void {
    this.byPlayer.delete(seat.player);
    this.byResume.delete(seat.resume);
  }
}
