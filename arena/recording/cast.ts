import { CAST_MAX } from "../../protocol/recording/format.ts";
import { encodeText } from "../../protocol/wire/bytes.ts";

const DIGITS = Array.from({ length: CAST_MAX }, (_, number) => encodeText(`${number}`));
const NAMELESS = encodeText("");

/** The people in one recording, numbered in order of appearance, so that its bytes name nobody. */
export class Cast {
  private readonly numbers = new Map<string, number>();

  constructor(players: string[]) {
    for (const player of players) this.aliasOf(player);
  }

  get players(): string[] {
    return [...this.numbers.keys()];
  }

  /** What stands in a player's profile for their name. */
  aliasOf(player: string): Uint8Array {
    const { numbers } = this;
    if (!numbers.has(player) && numbers.size < CAST_MAX) numbers.set(player, numbers.size);
    return DIGITS[numbers.get(player) ?? -1] ?? NAMELESS;
  }
}
