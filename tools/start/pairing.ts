/**
 * A data folder and a database belong together: the folder's secrets sign the tokens of that
 * database's guests, and its outboxes hold their runs. Any other database would know none of them.
 */
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { PGlite } from "@supabase/lite/pglite";
import { z } from "zod";
import { writePrivate } from "../../arena/report/disk.ts";
import { listSecrets } from "../../protocol/http/secrets.ts";
import { refuseIfDamaged } from "../../supabase/local/session.ts";
import type { Flags } from "./flags.ts";
import { outboxesAfter } from "./fleet.ts";
import { findSecrets, type FoundSecrets, type Secrets } from "./secrets.ts";
import { hasPlayers, hasTable, knowsOutboxes } from "./traces.ts";

/** The folder's half. `server` is a host and a name, or null if embedded. */
const Note = z.object({ id: z.uuid(), server: z.string().nullable() });
type Note = z.infer<typeof Note>;

/** The database's half. */
interface Stamp {
  id: string;
  secret_digest: string;
}

/** Its constructor and `inspect` throw to refuse a start. Hold the folder's lock first. */
export class Pairing {
  /** Where the embedded database is, or would be. */
  readonly databaseDir: string;
  readonly #dataDir: string;
  readonly #notePath: string;
  readonly #server: string | null;
  readonly #found: FoundSecrets;
  readonly #note: Note | null;
  readonly #outboxes: string[];
  /** True if the folder has had a database, other than an embedded one that is to be used now. */
  readonly #wasUsed: boolean;
  /** True once there is nothing left to check. */
  #isAgreed: boolean;

  constructor({ dataDir, databaseUrl, adopt }: Pick<Flags, "dataDir" | "databaseUrl" | "adopt">) {
    const url = databaseUrl === undefined ? null : new URL(databaseUrl);
    this.databaseDir = join(dataDir, "database");
    this.#dataDir = dataDir;
    this.#notePath = join(dataDir, "database.json");
    this.#server = url && url.host + url.pathname;
    if (!url) refuseIfDamaged(this.databaseDir);
    this.#found = findSecrets(dataDir);
    this.#note = adopt ? null : readNote(this.#notePath);
    this.#outboxes = outboxesAfter(0, dataDir).filter((dir) => existsSync(join(dir, "home")));
    const hasEmbedded = existsSync(join(this.databaseDir, "PG_VERSION"));
    this.#wasUsed = this.#note !== null || this.#outboxes.length > 0 || (hasEmbedded && !!url);
    this.#isAgreed = adopt;
    if (!adopt) this.#checkFolder(hasEmbedded);
    // The embedded database must never be there without them.
    if (!url) this.#found.save();
  }

  get secrets(): Secrets {
    return this.#found.secrets;
  }

  /** Only reads the database, which may be empty or of an earlier release. */
  readonly inspect = async (database: PGlite): Promise<void> => {
    if (this.#isAgreed) return;
    const stamp = await readStamp(database);
    if (stamp) {
      const hasSecret = this.#digests().includes(stamp.secret_digest);
      const isAnother = this.#note ? stamp.id !== this.#note.id : this.#wasUsed && !hasSecret;
      if (isAnother) throw this.#wrongDatabase();
      if (!hasSecret) throw this.#wrongSecrets();
    } else if (this.#wasUsed) {
      // Once a folder is paired, only a dump that is restored in the same place may lack the stamp.
      if (this.#note && this.#note.server !== this.#server) throw this.#wrongDatabase();
      if (!await knowsOutboxes(database, this.#outboxes)) throw this.#wrongDatabase();
    } else if (this.#found.areNew && await hasPlayers(database)) throw this.#wrongSecrets();
    this.#isAgreed = true;
  };

  /**
   * Writes both halves, once the database is migrated. A start may end between any two steps.
   * Resolves to what to tell the user, if the pair is new.
   */
  readonly seal = async (database: PGlite): Promise<string | null> => {
    this.#found.save();
    const stamp = await readStamp(database), [digest] = this.#digests();
    const id = stamp?.id ?? this.#note?.id ?? crypto.randomUUID();
    if (stamp?.secret_digest !== digest) {
      await database.query(
        "insert into public.pairing values ($1, $2) on conflict (id) do update set secret_digest = $2",
        [id, digest],
      );
    }
    if (this.#note?.id !== id || this.#note.server !== this.#server) {
      writePrivate(this.#notePath, JSON.stringify({ id, server: this.#server }, null, 2) + "\n");
    }
    if (this.#note?.id === id) return null;
    const partner = this.#server ? `the database at ${this.#server}` : "its embedded database";
    return `The data folder is now paired with ${partner}.`;
  };

  #checkFolder(hasEmbedded: boolean): void {
    if (this.#found.areNew && (this.#wasUsed || hasEmbedded)) throw this.#wrongSecrets();
    if (this.#server !== null) return;
    if (this.#note?.server) throw this.#wrongDatabase("No --database was given.");
    if (this.#wasUsed && !hasEmbedded) {
      throw this.#wrongDatabase(
        `No --database was given, and ${this.databaseDir} has no database.`,
      );
    }
  }

  #wrongDatabase(cause = "It is another database, or it has been emptied."): Error {
    const [owner, wayBack] = this.#describeOwner();
    return new Error(
      `${cause} The data folder ${this.#dataDir} belongs to ${owner}.\n${wayBack} ` +
        "For a separate game, choose another folder with --data. To go on without that database, " +
        "start once with --adopt: its guests, and their runs that wait in the outbox, are then lost.",
    );
  }

  /** Which database the folder belongs to, and how to get back to it. */
  #describeOwner(): [string, string] {
    if (!this.#note) {
      return [
        "the database that it was last used with",
        "Use the same --database as then, if any.",
      ];
    }
    const { server } = this.#note;
    if (server) return [`the database that was last at ${server}`, "Give its URL as --database."];
    const wayBack = this.#server ? "Start without --database." : `Restore ${this.databaseDir}.`;
    return ["its embedded database", wayBack];
  }

  #wrongSecrets(): Error {
    const { path, areNew } = this.#found;
    const fault = areNew ? `${path} is missing` : `${path} holds others`;
    return new Error(
      `The tokens of the database's guests need the secrets that they were made with, but ${fault}.\n` +
        "Restore that file, or name the database's own data folder with --data. To go on without " +
        "those secrets, start once with --adopt: accounts are kept, and every guest starts afresh.",
    );
  }

  /** Of the secret that signs tokens, and then of any older ones that are still accepted. */
  #digests(): string[] {
    return listSecrets(this.secrets.COIL_GUEST_SECRET)
      .map((secret) => createHash("sha256").update(secret).digest("hex"));
  }
}

function readNote(path: string): Note | null {
  if (!existsSync(path)) return null;
  try {
    return Note.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    throw new Error(
      `Cannot read ${path}. Restore it. Or delete it, and start with the same --database as last time, if any.`,
    );
  }
}

async function readStamp(database: PGlite): Promise<Stamp | undefined> {
  if (!await hasTable(database, "public.pairing")) return;
  return (await database.query<Stamp>("select * from public.pairing")).rows[0];
}
