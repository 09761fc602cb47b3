// `deno task deploy` with the real Supabase CLI, against stand-ins that run what it deploys.
import assert from "node:assert/strict";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { tempDir } from "../../arena/report/testing/temp_dir.ts";
import { runCommand } from "../secrets/command.ts";
import { readKeyring } from "../secrets/folder.ts";
import { openFly } from "./testing/fly.ts";
import { ROOT, run, start } from "./testing/programs.ts";
import { openProject, PROJECT, SECRET_KEY, setUpCli } from "./testing/supabase.ts";

const DEPLOY = [Deno.execPath(), "run", "-A", "tools/deploy/main.ts"];
const NAMES = ["--project", PROJECT, "--site", "snakes", "--arenas", "snakes-arenas"];
const PASSWORD = "Ab$XY9#z \\n'${HOME}";

const stepsIn = (output) => [...output.matchAll(/^\[\d+\/\d+\] (\w+):/gm)].map(([, name]) => name);

Deno.test("--dry-run prints every step, with no program, network or right to write", async () => {
  using dir = tempDir();
  const settings = join(dir.path, "settings");
  writeFileSync(settings, `COIL_SMTP_PASSWORD=${PASSWORD}`);
  const output = await run([
    ...[Deno.execPath(), "run", "--allow-read", "--allow-env", "--allow-sys", DEPLOY.at(-1)],
    ...[...NAMES, "--settings", settings, "--moderator", "ada@coil.example", "--dry-run"],
  ]);
  assert.deepEqual(stepsIn(output), [
    ...["preflight", "secrets", "apps", "migrations", "config", "function", "arenas", "site"],
    ...["moderator", "check"],
  ]);
  const addresses = `--env COIL_API_URL=https://${PROJECT}.supabase.co/functions/v1/api ` +
    "--env COIL_PUBLIC_URL=wss://snakes-arenas.fly.dev/";
  assert.ok(output.includes(`--config fly.site.toml --app snakes --ha=false ${addresses}\n`));
  assert.ok(!output.includes(PASSWORD));
});

Deno.test("deploy", async (t) => {
  using dir = tempDir();
  const [bin, secrets, settings] = ["bin", "secrets", "settings"].map((n) => join(dir.path, n));
  mkdirSync(bin);
  await using project = await openProject(dir.path), fly = await openFly(dir.path, bin);
  const { cli, env } = await setUpCli(dir.path, project.origin);
  // The CLI looks for a project's database on port 5432, so `db push` alone is told where it is.
  writeFileSync(
    join(bin, "supabase"),
    `#!/bin/sh
    if [ "$1 $2 $3" = "db push --remote=${PROJECT}" ]; then
      shift 3
      set -- db push "--remote=${project.databaseUrl}" "$@"
    fi
    exec "${cli}" "$@"`,
    { mode: 0o755 },
  );

  const writeSettings = (changes) =>
    writeFileSync(
      settings,
      Object.entries({
        COIL_SMTP_HOST: "smtp.example",
        COIL_SMTP_USER: "007",
        COIL_SMTP_PASSWORD: PASSWORD,
        COIL_MAIL_FROM: "coil@coil.example",
        COIL_SITE_URL: fly.siteUrl,
        COIL_PUBLIC_URL: fly.arenasUrl,
        COIL_API_URL: `${project.origin}/functions/v1/api`,
        ...changes,
      }).map(([name, value]) => `${name}=${value}\n`).join(""),
    );
  const { denoDir } = JSON.parse(await run([Deno.execPath(), "info", "--json"]));

  async function deploy(args = [], changes = {}) {
    const result = await start(
      [...DEPLOY, ...NAMES, "--settings", settings, "--secrets", secrets, ...args],
      {
        clearEnv: true,
        env: { ...env, DENO_DIR: denoDir, PATH: `${bin}:${env.PATH}`, ...changes },
      },
    ).ended;
    const made = Object.values(readKeyring(secrets)?.secrets ?? {}).flat();
    for (const secret of [...made, PASSWORD, SECRET_KEY]) {
      assert.ok(!result.output.includes(secret), `A secret is printed in:\n${result.output}`);
    }
    return result;
  }
  async function succeeds(...args) {
    const { code, output } = await deploy(args);
    assert.equal(code, 0, output);
    assert.match(output, /Saw the run stored[^]*Coil works/);
    return output;
  }
  async function refuses(pattern, args?, changes?) {
    const changesBefore = project.changes.length, commandsBefore = fly.commands.length;
    const { code, stderr, output } = await deploy(args, changes);
    assert.equal(code, 1, output);
    assert.match(stderr, /The step "preflight" failed/);
    assert.match(stderr, pattern);
    assert.equal(project.changes.length, changesBefore);
    assert.ok(fly.commands.slice(commandsBefore).every((line) => line === "auth whoami"));
  }
  async function refusesWith(state, changes, pattern) {
    const before = { ...state };
    Object.assign(state, changes);
    await refuses(pattern).finally(() => Object.assign(state, before));
  }

  await t.step("changes nothing while a setting, tool, login or key is missing", async () => {
    writeSettings({ COIL_SMTP_PASSWORD: "", COIL_SMTP_HOST: "smtp.example:587" });
    await refuses(/COIL_SMTP_HOST must be a host's name[^]*COIL_SMTP_PASSWORD is not set/);
    writeSettings();
    await refuses(/Cannot start supabase[^]*on the PATH/, [], { PATH: dir.path });
    await refusesWith(fly.state, { failure: () => "No access token" }, /fly auth login/);
    await refuses(/no project b{20}[^]*supabase login/, ["--project", "b".repeat(20)]);
    await refusesWith(project.state, { status: "INACTIVE" }, /The project is INACTIVE/);
    await refusesWith(project.state, { apiKeys: [] }, /no publishable key/);
    await refusesWith(project.state, { signingKeys: [] }, /asymmetric signing key/);
    const refusal = `${SECRET_KEY} may not`;
    await refusesWith(project.state, { refusal }, /403.*\*{3} may not(?![^]*secrets unset)/);
    assert.ok(!existsSync(secrets));
  });

  await t.step("names the step that failed and what to do, and goes no further", async () => {
    fly.state.failure = (line) => line.startsWith("deploy") && "The builder is out of reach";
    const { code, stdout, stderr } = await deploy();
    fly.state.failure = null;
    assert.equal(code, 1);
    assert.match(stdout, /The builder is out of reach/);
    assert.match(stderr, /"arenas" failed[^]*fly logs --app snakes-arenas[^]*again/);
    assert.equal(stepsIn(stdout).at(-1), "arenas");
  });

  const keyring = readKeyring(secrets);
  await t.step("run again, it ends with a live game and a moderator", async () => {
    const output = await succeeds("--moderator", "Ada@coil.example", "--region", "arn");
    assert.match(output, /The account is new[^]*is now a moderator/);
    assert.deepEqual(readKeyring(secrets), keyring);
    const pushed = await project.sql`select from supabase_migrations.schema_migrations`;
    assert.equal(pushed.length, readdirSync(join(ROOT, "migrations")).length);
    assert.deepEqual([...await project.sql`select region from arenas`], [{ region: "arn" }]);
    assert.equal((await project.sql`select from moderators`).length, 1);
    assert.equal((await project.sql`select from players`).length, 0);
  });

  await t.step("Auth has the site's address, and the mail settings as they were written", () => {
    const { site_url, smtp_user, smtp_pass } = project.state.auth;
    assert.deepEqual([site_url, smtp_user, smtp_pass], [fly.siteUrl, "007", PASSWORD]);
  });

  await t.step("Auth has Coil's mails, and lets a class follow their links", () => {
    const { mailer_templates_confirmation_content: mail, rate_limit_verify } = project.state.auth;
    assert.equal(mail, readFileSync(join(ROOT, "supabase/mails/confirmation.gohtml"), "utf8"));
    assert.equal(rate_limit_verify, 300);
  });

  await t.step("the site has no secret, and the arenas only their two", () => {
    const held = (name) => Object.keys(fly.apps.get(name).secrets);
    assert.deepEqual(held("snakes"), []);
    assert.deepEqual(held("snakes-arenas"), ["COIL_TICKET_SECRET", "COIL_REPORT_SECRET"]);
  });

  await t.step("refuses to replace the project's secrets with others", async () => {
    renameSync(secrets, `${secrets}.kept`);
    await refuses(/would lose every guest/);
    runCommand(["--dir", secrets]);
    await refuses(/would lose every guest/);
    Deno.removeSync(secrets, { recursive: true });
    renameSync(`${secrets}.kept`, secrets);
  });

  await t.step("takes a step of a rotation to both platforms, and leaves the site", async () => {
    const site = fly.apps.get("snakes").machine;
    runCommand(["rotate", "--dir", secrets]);
    const output = await succeeds(
      ...["--only", "moderator,arenas,function", "--moderator", "ada@coil.example"],
    );
    assert.deepEqual(stepsIn(output).slice(3), ["function", "arenas", "moderator", "check"]);
    assert.match(output, /is already a moderator/);
    const tickets = readKeyring(secrets).secrets.COIL_TICKET_SECRET.join(",");
    assert.equal(project.state.secrets.COIL_TICKET_SECRET, tickets);
    assert.equal(fly.apps.get("snakes-arenas").secrets.COIL_TICKET_SECRET, tickets);
    assert.equal(fly.apps.get("snakes").machine, site);
  });

  await t.step("starts the arenas that were stopped for a restore", async () => {
    await fly.stop("snakes-arenas", "SIGINT");
    await succeeds();
  });
});
