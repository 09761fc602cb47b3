/** The embedded database, from its opening until it is closed or it crashes. */
import { existsSync, readdirSync } from "node:fs";
import { access, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { App } from "@supabase/lite";
import { createPgliteConnection, type PGlite, type PgliteConnection } from "@supabase/lite/pglite";
import { syncPath, syncTree } from "../../arena/report/disk.ts";
import { type LiteOptions, openLite } from "./lite.ts";
import { PostgresModule } from "./postgres_module.ts";

export interface SessionOptions extends LiteOptions {
  /** Where the database is kept; in memory if left out. The caller locks it. */
  databaseDir?: string;
}

export interface Session {
  lite: App;
  database: PGlite;
  /** Call it after each task. Returns why Postgres has crashed, if it has. */
  tidy(): Error | null;
  close(): Promise<void>;
}

/** The top of the C stack inside PGlite's WebAssembly module. */
export function stackPointerOf(database: PGlite): WebAssembly.Global {
  return (database.Module as unknown as { ___stack_pointer: WebAssembly.Global }).___stack_pointer;
}

/** Without PG_VERSION, PGlite would treat the folder as empty and overwrite it. */
export function refuseIfDamaged(databaseDir: string): void {
  const path = join(databaseDir, "PG_VERSION");
  if (existsSync(path) || !existsSync(databaseDir) || readdirSync(databaseDir).length === 0) return;
  throw new Error(
    `The database is damaged: ${path} is missing. Restore that file, or the folder, from a backup.`,
  );
}

export async function openSession(options: SessionOptions): Promise<Session> {
  const { databaseDir } = options;
  // PGlite would make an empty database in place of one that has gone.
  if (databaseDir) {
    await access(databaseDir);
    refuseIfDamaged(databaseDir);
  }
  const { connection, postgres, close } = await startPostgres(databaseDir);
  const database = connection.driver;
  try {
    // Postgres syncs only what it writes, and the folder may just have been copied here.
    if (databaseDir) await syncTree(databaseDir);
    const lite = await openLite(connection, database, options);
    await connection.clearSchemaCache();
    const stackPointer = stackPointerOf(database), atRest = stackPointer.value;
    // PGlite 0.4.5 leaves an SQL error by faking an exit. That sets the exit code of our process,
    // and leaks some 700 bytes of stack: 12,500 refusals would overflow it into Postgres's memory.
    const tidy = () => {
      stackPointer.value = atRest;
      Deno.exitCode = 0;
      return postgres.crash;
    };
    return { lite, database, tidy, close };
  } catch (error) {
    await close();
    throw postgres.crash ?? error;
  }
}

async function startPostgres(
  dir?: string,
): Promise<{ connection: PgliteConnection; postgres: PostgresModule; close(): Promise<void> }> {
  const postgres = new PostgresModule();
  const connection = await createPgliteConnection({ url: dir, pgliteOptions: postgres.options });
  await connection.driver.waitReady.catch((error) => {
    postgres.abandon();
    throw postgres.explain(error);
  });
  const close = async () => postgres.crash ? postgres.abandon() : await connection.close();
  return { connection, postgres, close };
}

/** Builds a new database beside its place, so that a crash never leaves half of one there. */
export async function createIfMissing(databaseDir: string): Promise<void> {
  if (existsSync(databaseDir)) return;
  const draftDir = `${databaseDir}.new`;
  const removeDraft = () => rm(draftDir, { recursive: true, force: true });
  await removeDraft();
  try {
    await (await startPostgres(draftDir)).close();
    await syncTree(draftDir);
    await rename(draftDir, databaseDir);
    syncPath(dirname(databaseDir));
  } finally {
    await removeDraft();
  }
}
