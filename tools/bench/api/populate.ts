// Fills a database in bulk with players, and with names that wait for a moderator.
import type { PGlite } from "@supabase/lite/pglite";
import { generateName } from "../../../api/guests/names.ts";
import { compileDossier } from "../../../api/moderation/dossier.ts";

const BATCH_NAMES = 10_000;
/** One name in this many is held, and as many are reported. */
const DOUBTFUL_EVERY = 50;
/** The lists get one term for this many players, but leave some of their 2,000 places free. */
const PLAYERS_PER_TERM = 60, TERMS_MAX = 1_700;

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
 * Gives every player who has no name one that waits. Claiming each would take minutes, so every
 * batch has the same names, written in bulk and then vacuumed, as autovacuum would have done.
 */
export async function fillQueue(database: PGlite): Promise<void> {
  const { rows: players } = await database.query<{ id: string }>(
    `select id from players p
    where folded_into is null and not exists (select from nicknames where player = p.id)`,
  );
  const dossiers = Array.from(
    { length: Math.min(players.length, BATCH_NAMES) },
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
}

/** Lists terms that no name has, in proportion to the number of players. */
export async function fillLists(database: PGlite, players: number): Promise<void> {
  await database.query(
    `insert into list_entries (list, term, match, added_by)
    select 'block', left(md5(n::text), 8), 'word', 'moderator@example.com'
    from generate_series(1, $1::integer) as n on conflict do nothing`,
    [Math.min(Math.ceil(players / PLAYERS_PER_TERM), TERMS_MAX)],
  );
}
