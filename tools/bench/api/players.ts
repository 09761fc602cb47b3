import type { PGlite } from "@supabase/lite/pglite";
import { generateName } from "../../../api/guests/names.ts";

/** Adds players up to `count`, and returns them all. */
export async function populate(database: PGlite, count: number): Promise<string[]> {
  const everyone = async (): Promise<string[]> =>
    (await database.query<{ id: string }>("select id from players")).rows.map(({ id }) => id);
  const length = count - (await everyone()).length;
  await database.query(
    `insert into players (generated_name, nickname, skin)
    select name, name, 0 from unnest($1::text[]) as name`,
    [Array.from({ length }, () => generateName(Math.random))],
  );
  await database.exec("analyze players");
  return everyone();
}
