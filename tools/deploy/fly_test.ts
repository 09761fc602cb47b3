// Fly's two configurations and the Dockerfile, run as far as they can be without Fly or Docker.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Hono } from "hono";
import { cors } from "hono/cors";
import { parse } from "smol-toml";
import { openBackend, SECRETS } from "../../api/testing/backend.ts";
import { until } from "../testing/until.ts";
import { OUTBOX_BYTES_MAX } from "../../arena/report/outbox.ts";
import { tempDir } from "../../arena/report/testing/temp_dir.ts";
import { readSettings } from "../../arena/settings.ts";
import { DESKTOP, openBrowser, visit } from "../../e2e/testing/browser.ts";
import { buildImage, isSentToBuilder } from "./testing/image.ts";
import { freePort } from "../postgres/cluster.ts";
import { readSettings as readSiteSettings } from "../../site/settings.ts";
import { ROOT } from "./testing/programs.ts";

const [fly, flySite] = ["fly.toml", "fly.site.toml"].map((file) =>
  parse(readFileSync(join(ROOT, file), "utf8"))
);
const { COIL_TICKET_SECRET, COIL_REPORT_SECRET } = SECRETS;
const ofArena = (section) => fly[section].find(({ processes }) => processes.includes("arena"));

Deno.test("fly.toml agrees with the arena's settings", () => {
  const env = { ...fly.env, ...SECRETS, COIL_API_URL: "https://project.example/" };
  const settings = readSettings((name) => env[name]), service = fly.http_service;
  for (const name of Object.keys(fly.env)) assert.ok(name in settings, `${name} is not a setting`);

  assert.equal(service.internal_port, settings.COIL_PORT);
  assert.equal(service.auto_start_machines, false);
  assert.equal(ofArena("metrics").port, settings.COIL_METRICS_PORT);
  assert.ok(service.concurrency.hard_limit > 2 * settings.COIL_SEATS_MAX);
  assert.equal(fly.kill_signal, "SIGTERM");
  const { destination, initial_size } = ofArena("mounts");
  assert.ok(settings.COIL_OUTBOX_DIR.startsWith(`${destination}/`));
  const outboxBytes = settings.COIL_OUTBOX_BYTES_MAX ?? OUTBOX_BYTES_MAX;
  assert.ok(outboxBytes < 0.8 * parseInt(initial_size) * 1e9);
});

Deno.test("fly.site.toml agrees with the site's settings, and neither app opens an unusual port", () => {
  const env = {
    ...flySite.env,
    COIL_API_URL: "https://a.example/",
    COIL_PUBLIC_URL: "wss://b.example/",
  };
  const settings = readSiteSettings((name) => env[name]);
  assert.deepEqual(Object.keys(flySite.env).sort(), Object.keys(settings).sort());
  assert.equal(flySite.http_service.internal_port, settings.COIL_PORT);
  assert.notEqual(flySite.app, fly.app);
  for (const { services, http_service, processes } of [fly, flySite]) {
    assert.deepEqual([services, http_service.processes], [undefined, Object.keys(processes)]);
  }
});

Deno.test("no secret or data goes to the image's builder", () => {
  const files = [".secrets/fly.env", ".coil/secrets.json", ".env", "supabase/.env", ".git/config"];
  assert.deepEqual([...files, "arena/main.ts"].filter(isSentToBuilder), ["arena/main.ts"]);
});

Deno.test("the image", async (t) => {
  using root = tempDir();
  const image = await buildImage(root.path), backend = await openBackend();
  await using _ = { [Symbol.asyncDispose]: backend.close };
  // PGlite sets this as it starts, and a step would take it for a failure.
  Deno.exitCode = 0;
  const arenaPort = freePort(), sitePort = freePort(), metricsPort = freePort();
  const siteUrl = `http://127.0.0.1:${sitePort}`;
  // Only addresses and paths differ from what Fly would set.
  const env = {
    ...fly.env,
    COIL_TICKET_SECRET,
    COIL_REPORT_SECRET,
    FLY_APP_NAME: fly.app,
    FLY_REGION: fly.primary_region,
    FLY_MACHINE_ID: "148ed193b95089",
    COIL_HOST: "127.0.0.1",
    COIL_PORT: `${arenaPort}`,
    COIL_METRICS_PORT: `${metricsPort}`,
    COIL_PUBLIC_URL: `ws://127.0.0.1:${arenaPort}/`,
    COIL_API_URL: backend.apiUrl,
    COIL_OUTBOX_DIR: image.inside(fly.env.COIL_OUTBOX_DIR),
  };
  const startSite = (changes) =>
    image.start(flySite.processes.site, {
      ...flySite.env,
      FLY_APP_NAME: flySite.app,
      COIL_HOST: env.COIL_HOST,
      COIL_PORT: `${sitePort}`,
      COIL_PUBLIC_URL: env.COIL_PUBLIC_URL,
      COIL_API_URL: env.COIL_API_URL,
      ...changes,
    });
  const startArena = (changes) => image.start(fly.processes.arena, { ...env, ...changes });
  const read = async (port, path) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { redirect: "error" });
    assert.equal(response.status, 200, path);
    return response.text();
  };

  await t.step("names each setting that the operator must fill in", async () => {
    for (
      const [start, name] of [[startArena, "COIL_API_URL"], [startSite, "COIL_API_URL"], [
        startSite,
        "COIL_PUBLIC_URL",
      ]]
    ) {
      const { code, output } = await start({ [name]: "" }).ended;
      assert.equal(code, 1);
      assert.match(output, RegExp(name));
    }
  });

  await t.step("by default announces its own app, on port 443", async () => {
    await using arena = startArena({ COIL_PUBLIC_URL: "" });
    const [, url] = await arena.prints(/"url":"(.*?)"/);
    assert.equal(url, `wss://${fly.app}.fly.dev/?machine=${env.FLY_MACHINE_ID}`);
    // Stopped cleanly, it withdraws that address, and so no player below is given it.
    arena.child.kill("SIGINT");
    assert.equal((await arena.ended).code, 0);
  });

  await t.step("has a hash in the name of every file that is cached for good", () => {
    const files = readdirSync(image.inside("/app/dist"), { recursive: true })
      .filter((path) => /assets\/.*\./.test(path));
    assert.ok(files.length > 4);
    assert.deepEqual(files.filter((path) => !/-\w{8,}\.\w+$/.test(path)), []);
  });

  await using arena = startArena(), site = startSite();
  await Promise.all([arena, site].map(({ prints }) => prints(/"listening"/)));

  await t.step("passes Fly's checks, and has metrics where Fly looks for them", async () => {
    await read(arenaPort, fly.http_service.checks[0].path);
    await read(sitePort, flySite.http_service.checks[0].path);
    assert.match(await read(metricsPort, ofArena("metrics").path), /^coil_players/m);
    assert.match(arena.output(), /"sockets":"libc".*"openFiles":\d+/);
    assert.notEqual(statSync(env.COIL_OUTBOX_DIR).uid, 0);
  });

  await using browser = await openBrowser();
  const calls = [];
  // The hosted gateway answers Auth's preflights, and leaves a function's to the function.
  const gateway = new Hono().use("/auth/*", cors()).all("*", (c) => c.env.pass());
  backend.network.intercept = (pass, request) => {
    const path = new URL(request.url).pathname.replace("/functions/v1/api", "");
    calls.push(`${request.method} ${path}`);
    return gateway.fetch(request, { pass });
  };

  await t.step("lets the console reach Auth on another origin", async () => {
    await using moderator = await visit(browser, `${siteUrl}/moderation`, DESKTOP);
    await moderator.page.locator("input[type=email]").fill("nobody@example.com");
    await moderator.page.locator("input[type=password]").fill("not a password");
    const answer = moderator.page.waitForResponse(/\/auth\/v1\/token/);
    await moderator.page.keyboard.press("Enter");
    assert.ok((await answer).url().startsWith(backend.origin));
    assert.equal((await (await answer).json()).error_code, "invalid_credentials");
    assert.deepEqual(moderator.faults, []);
  });

  await t.step(
    "is played after one preflight, and the game goes on after Fly restarts it",
    async () => {
      await until(async () => (await backend.sql("select from arenas where admitting")).length > 0);
      await using player = await visit(browser, siteUrl, DESKTOP);
      calls.length = 0;
      await player.button("Play Grow").click();
      // A run counts only once the arena has applied an input.
      await player.witness.until(() => player.witness.events.some(({ kind }) => kind === "ack"));
      assert.deepEqual(
        calls.filter((call) => /\/(guests|play)$/.test(call)),
        ["POST /guests", "OPTIONS /play", "POST /play"],
      );
      assert.deepEqual(player.faults, []);

      arena.child.kill(fly.kill_signal);
      site.child.kill(flySite.kill_signal);
      const ends = await Promise.all([arena.ended, site.ended]);
      assert.deepEqual(ends.map(({ code, stderr }) => [code, stderr]), [[0, ""], [0, ""]]);

      await using next = startArena();
      await next.prints(/"loaded"[^]*"listening"/);
      await read(arenaPort, fly.http_service.checks[0].path);
      // On a busy machine the first process runs out of time, and this one delivers the record.
      await until(async () => (await backend.sql("select from open_runs")).length === 1);
      await player.witness.until(() => player.witness.sockets === 2 && player.witness.pose);
      assert.equal(player.witness.welcomes[1].resume, player.witness.welcomes[0].resume);
    },
  );
});
