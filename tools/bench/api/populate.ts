// Fills a database in bulk with players, and with names that wait for a moderator.
import type { PGlite } from "@supabase/lite/pglite";
import { generateName } from "../../../api/guests/names.ts";
import { compileDossier } from "../../../api/moderation/dossier.ts";

const BATCH_NAMES = 10_000;
/** One name in this many is held, and as many are reported. */
const DOUBTFUL_EVERY = 50;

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

/**
 * Gives up to `count` players a name that waits. Claiming each would take minutes, so every batch
 * has the same names, written in bulk and then vacuumed, as autovacuum would have done meanwhile.
 */
export async function fillQueue(database: PGlite, count: number): Promise<number> {
  const { rows: players } = await database.query<{ id: string }>(
    "select id from players where chosen_name is null and folded_into is null limit $1",
    [count],
  );
  const dossiers = Array.from(
    { length: Math.min(count, BATCH_NAMES) },
    () => compileDossier(generateName(Math.random)),
  )
    .filter((dossier) => typeof dossier !== "string");
  for (let from = 0; from < players.length; from += BATCH_NAMES) {
    const names = players.slice(from, from + BATCH_NAMES).map(({ id }, at) => {
      const { nickname: name, readings, letters, stem, script } = dossiers[at % dossiers.length];
      const status = at % DOUBTFUL_EVERY === 0 ? "held" : "live";
      const reporters = at % DOUBTFUL_EVERY === 1 ? 1 + at % 7 : 0;
      return { player: id, name, readings, letters, stem, script, status, reporters };
    });
    await database.query(
      `insert into nicknames
        (player, name, readings, letters, stem, script, status, reporters, chosen_at)
      select player, name, readings, letters, stem, script, status, reporters, now()
      from jsonb_populate_recordset(null::nicknames, $1::text::jsonb)`,
      [JSON.stringify(names)],
    );
  }
  await database.exec("vacuum analyze nicknames");
  const { rows } = await database.query<{ count: number }>("select count(tier) from nicknames");
  return rows[0].count;
}
