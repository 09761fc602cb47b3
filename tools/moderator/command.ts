/** What the operator asked for, and of which API. */
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type { RoleRequest } from "../../protocol/http/moderation.ts";
import { findOrigin } from "../start/data_folder.ts";
import { loadSecrets } from "../start/secrets.ts";

export const USAGE = `Usage: deno task moderator add|remove EMAIL [--data DIR]

  --data DIR  The data folder of a Coil that is running on this machine (default ./.coil)

For a deployed project, set COIL_API_URL and COIL_OPERATOR_SECRET instead.`;

export interface Command extends RoleRequest {
  dataDir?: string;
}

export interface Target {
  apiUrl: string;
  secret: string;
}

/** Null asks for help. Throws an error that says what is wrong and shows the usage. */
export function parseCommand(args: string[]): Command | null {
  try {
    const { values: { data, help }, positionals: [verb, email, ...rest] } = parseArgs({
      args,
      allowPositionals: true,
      options: { data: { type: "string" }, help: { type: "boolean", short: "h" } },
    });
    if (help) return null;
    if (!["add", "remove"].includes(verb) || !email || rest.length > 0) {
      throw new Error("Expected add or remove, and then one email address");
    }
    return { email, moderator: verb === "add", dataDir: data };
  } catch (error) {
    throw new Error(`${(error as Error).message}\n\n${USAGE}`);
  }
}

/** `--data` wins over the settings, and they over the default folder. */
export function findTarget({ dataDir }: Command, env: Record<string, string>): Target {
  const { COIL_API_URL: apiUrl, COIL_OPERATOR_SECRET: secret } = env;
  if (apiUrl && dataDir === undefined) {
    if (!/^https?:$/.test(URL.parse(apiUrl)?.protocol ?? "")) {
      throw new Error("COIL_API_URL must be an address such as https://HOST/functions/v1/api");
    }
    if (!secret) throw new Error("COIL_API_URL is set, so COIL_OPERATOR_SECRET must be too");
    return { apiUrl: apiUrl.replace(/\/+$/, ""), secret };
  }
  const dir = resolve(dataDir ?? ".coil"), origin = findOrigin(dir);
  if (!origin) {
    throw new Error(
      `No Coil is running with the data in ${dir}. Run deno task start, name another folder ` +
        "with --data, or set COIL_API_URL and COIL_OPERATOR_SECRET for a deployed project.",
    );
  }
  return { apiUrl: `${origin}/functions/v1/api`, secret: loadSecrets(dir).COIL_OPERATOR_SECRET };
}
