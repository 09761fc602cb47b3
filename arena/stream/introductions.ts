import { TEXT_BYTES_MAX, Writer } from "../../protocol/wire/bytes.ts";
import { PROFILE } from "../../protocol/wire/snapshot.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { slotCount, type Viewer } from "./viewer.ts";

/** Room for a PROFILE record with the longest text. */
const PROFILE_BYTES_MAX = TEXT_BYTES_MAX + 64;

/** Sends each profile to each viewer once: one bit for every pair of holder and viewer. */
export class Introductions {
  private readonly rowBytes: number;
  /** A row for each id, with a bit for each viewer that has its profile. */
  private readonly told: Uint8Array;
  /** The profile that each row is about. */
  private readonly serial: Int32Array;
  /** By id, PROFILE_BYTES_MAX apart: that profile as it goes on the wire, and its length. */
  private readonly encoded: Writer;
  private readonly lengths: Uint16Array;

  constructor(private readonly world: ReadonlyWorld) {
    this.rowBytes = Math.ceil(slotCount(world) / 8);
    this.told = new Uint8Array(world.capacity * this.rowBytes);
    this.serial = new Int32Array(world.capacity);
    this.encoded = new Writer(new Uint8Array(world.capacity * PROFILE_BYTES_MAX));
    this.lengths = new Uint16Array(world.capacity);
  }

  /** A new viewer knows nobody. */
  forget({ slot }: Viewer): void {
    for (let id = 0; id < this.world.idLimit; id++) {
      this.told[id * this.rowBytes + (slot >> 3)] &= ~(1 << (slot & 7));
    }
  }

  /** Writes the profile of `id`, unless the viewer has it. */
  introduce(out: Writer, viewer: Viewer, id: number): void {
    if (this.serial[id] !== this.world.profileSerial[id]) this.renew(id);
    const { told } = this, { alias, slot } = viewer;
    const at = id * this.rowBytes + (slot >> 3), bit = 1 << (slot & 7);
    if (told[at] & bit) return;
    told[at] |= bit;
    if (alias) this.write(out, id, alias);
    else out.copy(this.encoded.bytes, id * PROFILE_BYTES_MAX, this.lengths[id]);
  }

  /** Takes up a new profile, which nobody has been told. */
  private renew(id: number): void {
    const { encoded, rowBytes } = this, start = encoded.at = id * PROFILE_BYTES_MAX;
    this.serial[id] = this.world.profileSerial[id];
    this.told.fill(0, id * rowBytes, (id + 1) * rowBytes);
    this.write(encoded, id);
    this.lengths[id] = encoded.at - start;
  }

  private write(out: Writer, id: number, alias?: Viewer["alias"]): void {
    const { key, skin, bot, nickname } = this.world.holders[id];
    PROFILE.write(out, id, skin, +bot);
    out.text(alias && !bot ? alias(key) : nickname);
  }
}
