/** What must be true before anything is changed. */
import { z } from "zod";
import { readKeyring } from "../secrets/folder.ts";
import { knowsGuestDigest } from "../secrets/keyring.ts";
import { request } from "./check/http.ts";
import type { Action } from "./plan.ts";
import type { Command, Programs } from "./programs.ts";
import { checkMail, type Deployment } from "./settings.ts";

/** The one that the tests run. */
const SUPABASE_VERSION_MIN = "3.5.0";

export const JSON_OUTPUT = "--output-format=json";

export const ApiKeys = z.object({
  keys: z.array(z.object({
    name: z.string(),
    type: z.string().nullish(),
    api_key: z.string().nullish(),
  })),
}).transform(({ keys }) => {
  const find = (kind: string) => keys.find(({ name, type }) => name === "default" && type === kind);
  return { publishable: find("publishable"), secret: find("secret") };
});

const Projects = z.object({ projects: z.array(z.object({ ref: z.string(), status: z.string() })) });
/** Supabase shows a digest in place of each value. */
const Secrets = z.object({ secrets: z.array(z.object({ name: z.string(), value: z.string() })) });
const SigningKeys = z.object({ keys: z.array(z.unknown()).nonempty() });

export function preflight(deployment: Deployment, programs: Programs): Action[] {
  const { project, settings, secrets: dir, supabaseUrl } = deployment;
  const remote = `--remote=${project}`, keysUrl = `${supabaseUrl}/auth/v1/.well-known/jwks.json`;

  const ask = (command: Command, advice: string, judge: (command: Command) => unknown): Action => ({
    says: command.join(" "),
    run: () => judge(command),
    advice,
  });

  return [
    {
      says: `Check the mail settings in ${settings}`,
      run: () => checkMail(deployment),
      advice: "Write each on a line of its own, as NAME=VALUE. See docs/deploying.md.",
    },
    ask(
      ["supabase", "--version"],
      `Put the Supabase CLI, ${SUPABASE_VERSION_MIN} or later, on the PATH.`,
      async (command) => {
        const version = /\d+\.\d+\.\d+/.exec(await programs.read(command))?.[0] ?? "0";
        if (version.localeCompare(SUPABASE_VERSION_MIN, "en", { numeric: true }) < 0) {
          throw new Error(`The Supabase CLI's version is ${version}.`);
        }
      },
    ),
    ask(
      ["fly", "auth", "whoami"],
      "Put flyctl on the PATH as fly, and run `fly auth login` or set FLY_API_TOKEN.",
      (command) => programs.read(command),
    ),
    ask(
      ["supabase", "projects", "list", JSON_OUTPUT],
      "Run `supabase login` or set SUPABASE_ACCESS_TOKEN, and see in Supabase's dashboard that the project is running.",
      async (command) => {
        const { projects } = await programs.readJson(command, Projects);
        const status = projects.find(({ ref }) => ref === project)?.status;
        if (!status) throw new Error(`This login has no project ${project}.`);
        if (!status.startsWith("ACTIVE")) throw new Error(`The project is ${status}.`);
      },
    ),
    ask(
      ["supabase", "projects", "api-keys", remote, JSON_OUTPUT],
      'Under API Keys in the project\'s settings, make a publishable and a secret key named "default".',
      async (command) => {
        for (const [kind, key] of Object.entries(await programs.readJson(command, ApiKeys))) {
          if (!key) throw new Error(`The project has no ${kind} key named "default".`);
        }
      },
    ),
    {
      says: `Look for a public key at ${keysUrl}`,
      async run() {
        const { status, json } = await request(keysUrl);
        if (!SigningKeys.safeParse(json).success) {
          throw new Error(`Auth answered ${status}, with no public key to check its tokens with.`);
        }
      },
      advice: "Under JWT Keys in the project's settings, rotate to an asymmetric signing key.",
    },
    ask(
      ["supabase", "secrets", "list", remote, JSON_OUTPUT],
      `See that ${dir} is this project's, and that your role in Supabase may list its secrets.`,
      async (command) => {
        const keyring = readKeyring(dir), { secrets } = await programs.readJson(command, Secrets);
        const digest = secrets.find(({ name }) => name === "COIL_GUEST_SECRET")?.value;
        if (digest && !(keyring && knowsGuestDigest(keyring, digest))) {
          // This is not the action's advice, which would also follow a passing failure of the CLI.
          throw new Error(
            `The project has secrets that are not in ${dir}. To replace them would lose every guest.\n` +
              "Restore the latest copy of the secrets, or name its folder with --secrets. If it is lost " +
              `for good, \`supabase secrets unset COIL_GUEST_SECRET ${remote}\` lets every guest start afresh.`,
          );
        }
      },
    ),
  ];
}
