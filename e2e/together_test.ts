import assert from "node:assert/strict";
import { launch } from "../tools/start/testing/launch.ts";
import { coloursOf } from "../web/looks/outfit.ts";
import { backstage, holding } from "./testing/backstage.ts";
import { DESKTOP, openBrowser, visit } from "./testing/browser.ts";
import { findSkin } from "./testing/sight.ts";
import { steerTo } from "./testing/steering.ts";

/** Each player circles a spot this far to one side of the island's middle: in sight, out of reach. */
const POST_MM = 3000;
const { width, height } = DESKTOP.viewport;

async function guestUnlike(stage, other) {
  const guest = await stage.guest();
  if (other && coloursOf(guest.skin) === coloursOf(other.skin)) return guestUnlike(stage, other);
  // A newcomer's bubble would tint the head.
  await stage.earn(guest, [{}, {}, {}]);
  return guest;
}

async function join(browser, url: string, guest, side: number) {
  const player = await visit(browser, url, holding(DESKTOP, url, guest));
  await player.page.getByText(guest.nickname).waitFor();
  return { ...player, ...guest, side };
}

/** Steers towards the player's post, and plays again after an accident. */
function goToPost(player) {
  if (!player.witness.pose) return player.page.keyboard.press("Enter");
  return steerTo(player, { x: player.side * POST_MM, y: 0 });
}

Deno.test("two browsers see each other", async () => {
  await using coil = await launch({ env: { COIL_BOTS: "0" } });
  await using browserA = await openBrowser(), browserB = await openBrowser();
  const stage = backstage(coil), guest = await guestUnlike(stage, undefined);
  const west = await join(browserA, coil.url, guest, -1);
  const east = await join(browserB, coil.url, await guestUnlike(stage, guest), 1);
  await Promise.all([west, east].map(({ button }) => button("Play Grow").click()));

  for (const [viewer, other] of [[west, east], [east, west]]) {
    await viewer.witness.until(async () => {
      await Promise.all([west, east].map(goToPost));
      const own = await findSkin(viewer.page, viewer.skin);
      const seen = await findSkin(viewer.page, other.skin);
      const listed = await viewer.page.getByRole("list", { name: "Top snakes now" })
        .getByText(other.nickname).isVisible();
      // The other snake must be on its own side, and well inside the edge where markers are.
      const inPlace = seen.filter(({ x, y }) =>
        x * other.side > 60 && Math.abs(x) < width / 2 - 40 && Math.abs(y) < height / 2 - 40
      );
      return listed && inPlace.length > 50 && own.some(({ x, y }) => Math.hypot(x, y) < 12);
    });
  }
  assert.deepEqual([...west.faults, ...east.faults], []);
});
