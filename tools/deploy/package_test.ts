// The npm package, installed outside the checkout.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { apiClient } from "../../api/testing/client.ts";
import { tempDir } from "../../arena/report/testing/temp_dir.ts";
import { dial } from "../../arena/testing/socket.ts";
import { checkoutFiles, ROOT, run, start } from "./testing/programs.ts";

/** Each makes something for npm to install, in an empty folder. */
const SOURCES = {
  async "npm pack"(dir) {
    await run(["npm", "pack", "--pack-destination", dir]);
    return join(dir, readdirSync(dir)[0]);
  },
  async "a git URL"(dir) {
    for (const file of await checkoutFiles()) {
      cpSync(join(ROOT, file), join(dir, file), { recursive: true, verbatimSymlinks: true });
    }
    const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
    for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Test"]]) {
      await run(["git", ...args], { cwd: dir });
    }
    return `git+file://${dir}`;
  },
};

for (const [name, makeSource] of Object.entries(SOURCES)) {
  Deno.test(`installed from ${name}, coil start runs the game`, async () => {
    using source = tempDir(), home = tempDir();
    const cwd = join(home.path, "my game"), modules = join(cwd, "node_modules");
    mkdirSync(cwd);
    writeFileSync(join(cwd, "package.json"), "{}");
    await run(["npm", "install", "--no-audit", "--no-fund", await makeSource(source.path)], {
      cwd,
    });
    const installed = readdirSync(modules, { recursive: true });

    // Deno's own downloads are kept where they are, to save time.
    const { denoDir } = JSON.parse(await run([Deno.execPath(), "info", "--json"]));
    const env = { XDG_CACHE_HOME: join(home.path, "cache"), DENO_DIR: denoDir };
    const command = join(modules, ".bin/coil");
    await using coil = start([command, "start", "--port", "0"], { cwd, env });
    const [, url] = await coil.prints(/Coil is running at (\S+)\n/);
    const [, script] = (await (await fetch(url)).text()).match(/<script[^>]* src="(.*?)"/);
    assert.equal((await fetch(new URL(script, url), { method: "HEAD" })).status, 200);
    const api = apiClient(url);
    const player = await dial((await api.play(await api.guest())).body.url).spawned();
    const refusal = await start([command, "moderator", "add", "a@example.com"], { cwd, env }).ended;
    assert.match(refusal.output, /no confirmed account/i);

    coil.child.kill("SIGTERM");
    await player.closed;
    assert.equal((await coil.ended).code, 0);
    assert.ok(existsSync(join(cwd, ".coil/database")));
    assert.deepEqual(readdirSync(modules, { recursive: true }), installed);

    // The server and its arena share the pipes, so the end of those shows that both are gone.
    await using killed = start(["npx", "--no", "coil", "start", "--port", "0"], { cwd, env });
    await killed.prints(/Coil is running/);
    killed.child.kill("SIGKILL");
    await killed.prints(/the command that started Coil.* has ended/);
    assert.match((await killed.ended).output, /"stopped"/);
  });
}
