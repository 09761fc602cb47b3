/** A deployment's addresses and mail settings, from the flags and the operator's file. */
import { existsSync, readFileSync } from "node:fs";
import { z } from "zod";
import type { Flags } from "./flags.ts";

// The CLI takes a value of either form for a reference to another, and would not push it.
const Literal = z.string().refine(
  (value) => !/^env\(.*\)$|^encrypted:/.test(value),
  "cannot be of the form env(...) or encrypted:..., which the Supabase CLI keeps for itself",
);

const Mail = z.object({
  COIL_SMTP_HOST: z.hostname({
    error: ({ input }) => input ? "must be a host's name, with no port" : undefined,
  }),
  COIL_SMTP_USER: Literal,
  COIL_SMTP_PASSWORD: Literal,
  COIL_MAIL_FROM: z.email({
    error: ({ input }) => input ? "must be a bare email address" : undefined,
  }),
});

const address = (protocol: RegExp, example: string) =>
  z.url({ protocol, error: `must be an address such as ${example}` })
    .transform((url) => new URL(url).origin).optional();

const Addresses = z.object({
  COIL_SITE_URL: address(/^https?$/, "https://coil.example"),
  COIL_PUBLIC_URL: address(/^wss?$/, "wss://arenas.coil.example/"),
  COIL_API_URL: address(/^https?$/, "https://api.coil.example/functions/v1/api"),
});

const NAMES = Object.keys({ ...Mail.shape, ...Addresses.shape });

type Values = Record<string, string | undefined>;

export interface Deployment extends Flags {
  siteUrl: string;
  arenasUrl: string;
  supabaseUrl: string;
  apiUrl: string;
  /** As given. `checkMail` says whether they will do. */
  mail: Values;
}

/**
 * A value is the rest of its line as it stands, less one pair of quotes around it. Dotenv parsers
 * give `$`, `#` and `\` meanings, and so change passwords.
 */
export function parseSettings(text: string, file: string): Record<string, string> {
  const entries = text.split(/\r?\n/).flatMap((line, index) => {
    if (/^\s*(#|$)/.test(line)) return [];
    const [, name, value] = /^\s*(?:export\s+)?(\w+)\s*=(.*)$/s.exec(line) ?? [];
    if (!name) throw new Error(`Cannot read line ${index + 1} of ${file}: expected NAME=VALUE`);
    return [[name, value.trim().replace(/^(["'])(.*)\1$/s, "$2")]];
  });
  return Object.fromEntries(entries);
}

/**
 * The mail settings may also come from `env`, which wins. The addresses may not, since a shell may
 * hold another deployment's for `deno task moderator`.
 */
export function readDeployment(flags: Flags, env: Values): Deployment {
  const { settings: file, project, site, arenas } = flags;
  const written = existsSync(file) ? parseSettings(readFileSync(file, "utf8"), file) : {};
  const given = Object.fromEntries(Object.entries(written).filter(([, value]) => value));
  const unknown = Object.keys(given).find((name) => /^COIL_/i.test(name) && !NAMES.includes(name));
  if (unknown) throw new Error(`${file} sets ${unknown}, which is none of ${NAMES.join(", ")}.`);
  const addresses = read(Addresses, given, file);
  const supabaseUrl = addresses.COIL_API_URL ?? `https://${project}.supabase.co`;
  const mail = Object.keys(Mail.shape).map((name) => [name, env[name] || given[name]]);
  return {
    ...flags,
    siteUrl: addresses.COIL_SITE_URL ?? `https://${site}.fly.dev`,
    arenasUrl: `${addresses.COIL_PUBLIC_URL ?? `wss://${arenas}.fly.dev`}/`,
    supabaseUrl,
    apiUrl: `${supabaseUrl}/functions/v1/api`,
    mail: Object.fromEntries(mail.filter(([, value]) => value)),
  };
}

export function checkMail({ mail, settings }: Deployment): void {
  read(Mail, mail, settings);
}

/** Throws an error that names each missing or bad setting, but never its value. */
function read<Result>(schema: z.ZodType<Result>, values: Values, file: string): Result {
  const { data, error } = schema.safeParse(values, { error: () => "is not set" });
  if (!error) return data;
  const faults = error.issues.map(({ path, message }) => `\n  ${path.join(".")} ${message}`);
  throw new Error(`Cannot use the settings in ${file}:${faults.join("")}`);
}
