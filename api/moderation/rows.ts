import type { NameRow } from "../../protocol/http/moderation.ts";
import { describeSpelling, type Spelling } from "./characters.ts";

/** A row as the database gives it. */
export type StoredRow = Omit<NameRow, keyof Spelling>;

export function completeRow(row: StoredRow): NameRow {
  return { ...row, ...describeSpelling(row.nickname) };
}
