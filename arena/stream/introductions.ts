import { TEXT_BYTES_MAX, Writer } from "../../protocol/wire/bytes.ts";
import { PROFILE } from "../../protocol/wire/snapshot.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { slotCount, type Viewer } from "./viewer.ts";

/** Room for a PROFILE record with the longest text. */
const PROFILE_BYTES_MAX = TEXT_BYTES_MAX + 64;

/** Sends each profile to each viewer once: one bit for every pair of holder and viewer. */
export class Introductions {
  /**
   * A row for every eight slots, with a byte for each id and a bit for each viewer that has its
   * profile. Recorders forget often, and this way that sweeps only one short stretch of memory.
   */
  private readonly told: Uint8Array;
  /** By id: the profile that those bits are about. */
  private readonly serial: Int32Array;
  /** By id, PROFILE_BYTES_MAX apart: that profile as it goes on the wire, and its length. */
  private readonly encoded: Writer;
  private readonly lengths: Uint16Array;

  constructor(private readonly world: ReadonlyWorld) {
    this.told = new Uint8Array(Math.ceil(slotCount(world) / 8) * world.capacity);
    this.serial = new Int32Array(world.capacity);
    this.encoded = new Writer(new Uint8Array(world.capacity * PROFILE_BYTES_MAX));
    this.lengths = new Uint16Array(world.capacity);
  }

  /** A new viewer knows nobody. */
  forget({ slot }: Viewer): void {
    const { told } = this, { capacity, idLimit } = this.world, row = (slot >> 3) * capacity;
    for (let id = 0; id < idLimit; id++) told[row + id] &= ~(1 << (slot & 7));
  }

  /** Writes the profile of `id`, unless the viewer has it. */
  introduce(out: Writer, viewer: Viewer, id: number): void {
    if (this.serial[id] !== this.world.profileSerial[id]) this.renew(id);
    const { told } = this, { alias, slot } = viewer;
    const at = (slot >> 3) * this.world.capacity + id, bit = 1 << (slot & 7);
    if (told[at] & bit) return;
    told[at] |= bit;
    if (alias) this.write(out, id, alias);
    else out.copy(this.encoded.bytes, id * PROFILE_BYTES_MAX, this.lengths[id]);
  }

  /** Takes up a new profile, which nobody has been told. */
  private renew(id: number): void {
    const { encoded, told } = this, start = encoded.at = id * PROFILE_BYTES_MAX;
    this.serial[id] = this.world.profileSerial[id];
    for (let at = id; at < told.length; at += this.world.capacity) told[at] = 0;
    this.write(encoded, id);
    this.lengths[id] = encoded.at - start;
  }

  private write(out: Writer, id: number, alias?: Viewer["alias"]): void {
    const { key, skin, bot, nickname } = this.world.holders[id];
    PROFILE.write(out, id, skin, +bot);
    out.text(alias && !bot ? alias(key) : nickname);
  }
}
