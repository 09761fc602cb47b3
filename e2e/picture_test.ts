import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { BUBBLE_RUNS } from "../arena/modes/grow/rules.ts";
import { mergeRooms } from "../arena/modes/merge/mode.ts";
import { arenaOf } from "../arena/testing/table.ts";
import { headingOf, TICK_MS } from "../protocol/motion/motion.ts";
import { SHIELDED } from "../protocol/wire/snapshot.ts";
import { serveCrowd } from "../tools/bench/client/server.ts";
import { buildClient } from "../tools/build.ts";
import { launch } from "../tools/start/testing/launch.ts";
import { until } from "../tools/testing/until.ts";
import { coloursOf } from "../web/looks/outfit.ts";
import { SUN } from "../web/looks/palette.ts";
import { FRIEND } from "../web/game/render/friend.ts";
import { backstage, holding } from "./testing/backstage.ts";
import { fingers, openBrowser, PHONE, visit } from "./testing/browser.ts";
import { openProxy } from "./testing/proxy.ts";
import { countDrawing, findColour, readWriting } from "./testing/sight.ts";
import { isShielded } from "./testing/steering.ts";
import { controlTime, reachLowestQuality, startTime, stopTime } from "./testing/time.ts";

const THUMB = [180, 300], DRAG_PX = 30;
const { width, height } = PHONE.viewport;

function pointsOf({ trail }) {
  return [0, 20, 40].map((back) => Math.max(trail.tail, trail.head - back))
    .map((at) => ({ x: trail.x(at), y: trail.y(at) }));
}

/** Steers at the nearest snake until the player's snake ends, and returns that end. */
async function ram({ page, witness }) {
  const touch = await fingers(page),
    { ownId } = await witness.until(() => witness.pose && witness.mirror);
  witness.events.length = 0;
  await touch.down(THUMB);
  const end = await witness.until(async () => {
    const { own, snakes } = witness.mirror;
    if (!own) return witness.events.find(({ victim }) => victim?.id === ownId);
    const { x, y } = own.trail.pose, away = (place) => Math.hypot(place.x - x, place.y - y);
    const [place = { x: 0, y: 0 }] = [...snakes.values()]
      .filter((snake) => snake !== own && !(snake.marks & SHIELDED))
      .flatMap(pointsOf).sort((a, b) => away(a) - away(b));
    // A shield lasts for as long as its snake stays near another.
    const scale = (isShielded(witness.mirror) ? -DRAG_PX : DRAG_PX) / away(place);
    await touch.move([THUMB[0] + (place.x - x) * scale, THUMB[1] + (place.y - y) * scale]);
  });
  await touch.up();
  return end;
}

/** Plays Grow until the player's snake has run into another. */
async function crash(visitor) {
  for (;;) {
    const end = await ram(visitor);
    if (end.other) return end;
    await visitor.button("Play again").tap();
  }
}

/** A room of Merge in which the player and a far larger head are steered into each other. */
function openDuel() {
  const room = mergeRooms({ bots: 0 }).open(1), { world } = room.game;
  const { arena, join } = arenaOf([{ mode: "merge", seatsMax: 2, open: () => room }]);
  const shark = join("Shark"), { x, y } = world.bodies;
  let timer;
  return {
    admit(socket) {
      const player = join("Minnow"), pass = () => socket.send(Buffer.from(player.last));
      pass();
      player.onSnapshot = pass;
      timer = setInterval(() => {
        if (world.value[shark.id] < 128) world.setValue(shark.id, 148);
        // Snakes that stay close keep their shields, so until those fall the two part.
        const way = world.marks[player.id] | world.marks[shark.id] ? -1 : 1;
        for (const [from, to] of [[player.id, shark.id], [shark.id, player.id]]) {
          world.steer(from, headingOf(way * (x[to] - x[from]), way * (y[to] - y[from])), 0);
        }
        arena.tick();
      }, TICK_MS);
    },
    [Symbol.dispose]: () => clearInterval(timer),
  };
}

/** Runs in the page. How many of a canvas's values change when stopped time moves on by `ms`. */
async function countChanges(canvas, ms) {
  const nextPicture = async () => {
    await new Promise(requestAnimationFrame);
    return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  };
  // After a resize the game judges its speed afresh, so it keeps its quality through this.
  dispatchEvent(new Event("resize"));
  const before = await nextPicture();
  time.stoppedMs += ms;
  return (await nextPicture()).filter((value, i) => Math.abs(value - before[i]) > 8).length;
}

Deno.test("the picture on a phone with a 200 ms round trip", async (t) => {
  const env = { COIL_BOTS: "12", COIL_START_LENGTHS_M: "8", COIL_AREA_PER_SNAKE_M2: "80" };
  await using coil = await launch({ env }), browser = await openBrowser();
  await using proxy = await openProxy(coil.url, { roundTripMs: 200, jitterMs: 50 });
  // A newcomer's bubble would bounce off every snake that this player rams.
  const api = backstage(coil), veteran = await api.guest();
  await api.earn(veteran, Array(BUBBLE_RUNS).fill({ score: 20, kills: 0 }));
  const phone = holding(PHONE, proxy.url, veteran);
  const visitor = await visit(browser, proxy.url, phone, controlTime);
  const { page, button, faults } = visitor;
  const drawnInFrames = await countDrawing(page), written = await readWriting(page);
  const replay = page.getByRole("status").getByText("Replay", { exact: true });
  let end;

  await t.step(
    "a death in Grow is shown again, naming the killer, and ends by itself",
    async () => {
      await button("Play Grow").tap();
      end = await crash(visitor);
      await button("Watch again").waitFor();
      assert.ok((await written()).includes(end.other.nickname));
    },
  );

  await t.step("with reduced motion it is a still, in which the two snakes touch", async () => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await stopTime(page);
    await button("Watch again").tap();
    await replay.waitFor();
    assert.equal(await page.locator("canvas.viewport").evaluate(countChanges, 300), 0);
    // The victim's head is above the card, a fifth of the screen from the middle.
    const nearHead = async (colour, reachPx) =>
      (await findColour(page, colour)).filter(({ x, y }) => Math.hypot(x, y + height / 5) < reachPx)
        .length;
    const [body, marks] = coloursOf(end.other.skin);
    assert.ok(await nearHead(coloursOf(end.victim.skin)[0], 15) > 20);
    assert.ok(await nearHead(body, 36) + await nearHead(marks, 36) > 10);
    assert.ok(await nearHead(SUN, 70) > 100);
    await page.emulateMedia({ reducedMotion: "no-preference" });
  });

  await t.step("it can be skipped, and one tap plays again in the middle of it", async () => {
    await button("Skip").tap();
    await button("Watch again").tap();
    await replay.waitFor();
    await button("Play again").tap();
    // Time is still stopped, so only the new snake can end the replay.
    await page.locator(".replay").waitFor({ state: "detached" });
    await startTime(page);
  });

  await t.step("nothing is drawn while the page is hidden", async () => {
    const hide = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await hide(true);
    assert.equal(await drawnInFrames(20), 0);
    await hide(false);
    assert.ok(await drawnInFrames(2) > 0);
  });

  assert.deepEqual(faults, []);
  await visitor[Symbol.asyncDispose]();

  await t.step("in Merge the replay names the eater, and gives way to the next snake", async () => {
    await using eaten = await visit(browser, "about:blank", PHONE);
    using duel = openDuel();
    const { page } = eaten;
    await page.routeWebSocket(/ticket/, duel.admit);
    await page.goto(coil.url);
    const written = await readWriting(page), bar = page.locator(".replay");
    await eaten.button("Play Merge").tap();
    await until(async () => (await written()).includes("«Shark»"));
    await page.locator(".eaten").waitFor({ state: "detached" });
    await bar.waitFor({ state: "detached" });
    assert.deepEqual(eaten.faults, []);
  });

  await t.step("in a crowd, a friend's name has a heart", async () => {
    const crowd = { mode: "grow", size: "cap", others: 12 };
    await using server = await serveCrowd(await buildClient(), crowd, PHONE.viewport);
    await using guest = await visit(browser, server.url, PHONE);
    await guest.button("Play Grow").tap();
    await guest.witness.until(() => guest.witness.mirror.friends.length > 0);
    await guest.witness.until(async () => (await findColour(guest.page, FRIEND)).length > 40);
    assert.deepEqual(guest.faults, []);
  });

  for (const [mode, title] of [["grow", "Grow"], ["merge", "Merge"]]) {
    await t.step(
      `at the lowest quality, ${title}'s snakes keep their colours`,
      async () => {
        const crowd = { mode, size: "start", others: 8 };
        await using server = await serveCrowd(await buildClient(), crowd, PHONE.viewport);
        await using guest = await visit(browser, server.url, PHONE, controlTime);
        const { page, witness } = guest;
        await guest.button(`Play ${title}`).tap();
        await page.locator(".vitals").waitFor();
        await reachLowestQuality(page);
        for (const id of [0, 1, 2]) {
          const [colour] = coloursOf(witness.mirror.snakes.get(id).profile.skin);
          await witness.until(async () => (await findColour(page, colour)).length > 20);
        }
        assert.deepEqual(guest.faults, []);
      },
    );
  }

  await t.step("a slow phone gets fewer pixels, and never an empty frame", async () => {
    const device = { ...PHONE, deviceScaleFactor: 2 };
    await using slow = await visit(browser, proxy.url, device, controlTime);
    const noted = await slow.page.evaluateHandle(() => {
      const frames = [];
      time.afterFrame = () => {
        const canvas = document.querySelector(".game canvas.viewport");
        if (!canvas?.dataset.quality) return;
        const [red] = canvas.getContext("2d").getImageData(0, 0, 1, 1).data;
        frames.push({ width: canvas.width, empty: red === 0 });
      };
      return frames;
    });
    await slow.button("Play Merge").tap();
    await slow.page.getByRole("timer").waitFor();
    await reachLowestQuality(slow.page);
    // Any frame before the first that the game drew is another script's.
    const all = await noted.jsonValue(), frames = all.slice(all.findIndex(({ empty }) => !empty));
    const widths = frames.map(({ width }) => width);
    assert.deepEqual([widths[0], widths.at(-1)], [2 * width, width]);
    assert.deepEqual(widths, widths.toSorted((a, b) => b - a));
    assert.deepEqual(frames.filter(({ empty }) => empty), []);
  });
});
