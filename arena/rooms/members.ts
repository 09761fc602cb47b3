import type { Writer } from "../../protocol/wire/bytes.ts";
import { type Member, MEMBERS_MAX, writeMember } from "../../protocol/wire/room.ts";
import type { SavedMember } from "./saved.ts";

export interface Row extends Member {
  /** Empty in a row that has been erased. */
  player: string;
  /** The table's version at this row's last change. */
  version: number;
}

const ERASED = { player: "", nickname: "", skin: 0, wins: 0, id: undefined, away: false };

/** A private room's table of wins: everyone who has a seat there, and those who have had one. */
export class Members {
  /** In the order of their first coming, until there have been MEMBERS_MAX. */
  readonly rows: Row[];
  /** Counts changes, so that each viewer is sent only the rows that it lacks. */
  version = 1;

  constructor(saved: SavedMember[] = []) {
    this.rows = saved.map((member, row) => ({ ...member, row, away: true, version: 1 }));
  }

  save(): SavedMember[] {
    return this.rows.map(({ row: _row, away: _away, version: _version, ...kept }) => kept);
  }

  of(player: string | undefined): Row | undefined {
    return this.rows.find((row) => row.player === player);
  }

  /** Notes that a player has taken a seat. They keep any wins from before. */
  seat(player: string, id: number, nickname: string, skin: number): void {
    this.change(this.of(player) ?? this.freeRow(), { player, id, nickname, skin, away: false });
  }

  erase(row: Row): void {
    this.change(row, ERASED);
  }

  change(row: Row, changes: Partial<Row>): void {
    Object.assign(row, changes).version = ++this.version;
  }

  write(out: Writer, sinceVersion: number): void {
    for (const row of this.rows) if (row.version > sinceVersion) writeMember(out, row);
  }

  /** A full table forgets whoever has the fewest wins among those who have left. */
  private freeRow(): Row {
    const { rows } = this;
    if (rows.length < MEMBERS_MAX) {
      rows.push({ ...ERASED, row: rows.length, version: 0 });
      return rows.at(-1)!;
    }
    const gone = rows.filter(({ id }) => id === undefined);
    const row = this.of(ERASED.player) ?? gone.reduce((a, b) => b.wins < a.wins ? b : a);
    this.erase(row);
    return row;
  }
}
