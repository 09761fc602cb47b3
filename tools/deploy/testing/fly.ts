// Stands in for flyctl and Fly. It knows only commands and flags that flyctl's source has, and a
// deploy starts the real arena or site with the settings that Fly would give it.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs, parseEnv } from "node:util";
import { parse } from "smol-toml";
import { buildClient } from "../../build.ts";
import { freePort } from "../../postgres/cluster.ts";
import { serveLoopback, start } from "./programs.ts";

const MACHINE_ID = "148ed193b95089";

/** The program, which hands each of its runs to the test's process. */
const client = (origin) => `
  const input = await new Response(Deno.stdin.readable).text();
  const body = JSON.stringify({ args: Deno.args, cwd: Deno.cwd(), input });
  const answer = await fetch("${origin}", { method: "POST", body });
  console[answer.ok ? "log" : "error"](await answer.text());
  Deno.exit(answer.ok ? 0 : 1);`;

/** Puts a `fly` in `bin`, and keeps its machines' files in `dir`. */
export async function openFly(dir, bin) {
  const dist = join(dir, "dist"), ports = { arena: freePort(), site: freePort() };
  await buildClient(dist);
  const apps = new Map(), commands = [];
  /** Tests may change it. `failure` is given a command line, and returns an error to end it with. */
  const state = { failure: null };

  const text = { type: "string" }, flag = { type: "boolean" };
  const appNamed = (name) => apps.get(name) ?? assert.fail(`Could not find App "${name}"`);
  const COMMANDS = {
    "auth whoami": [{}, () => "operator@coil.example"],
    "apps list": [{ json: flag }, ({ json }) => {
      assert.ok(json);
      return JSON.stringify(apps.size ? [...apps.keys()].map((Name) => ({ Name })) : null);
    }],
    "apps create": [{ org: text }, ({ org }, { positionals: [name] }) => {
      assert.ok(org, "org slug must be specified when not running interactively");
      assert.ok(!apps.has(name), "Name has already been taken");
      apps.set(name, { secrets: {} });
    }],
    "secrets import": [{ app: text, stage: flag }, ({ app }, { input }) => {
      Object.assign(appNamed(app).secrets, parseEnv(input));
      // flyctl does not print them, but a deployment must hide them from any program that does.
      return `Staged ${input}`;
    }],
    "machine list": [
      { app: text, json: flag },
      ({ app }) =>
        JSON.stringify([{ id: MACHINE_ID, state: appNamed(app).stopped ? "stopped" : "started" }]),
    ],
    "machine start": [{ app: text }, ({ app }, { positionals }) => {
      assert.deepEqual([positionals, appNamed(app).stopped], [[MACHINE_ID], true]);
      return startMachine(appNamed(app));
    }],
    "deploy": [
      {
        app: text,
        config: text,
        ha: text,
        "primary-region": text,
        env: { ...text, multiple: true },
      },
      deploy,
    ],
  };

  async function deploy(flags, { cwd }) {
    const app = appNamed(flags.app);
    app.config = parse(readFileSync(resolve(cwd, flags.config), "utf8"));
    app.env = {
      ...app.config.env,
      ...parseEnv(flags.env.join("\n")),
      FLY_REGION: flags["primary-region"] ?? app.config.primary_region,
    };
    if (app.stopped) return;
    await stopMachine(app, app.config.kill_signal);
    await startMachine(app);
  }

  async function stopMachine(app, signal) {
    app.machine?.child.kill(signal);
    await app.machine?.ended;
    app.stopped = true;
  }

  async function startMachine(app) {
    const { processes, http_service: { checks } } = app.config, [role] = Object.values(processes);
    const program = role === "site" ? ["site/main.ts", dist] : ["arena/main.ts"];
    app.stopped = false;
    app.machine = start([Deno.execPath(), "run", "-A", ...program], {
      env: {
        ...app.env,
        ...app.secrets,
        FLY_MACHINE_ID: MACHINE_ID,
        COIL_HOST: "127.0.0.1",
        COIL_PORT: `${ports[role]}`,
        COIL_METRICS_PORT: "",
        COIL_OUTBOX_DIR: join(dir, "outbox"),
      },
    });
    await app.machine.prints(/"listening"/);
    const health = await fetch(`http://127.0.0.1:${ports[role]}${checks[0].path}`);
    assert.ok(health.ok, await health.text());
  }

  const server = serveLoopback(async (request) => {
    const { args, cwd, input } = await request.json(), line = args.join(" ");
    const name = Object.keys(COMMANDS).find((name) => line.startsWith(name));
    commands.push(line);
    try {
      const failure = state.failure?.(line);
      assert.ok(name && !failure, failure || "unknown command");
      const [options, act] = COMMANDS[name], rest = args.slice(name.split(" ").length);
      const { values, positionals } = parseArgs({ args: rest, options, allowPositionals: true });
      return new Response(await act(values, { positionals, cwd, input }));
    } catch (error) {
      return new Response(`Error: ${error.message}`, { status: 400 });
    }
  });
  writeFileSync(join(dir, "fly.js"), client(server.origin));
  const script = `exec "${Deno.execPath()}" run -A --no-config "${join(dir, "fly.js")}" "$@"`;
  writeFileSync(join(bin, "fly"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });

  return {
    siteUrl: `http://127.0.0.1:${ports.site}`,
    arenasUrl: `ws://127.0.0.1:${ports.arena}/`,
    apps,
    commands,
    state,
    stop: (name, signal) => stopMachine(appNamed(name), signal),
    async [Symbol.asyncDispose]() {
      await server[Symbol.asyncDispose]();
      for (const { machine } of apps.values()) await machine?.[Symbol.asyncDispose]();
    },
  };
}
