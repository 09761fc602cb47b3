import { join } from "node:path";
import { parseArgs } from "node:util";
import { readKeyring, writeKeyring } from "./folder.ts";
import { dropOldGuests, type Keyring, makeKeyring, rotate } from "./keyring.ts";

const USAGE = `Usage: deno task secrets [rotate | drop-old-guests] [--dir DIR]

With no command, makes a deployment's secrets, unless they exist.

  rotate           Takes the next of the three steps that replace every secret
  drop-old-guests  Drops the old guest secrets, and so the guests whose tokens they signed
  --dir DIR        Where the secrets are kept (default ./.secrets)`;

const CHANGES = new Map([["rotate", rotate], ["drop-old-guests", dropOldGuests]]);

const STATES: Record<Keyring["stage"], string> = {
  settled: "No rotation is under way.",
  added: "Step 1 of 3: the new secrets are accepted. Rotate again once both platforms have them.",
  promoted: "Step 2 of 3: the new secrets sign. Rotate again once both platforms have them.",
};

/** Returns what to tell the operator, which never includes a secret. */
export function runCommand(args: string[]): string {
  const { values: { dir, help }, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      dir: { type: "string", default: ".secrets" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (help) return USAGE;
  const verb = positionals.join(" "), change = CHANGES.get(verb);
  if (verb && !change) throw new Error(`There is no command ${JSON.stringify(verb)}.\n\n${USAGE}`);

  const stored = readKeyring(dir);
  if (change && !stored) throw new Error(`There are no secrets in ${dir}. Restore that folder.`);
  const keyring = stored ? change?.(stored) ?? stored : makeKeyring();
  writeKeyring(dir, keyring);
  return `The secrets are in ${dir}. Back it up: guests are lost without it.
${STATES[keyring.stage]}

\`deno task deploy\` gives them to the platforms. To do that by hand:
  supabase secrets set --env-file ${join(dir, "supabase.env")}
  fly secrets import --app ARENAS < ${join(dir, "fly.env")}`;
}
