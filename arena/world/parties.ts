import { PARTY_SIZE_MAX } from "../../protocol/wire/party.ts";

const ALONE: readonly number[] = [];

/** Who came by the same friend link. */
export class Parties {
  private readonly byCode = new Map<string, number[]>();
  /** By id. */
  private readonly codes: (string | undefined)[] = [];

  get count(): number {
    return this.byCode.size;
  }

  codeOf(id: number): string | undefined {
    return this.codes[id];
  }

  members(code: string | undefined): readonly number[] {
    return code === undefined ? ALONE : this.byCode.get(code) ?? ALONE;
  }

  /** The ids in the same party, `id` among them. None if it is in no party. */
  of(id: number): readonly number[] {
    return this.members(this.codes[id]);
  }

  together(id: number, other: number): boolean {
    return this.codes[id] !== undefined && this.codes[id] === this.codes[other];
  }

  /** Moves an id to a party, or to none. */
  set(id: number, code: string | undefined): void {
    const old = this.codes[id];
    if (old !== undefined) {
      const rest = this.members(old).filter((member) => member !== id);
      if (rest.length > 0) this.byCode.set(old, rest);
      else this.byCode.delete(old);
    }
    const members = this.members(code),
      fits = code !== undefined && members.length < PARTY_SIZE_MAX;
    this.codes[id] = fits ? code : undefined;
    if (fits) this.byCode.set(code, [...members, id]);
  }
}
