import type { Writer } from "../../protocol/wire/bytes.ts";
import { PROFILE } from "../../protocol/wire/snapshot.ts";
import type { World } from "../world/world.ts";

/** Sends each profile to each connection once: one bit for every pair of holder and viewer. */
export class Introductions {
  private readonly rowBytes: number;
  /** A row for each id, with a bit for each viewer that has its profile. */
  private readonly told: Uint8Array;
  /** The profile that each row is about. */
  private readonly serial: Int32Array;

  constructor(private readonly world: World) {
    this.rowBytes = Math.ceil(world.capacity / 8);
    this.told = new Uint8Array(world.capacity * this.rowBytes);
    this.serial = new Int32Array(world.capacity);
  }

  /** A new connection knows nobody. */
  forget(viewer: number): void {
    for (let id = 0; id < this.world.idLimit; id++) {
      this.told[id * this.rowBytes + (viewer >> 3)] &= ~(1 << (viewer & 7));
    }
  }

  /** Writes the profile of `id`, unless the viewer has it. */
  introduce(out: Writer, viewer: number, id: number): void {
    const { told, world } = this, row = id * this.rowBytes;
    if (this.serial[id] !== world.profileSerial[id]) {
      this.serial[id] = world.profileSerial[id];
      told.fill(0, row, row + this.rowBytes);
    }
    const at = row + (viewer >> 3), bit = 1 << (viewer & 7);
    if (told[at] & bit) return;
    told[at] |= bit;
    const { skin, bot, nickname } = world.holders[id];
    PROFILE.write(out, id, skin, +bot);
    out.text(nickname);
  }
}
