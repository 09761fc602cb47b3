/**
 * The steps of a deployment. Each part works with the older version of those that follow it, so a
 * run that stops halfway leaves a game that the next run can finish updating.
 */
import { join, resolve } from "node:path";
import { z } from "zod";
import { buildFunction } from "../function/build.ts";
import { readKeyring, writeKeyring } from "../secrets/folder.ts";
import { makeKeyring } from "../secrets/keyring.ts";
import { checkGame } from "./check/check.ts";
import { PARTS } from "./flags.ts";
import { makeModerator } from "./moderator.ts";
import type { Action, Step } from "./plan.ts";
import { preflight } from "./preflight.ts";
import type { Command, Programs } from "./programs.ts";
import type { Deployment } from "./settings.ts";

/** A new app's name takes a while to resolve, and a new arena to report. */
const SETTLING_MS = 60_000;

/** flyctl prints null for an account that has none. */
const Apps = z.array(z.object({ Name: z.string() })).nullable();
const Machines = z.array(z.object({ id: z.string(), state: z.string() }));

export function planDeployment(deployment: Deployment, programs: Programs): Step[] {
  const { project, site, arenas, org, region, only, moderator } = deployment;
  const { siteUrl, arenasUrl, apiUrl } = deployment;
  const dir = resolve(deployment.secrets), remote = `--remote=${project}`;

  const command = (line: Command, advice: string, inputFile?: string): Action => ({
    says: [...line, ...inputFile ? ["<", inputFile] : []].join(" "),
    run: () => programs.run(line, inputFile),
    advice,
  });

  function claimApp(name: string): Action {
    const list: Command = ["fly", "apps", "list", "--json"];
    const create: Command = ["fly", "apps", "create", name, "--org", org];
    return {
      says: `${create.join(" ")}, unless \`${list.join(" ")}\` has it`,
      async run() {
        const apps = await programs.readJson(list, Apps);
        if (!apps?.some(({ Name }) => Name === name)) await programs.run(create);
      },
      advice: "All of Fly's users share its names, so if this one is taken, choose another. " +
        "The organization, which --org names, needs a payment card.",
    };
  }

  // Fly would otherwise start a spare machine. Later deploys keep however many there are.
  const deployApp = (name: string, config: string): Action =>
    command(
      [
        "fly",
        ...["deploy", "--config", config, "--app", name, "--ha=false"],
        ...region ? ["--primary-region", region] : [],
        ...["--env", `COIL_API_URL=${apiUrl}`, "--env", `COIL_PUBLIC_URL=${arenasUrl}`],
      ],
      `If a machine did not start, \`fly logs --app ${name}\` says why. Fly's trial cannot run Coil.`,
    );

  // A deploy need not start a machine that was stopped, as the arenas are for a restore.
  const listArenas: Command = ["fly", "machine", "list", "--json", "--app", arenas];
  const startArenas: Action = {
    says: `fly machine start ID --app ${arenas}, for each that \`${
      listArenas.join(" ")
    }\` has as stopped`,
    async run() {
      for (const { id, state } of await programs.readJson(listArenas, Machines)) {
        if (state === "stopped") {
          await programs.run(["fly", "machine", "start", id, "--app", arenas]);
        }
      }
    },
    advice: `\`fly status --app ${arenas}\` shows the machines.`,
  };

  const bundle: Action = {
    says: "Bundle the API into one file",
    run: () => buildFunction(join(programs.workdir, "supabase/functions/api/index.js")),
    advice: "Run `deno install`, and then `deno task check` to find the fault.",
  };

  const steps: Step[] = [{
    name: "preflight",
    title: "Check the tools, logins, keys and settings",
    actions: [...preflight(deployment, programs), bundle],
  }, {
    name: "secrets",
    title: "Make the secrets",
    actions: [{
      says: `Keep the secrets in ${dir}, or make them if it has none`,
      run() {
        const stored = readKeyring(dir), keyring = stored ?? makeKeyring();
        writeKeyring(dir, keyring);
        programs.hide(...Object.values(keyring.secrets).flat());
        if (!stored) console.log("    They are new. Back them up: guests are lost without them.");
      },
      advice: "Name a folder that you can write to with --secrets.",
    }],
  }, {
    // Before Auth is told the site's address, or its mails could lead to a stranger's app.
    name: "apps",
    title: "Claim the names on Fly",
    actions: [claimApp(arenas), claimApp(site)],
  }, {
    name: "migrations",
    title: "Update the database",
    actions: [command(
      ["supabase", "db", "push", remote, "--yes"],
      "If the CLI cannot log in to the database, export SUPABASE_DB_PASSWORD. If the database has " +
        "migrations that this checkout lacks, update the checkout, or leave this step out with --only.",
    )],
  }, {
    name: "config",
    title: `Set Auth up for ${siteUrl}`,
    actions: [command(
      ["supabase", "config", "push", remote, "--yes"],
      `Correct what the CLI names above, in supabase/config.toml or ${deployment.settings}.`,
    )],
  }, {
    name: "function",
    title: "Deploy the API",
    actions: [
      command(
        ["supabase", "secrets", "set", "--env-file", join(dir, "supabase.env"), remote, "--yes"],
        "See that your role in the Supabase organization may change secrets.",
      ),
      command(
        ["supabase", "functions", "deploy", "api", "--use-api", remote, "--yes"],
        "See that your role in the Supabase organization may deploy functions.",
      ),
    ],
  }, {
    name: "arenas",
    title: "Deploy the arenas",
    actions: [
      // Staged secrets wait for the deploy, so that the arenas restart only once.
      command(
        ["fly", "secrets", "import", "--stage", "--app", arenas],
        `See that your Fly login or token may change ${arenas}.`,
        join(dir, "fly.env"),
      ),
      deployApp(arenas, "fly.toml"),
      startArenas,
    ],
  }, {
    name: "site",
    title: "Deploy the site",
    actions: [deployApp(site, "fly.site.toml")],
  }, {
    name: "moderator",
    title: "Make a moderator",
    actions: moderator ? makeModerator(moderator, deployment, programs) : [],
  }, {
    name: "check",
    title: `Play at ${siteUrl}`,
    actions: [{
      says: "Load the page, make a guest, play a few seconds, see the run stored, delete the guest",
      run: () =>
        checkGame(siteUrl, { patienceMs: SETTLING_MS, say: (line) => console.log(`    ${line}`) }),
    }],
  }];

  const leftOut = new Set<string>(only && PARTS.filter((part) => !only.includes(part)));
  return steps.filter(({ name, actions }) => actions.length > 0 && !leftOut.has(name));
}
