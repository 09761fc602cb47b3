import { resolve } from "node:path";
import { parseArgs } from "node:util";

const ARENAS_MAX = 64;

export const USAGE =
  `Usage: deno task start [--port N] [--host H] [--data DIR] [--arenas N] [--database URL]
                       [--adopt] [--confirm-email] [--demo]

  --port N         Port of the game and its API; 0 picks a free one (default 8000)
  --host H         Address to listen on; 0.0.0.0 lets other devices in (default 127.0.0.1)
  --data DIR       Folder for the database, secrets and outboxes (default ./.coil)
  --arenas N       How many arena processes to run, up to ${ARENAS_MAX} (default 1)
  --database URL   Use this PostgreSQL database, as a superuser, instead of the embedded one
  --adopt          Pair the data folder with this database, though they do not belong together
  --confirm-email  Make a new account open a link first, which is printed here
  --demo           Use a throwaway database with sample runs, names to review and a moderator`;

export interface Flags {
  port: number;
  host: string;
  dataDir: string;
  arenas: number;
  databaseUrl?: string;
  adopt: boolean;
  confirmEmail: boolean;
  demo: boolean;
  help: boolean;
}

/** Throws an error that says what is wrong and shows the usage. */
export function parseFlags(args: string[]): Flags {
  try {
    const { values } = parseArgs({
      args,
      options: {
        port: { type: "string", default: "8000" },
        host: { type: "string", default: "127.0.0.1" },
        data: { type: "string", default: ".coil" },
        arenas: { type: "string", default: "1" },
        database: { type: "string" },
        adopt: { type: "boolean", default: false },
        "confirm-email": { type: "boolean", default: false },
        demo: { type: "boolean", default: false },
        help: { type: "boolean", short: "h", default: false },
      },
    });
    const { port, host, data, arenas, database, adopt, demo, help } = values;
    const confirmEmail = values["confirm-email"];
    if (!/^\d+$/.test(port) || Number(port) > 65535) {
      throw new Error(`--port must be a number from 0 to 65535, not ${JSON.stringify(port)}`);
    }
    if (!/^[\w.:-]+$/.test(host) || !URL.canParse(originOf(host, 1))) {
      throw new Error(`--host must be an IP address or a host name, not ${JSON.stringify(host)}`);
    }
    if (data === "") throw new Error("--data must name a folder");
    if (!/^[1-9]\d*$/.test(arenas) || Number(arenas) > ARENAS_MAX) {
      throw new Error(`--arenas must be from 1 to ${ARENAS_MAX}, not ${JSON.stringify(arenas)}`);
    }
    if (database !== undefined) {
      // The value is not quoted, as it may hold a password.
      if (!/^postgres(ql)?:\/\//.test(database) || !URL.canParse(database)) {
        throw new Error("--database must be a URL such as postgres://USER:PASSWORD@HOST:5432/NAME");
      }
      if (demo) throw new Error("--demo has a throwaway database, so it cannot take --database");
    }
    if (demo && confirmEmail) {
      throw new Error("--demo signs its moderator up, so it cannot take --confirm-email");
    }
    return {
      port: Number(port),
      host,
      dataDir: resolve(data),
      arenas: Number(arenas),
      databaseUrl: database,
      adopt,
      confirmEmail,
      demo,
      help,
    };
  } catch (error) {
    throw new Error(`${(error as Error).message}\n\n${USAGE}`);
  }
}

export function originOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}
