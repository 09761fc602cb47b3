import { TICK_HZ } from "../../protocol/motion/motion.ts";
import { type Seat, tell } from "./seats.ts";
import type { Room } from "./room.ts";

/** A run ends this long before its connection does, so that the player can hear it was stored. */
export const SAVE_TICKS = 2 * TICK_HZ;
/** Seats close this far apart, so that their players do not all ask the API for a place at once. */
const CLOSING_GAP_TICKS = 3;
/** In a crowded arena they close closer together, to fit in this. */
export const SPREAD_TICKS_MAX = 10 * TICK_HZ;

/** In the ticks of the seat's own room. */
interface Closing {
  room: Room;
  seat: Seat;
  retiresAtTick: number;
  closesAtTick: number;
}

/** Empties an arena that admits nobody: warns each player, ends their run, then frees the seat. */
export class Drain {
  private readonly closings: Closing[] = [];

  /** Every seat is free within `ticksMax`. */
  constructor(rooms: Room[], ticksMax: number) {
    const count = rooms.reduce((sum, room) => sum + room.seats.count, 0);
    const spreadTicks = Math.min(count * CLOSING_GAP_TICKS, SPREAD_TICKS_MAX, ticksMax >> 2);
    const roomTicksMax = ticksMax - spreadTicks,
      saveTicks = Math.min(SAVE_TICKS, roomTicksMax >> 1);
    for (const room of rooms) {
      const firstTick = room.world.tick + room.game.windDown(roomTicksMax);
      for (const seat of room.seats.byId) {
        if (!seat) continue;
        const closesAtTick = firstTick + Math.floor(this.closings.length * spreadTicks / count);
        this.closings.push({ room, seat, retiresAtTick: closesAtTick - saveTicks, closesAtTick });
        tell(seat, { closesAtTick });
      }
    }
  }

  /** Call after each tick. */
  step(): void {
    for (let i = 0; i < this.closings.length; i++) {
      const { room: { seats, world }, seat, retiresAtTick, closesAtTick } = this.closings[i];
      if (seats.byId[seat.id] !== seat) continue;
      if (world.tick >= closesAtTick) seats.free(seat, "shutting_down");
      else if (world.tick >= retiresAtTick) world.retire(seat.id);
    }
  }
}
