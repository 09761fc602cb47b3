import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { launch } from "../tools/start/testing/launch.ts";
import { FRIEND } from "../web/game/render/friend.ts";
import { findBrowser } from "./find_browser.ts";
import { violationsOn } from "./testing/axe.ts";
import { openBrowser, PHONE, unfoldBoard, visit } from "./testing/browser.ts";
import { setHidden } from "./testing/lock.ts";
import { openProxy } from "./testing/proxy.ts";

const friendsOf = ({ witness }) => witness.mirror.friends.map(({ profile }) => profile.id);

function markedOnMap({ page }) {
  return page.getByRole("img", { name: "Map of the island" }).locator("canvas").evaluate(
    (canvas, colour) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const wanted = parseInt(colour.slice(1), 16);
      return data.some((_, i) =>
        i % 4 === 0 && (data[i] << 16 | data[i + 1] << 8 | data[i + 2]) === wanted
      );
    },
    FRIEND,
  );
}

Deno.test("playing with a friend", async (t) => {
  await using coil = await launch({ env: { COIL_BOTS: "0", COIL_ROUND_SECONDS: "3600" } });
  await using proxy = await openProxy(coil.url, { roundTripMs: 60 });
  // A name other than localhost makes the origin insecure, as it is for a phone on the Wi-Fi.
  await using hostBrowser = await chromium.launch({
    executablePath: findBrowser(),
    args: ["--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP coil.test 127.0.0.1"],
  });
  await using friendBrowser = await openBrowser();
  const host = await visit(hostBrowser, proxy.url.replace("127.0.0.1", "coil.test"), PHONE);
  const friend = await visit(friendBrowser, "about:blank", PHONE);
  const open = (link) => friend.page.goto(link.replace("coil.test", "127.0.0.1"));

  /** Plays again after any accident, until each has the other as a friend, in sight. */
  async function together() {
    await host.witness.until(async () => {
      for (const { witness, button } of [host, friend]) {
        const again = button("Play again");
        if (!witness.pose && await again.isVisible()) {
          await again.tap({ timeout: 2000 }).catch(() => {});
        }
      }
      return [[host, friend], [friend, host]].every(([one, { witness: { mirror } }]) =>
        friendsOf(one).includes(mirror.ownId) && one.witness.mirror.snakes.has(mirror.ownId)
      );
    });
  }

  await t.step("over plain HTTP, a game under way gives a link and goes on", async () => {
    const has = await host.page.evaluate(() =>
      [crypto.randomUUID, navigator.share, navigator.clipboard].some(Boolean)
    );
    assert.equal(has, false);
    await host.button("Play Merge").tap();
    await host.witness.until(() => host.witness.pose);
    const asking = host.page.waitForRequest("**/api/play");
    await unfoldBoard(host.page);
    await host.button("Invite a friend").tap();
    assert.equal((await asking).postDataJSON().seated, true);
    await open(await host.field("Your friend link").inputValue());
    await host.button("Close").tap();
    await host.witness.until(() => host.witness.sockets > 1 && host.witness.pose);
    assert.equal(new Set(host.witness.welcomes.map(({ resume }) => resume)).size, 1);
    assert.equal(await host.page.getByRole("alert").count(), 0);
  });

  await t.step("one tap puts the friend beside them, and on their map", async () => {
    await friend.button("Join them in Merge").waitFor();
    await friend.page.reload();
    await friend.button("Join them in Merge").waitFor();
    assert.deepEqual(await violationsOn(friend.page), []);
    await friend.button("Join them in Merge").tap();
    await together();
    await host.witness.until(() => markedOnMap(host));
    await host.sees("is here!");
  });

  await t.step("a friend is told while the host is away", async () => {
    await setHidden(host.page, true);
    await friend.sees("No friend is playing right now");
    await setHidden(host.page, false);
    await friend.sees("is here!");
  });

  await t.step("they are still friends after a reload", async () => {
    const { sockets } = friend.witness;
    await friend.page.reload();
    await friend.witness.until(() => friend.witness.sockets > sockets && friendsOf(friend).length);
  });

  await t.step("the menu invites too, by the share sheet or else the clipboard", async () => {
    await friend.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await friend.button("Menu").tap();
    const inviteToGrow = async () => {
      await friend.button("Invite a friend").tap();
      await friend.button("Invite to Grow").tap();
      return friend.field("Your friend link").inputValue();
    };
    const link = await inviteToGrow();
    await friend.sees("Link copied");
    assert.equal(await friend.page.evaluate(() => navigator.clipboard.readText()), link);
    await friend.button("Close").tap();
    await friend.page.evaluate(() => {
      navigator.share = ({ url }) => Promise.resolve(globalThis.shared = url);
    });
    assert.equal(await inviteToGrow(), link);
    assert.equal(await friend.page.evaluate(() => globalThis.shared), link);
    assert.match(link, /mode=grow/);
  });

  await t.step("a death does not part them", async () => {
    const sockets = host.witness.sockets + friend.witness.sockets;
    await host.button("Menu").tap();
    await host.button("Play Grow").tap();
    await friend.page.getByRole("dialog").getByRole("button", { name: "Play Grow" }).tap();
    await host.witness.until(() => host.witness.sockets + friend.witness.sockets >= sockets + 2);
    await together();
    await friend.witness.until(() => !friend.witness.pose);
    await together();
  });

  await t.step("leaving the party makes them strangers", async () => {
    await friend.button("Menu").first().tap();
    await friend.button("Leave party").tap();
    await friend.page.reload();
    const asked = friend.page.waitForRequest("**/play");
    await friend.button("Play Grow").tap();
    assert.equal((await asked).postDataJSON().party, undefined);
  });

  await t.step("an invitation that was closed still holds, though nobody is there", async () => {
    await open(`${proxy.url}/?party=0123456789abcdef&mode=merge`);
    await friend.button("Close").tap();
    await friend.page.reload();
    await friend.sees("With friends in Merge");
    const asked = friend.page.waitForRequest("**/play");
    await friend.button("Play Merge").tap();
    assert.equal((await asked).postDataJSON().party, "0123456789abcdef");
    await friend.sees("No friend is playing right now");
  });

  await t.step("a link that was cut short says so", async () => {
    await open(`${proxy.url}/?party=abc`);
    await friend.sees("That friend link is incomplete");
  });
  assert.deepEqual([...host.faults, ...friend.faults], []);
});
