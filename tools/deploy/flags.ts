/** What the operator asked for on the command line. */
import { statSync } from "node:fs";
import { parseArgs } from "node:util";
import { z } from "zod";

/** The steps that `--only` chooses from. */
export const PARTS = ["migrations", "config", "function", "arenas", "site", "moderator"] as const;

export const USAGE = `Usage: deno task deploy --project REF --site NAME --arenas NAME [OPTIONS]
       deno task deploy --check URL

Deploys Coil to Supabase and Fly.io, or updates it, and then plays it to see that it works.

  --project REF      The Supabase project's reference, as in REF.supabase.co
  --site NAME        The Fly app that serves the page, at NAME.fly.dev
  --arenas NAME      The Fly app that runs the arenas
  --dry-run          Prints every step, and takes none
  --moderator EMAIL  Makes that account a moderator, and first makes the account if need be
  --org SLUG         The Fly organization for new apps (default personal)
  --region CODE      The Fly region for the first machines (default cdg, which is Paris)
  --only STEP,...    Deploys only these: ${PARTS.join(", ")}
  --settings FILE    The mail settings and any domains (default supabase/.env)
  --secrets DIR      Where the secrets are kept (default .secrets)

  --check URL        Only plays the Coil at that address, as a guest that it then deletes`;

// The name becomes a label of a host name.
const AppName = z.string().regex(
  /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/,
  "must be up to 63 small letters, digits and inner dashes",
);

const isFile = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() === false;

const Flags = z.object({
  project: z.string().regex(/^[a-z]{20}$/, "must be the 20 small letters of REF.supabase.co"),
  site: AppName,
  arenas: AppName,
  dryRun: z.boolean().default(false),
  moderator: z.email("must be an email address").optional(),
  org: z.string().regex(/^\w[\w-]*$/, "must be a slug from `fly orgs list`").default("personal"),
  region: z.string().regex(/^[a-z]{3}$/, "must be a code from `fly platform regions`").optional(),
  only: z.string().transform((list) => list.split(","))
    .pipe(z.array(z.enum(PARTS, `must be among ${PARTS.join(", ")}`))).optional(),
  settings: z.string().refine(isFile, "must name a file that exists").default("supabase/.env"),
  secrets: z.string().nonempty("must name a folder").default(".secrets"),
}).refine(({ site, arenas }) => site !== arenas, {
  path: ["arenas"],
  error: "must differ from --site",
}).refine(({ only, moderator }) => !only || only.includes("moderator") === !!moderator, {
  path: ["only"],
  error: "must name moderator if --moderator is given, and only then",
});
export type Flags = z.infer<typeof Flags>;

const Check = z.strictObject({
  check: z.url({ protocol: /^https?$/, error: "must be an address such as https://NAME.fly.dev" }),
}, "--check takes no other option");

/** Null asks for help. Throws an error that says what is wrong and shows the usage. */
export function parseFlags(args: string[]): Flags | z.infer<typeof Check> | null {
  const text = { type: "string" } as const;
  try {
    const { values } = parseArgs({
      args,
      options: {
        project: text,
        site: text,
        arenas: text,
        moderator: text,
        org: text,
        region: text,
        only: text,
        settings: text,
        secrets: text,
        check: text,
        "dry-run": { type: "boolean" },
        help: { type: "boolean", short: "h" },
      },
    });
    if (values.help) return null;
    const { data, error } = "check" in values ? Check.safeParse(values) : Flags.safeParse(
      { ...values, dryRun: values["dry-run"] },
      { error: ({ input }) => input === undefined ? "is needed" : undefined },
    );
    if (data) return data;
    const faults = error.issues.map(({ path: [flag], message }) =>
      flag ? `--${String(flag)} ${message}` : message
    );
    throw new Error(faults.join("\n"));
  } catch (error) {
    throw new Error(`${(error as Error).message}\n\n${USAGE}`);
  }
}
