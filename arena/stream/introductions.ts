import type { Writer } from "../../protocol/wire/bytes.ts";
import { PROFILE } from "../../protocol/wire/snapshot.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { slotCount, type Viewer } from "./viewer.ts";

/** Sends each profile to each viewer once: one bit for every pair of holder and viewer. */
export class Introductions {
  private readonly rowBytes: number;
  /** A row for each id, with a bit for each viewer that has its profile. */
  private readonly told: Uint8Array;
  /** The profile that each row is about. */
  private readonly serial: Int32Array;

  constructor(private readonly world: ReadonlyWorld) {
    this.rowBytes = Math.ceil(slotCount(world) / 8);
    this.told = new Uint8Array(world.capacity * this.rowBytes);
    this.serial = new Int32Array(world.capacity);
  }

  /** A new viewer knows nobody. */
  forget({ slot }: Viewer): void {
    for (let id = 0; id < this.world.idLimit; id++) {
      this.told[id * this.rowBytes + (slot >> 3)] &= ~(1 << (slot & 7));
    }
  }

  /** Writes the profile of `id`, unless the viewer has it. */
  introduce(out: Writer, viewer: Viewer, id: number): void {
    const { told, world } = this, { slot } = viewer, row = id * this.rowBytes;
    if (this.serial[id] !== world.profileSerial[id]) {
      this.serial[id] = world.profileSerial[id];
      told.fill(0, row, row + this.rowBytes);
    }
    const at = row + (slot >> 3), bit = 1 << (slot & 7);
    if (told[at] & bit) return;
    told[at] |= bit;
    const { key, skin, bot, nickname } = world.holders[id];
    PROFILE.write(out, id, skin, +bot);
    out.text(viewer.alias && !bot ? viewer.alias(key) : nickname);
  }
}
