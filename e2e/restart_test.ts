// Two friends, each in a browser, play through a restart.
import assert from "node:assert/strict";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { apiClient } from "../api/testing/client.ts";
import { tempDir } from "../arena/report/testing/temp_dir.ts";
import { SAVE_FILE } from "../arena/rooms/save_file.ts";
import { TICK_MS } from "../protocol/motion/motion.ts";
import { arenaPids, launch } from "../tools/start/testing/launch.ts";
import { until } from "../tools/testing/until.ts";
import { guestOf } from "./testing/backstage.ts";
import { openBrowser, visit } from "./testing/browser.ts";
import { isAt, steerTo } from "./testing/steering.ts";

const env = { COIL_BOTS: "0", COIL_ROUND_SECONDS: "3600", COIL_AREA_PER_SNAKE_M2: "2000" };
/** A phone's screen with a mouse, which is the easiest to steer by. */
const SCREEN = { viewport: { width: 390, height: 844 } };
/** Each player circles a spot this far to one side of the island's middle, out of the other's way. */
const POST_MM = 4000, STEER_MS = 50;

/** Plays by a friend link, and steers to its post until it is disposed of. */
async function friend(browser, coil, mode, side) {
  const player = await visit(browser, `${coil.url}/?party=0123456789ab&mode=${mode}`, SCREEN);
  const { page, witness } = player, post = { x: side * POST_MM, y: 0 };
  await page.getByRole("button", { name: /^Join them/ }).click();
  let steering = true;
  const steered = Promise.try(async () => {
    for (; steering; await delay(STEER_MS)) {
      await steerTo(player, post);
      if (!witness.pose && witness.events.some(({ kind }) => kind === "run_over")) {
        await page.keyboard.press("Enter");
      }
    }
  });
  return {
    ...player,
    isAtPost: () => isAt(witness.mirror, post),
    heard: (kind) => witness.events.filter((event) => event.kind === kind),
    async [Symbol.asyncDispose]() {
      steering = false;
      await steered;
      await player[Symbol.asyncDispose]();
    },
  };
}

const stateOf = ({ witness: { mirror, merge, welcomes } }) => ({
  id: mirror.ownId,
  resume: welcomes.at(-1).resume,
  friends: mirror.friends.map(({ profile }) => profile.id),
  endsAtTick: merge.round?.endsAtTick,
});

for (const mode of ["grow", "merge"]) {
  Deno.test(`two friends play ${mode} through a restart of the start command`, async () => {
    using dir = tempDir();
    await using first = await launch({ dataDir: dir.path, env });
    await using browserA = await openBrowser(), browserB = await openBrowser();
    await using west = await friend(browserA, first, mode, -1);
    await using east = await friend(browserB, first, mode, 1);
    const players = [west, east];
    await until(() => players.every((it) => it.isAtPost() && stateOf(it).friends.length === 1));
    const before = players.map(stateOf),
      ended = players.map(({ heard }) => heard("run_over").length);

    assert.equal((await first.stop("SIGTERM")).code, 0);
    for (const { sees } of players) await sees("Your snake is safe");
    const stoppedAtTick = west.witness.mirror.tick;
    const args = ["--port", new URL(first.url).port];
    const countdowns = Promise.all(
      players.map(({ sees }) => sees("The arena is back. Get ready!")),
    );
    await using next = await launch({ dataDir: dir.path, env, args });
    await countdowns;
    await until(() => players.every(({ witness }) => witness.mirror.tick > stoppedAtTick + 60));

    assert.deepEqual(players.map(stateOf), before);
    assert.deepEqual(players.map(({ heard }) => heard("run_over").length), ended);
    for (const [i, player] of players.entries()) {
      const acks = player.heard("ack").length;
      await until(() => player.heard("ack").length > acks);
      await player.page.getByText("The arena is back").waitFor({ state: "hidden" });
      const { tick } = player.witness.mirror, guest = await guestOf(player.page);
      await player.button("Menu").first().click();
      const stored = () => apiClient(next.url).me(guest).then(({ recentRuns }) => recentRuns);
      await until(async () => (await stored()).length > ended[i]);
      const runs = await stored();
      assert.equal(runs.length, ended[i] + 1);
      assert.ok(runs[0].durationMs > (tick - stoppedAtTick + 10) * TICK_MS, "it began before");
      assert.deepEqual(player.faults, []);
    }
  });
}

Deno.test("an arena's own restarts are no deaths, and a damaged save is owned up to", async () => {
  using dir = tempDir();
  await using first = await launch({ dataDir: dir.path, env }), browser = await openBrowser();
  await using player = await friend(browser, first, "grow", 1);
  await until(player.isAtPost);
  const before = stateOf(player), ended = player.heard("run_over").length;
  for (let count = 1; count <= 4; count++) {
    Deno.kill(arenaPids(first).at(-1), "SIGTERM");
    await until(() => player.witness.sockets > count && player.witness.pose);
  }
  assert.deepEqual(stateOf(player), before);

  await first.stop("SIGTERM");
  const { score } = player.witness.mirror;
  truncateSync(join(dir.path, "outbox", "1", SAVE_FILE), 1000);
  const args = ["--port", new URL(first.url).port];
  await using next = await launch({ dataDir: dir.path, env, args });
  assert.match(next.output(), /"save_refused".*damaged/);
  const told = await player.page.getByText(/ended as it stood. Your last run counts/).textContent();
  await until(() => stateOf(player).resume !== before.resume && player.witness.pose);
  const { recentRuns } = await apiClient(next.url).me(await guestOf(player.page));
  assert.equal(recentRuns.length, ended + 1);
  assert.ok(recentRuns[0].score >= score);
  assert.ok(told.endsWith(`a score of ${recentRuns[0].score}.`), told);
  assert.deepEqual(player.faults, []);
});
