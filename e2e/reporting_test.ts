import assert from "node:assert/strict";
import { launch } from "../tools/start/testing/launch.ts";
import { appoint, logIn } from "../web/moderation/testing/login.ts";
import { violationsOn } from "./testing/axe.ts";
import { backstage, holding } from "./testing/backstage.ts";
import { DESKTOP, openBrowser, PHONE, visit } from "./testing/browser.ts";
import { openConsole } from "./testing/console.ts";
import { chargeAt, steerTo } from "./testing/steering.ts";

const NAME = "Sir Slither", DAY_MS = 86_400_000;

/** Starts a run, and steers after each snapshot: for `target(witness)`, or round where it began. */
async function circle(player, mode = "Grow", target?) {
  const { witness, button } = player, { sockets } = witness;
  await button(`Play ${mode}`).tap();
  const post = { ...await witness.until(() => witness.sockets > sockets && witness.pose) };
  let done = false;
  const steering = (async () => {
    while (!done) {
      const { tick } = witness.mirror;
      await steerTo(player, target?.(witness) ?? post);
      await witness.until(() => done || witness.mirror.tick !== tick);
    }
  })();
  return {
    async [Symbol.asyncDispose]() {
      done = true;
      await steering;
    },
  };
}

Deno.test("a name is reported, rejected and brought back, and its owner banned", async (t) => {
  const env = { COIL_BOTS: "0", COIL_NAME_REPORTS_PER_PLAYER_HOUR: "2" };
  await using coil = await launch({ env }), browser = await openBrowser();
  const { named, earn, call } = backstage(coil), guest = await named(NAME);
  await earn(guest, [{ score: 900 }]);
  const owner = await visit(browser, coil.url, holding(PHONE, coil.url, guest));
  const other = await visit(browser, coil.url, PHONE);
  const listed = (name) =>
    other.page.getByRole("list", { name: "Top snakes now" }).getByText(name, { exact: true });
  const rejection = owner.page.getByRole("status").filter({ hasText: `“${NAME}” was removed` });

  await t.step("nobody is offered their own name to report", async () => {
    await owner.button("Leaderboard").tap();
    await owner.page.getByRole("listitem").getByText(NAME).waitFor();
    assert.equal(await owner.button(`Report ${NAME}`).count(), 0);
    await owner.page.goto(coil.url);
  });

  await t.step("a visitor reports it from the leaderboard, until the limit", async () => {
    await other.button("Leaderboard").tap();
    for (const answer of ["Thank you!", "Already reported", "too many reports"]) {
      await other.button(`Report ${NAME}`).tap();
      await other.page.getByRole("dialog", { name: "Report this name?" }).getByText(NAME).waitFor();
      await other.button("Report").tap();
      await other.sees(answer);
      await other.page.keyboard.press("Escape");
      await other.page.getByRole("dialog").waitFor({ state: "hidden" });
    }
    await other.page.goto(coil.url);
  });

  const moderator = await openConsole(browser, coil, DESKTOP);
  await logIn(moderator.page, await appoint(coil, "ada@example.com"));
  await moderator.sees("Reported by 1 player");
  {
    await using _owner = await circle(owner), _other = await circle(other);

    await t.step("a rejection changes the name in mid-run, and its owner is told why", async () => {
      await listed(NAME).waitFor();
      await moderator.button("Harassment").click();
      await listed(guest.nickname).waitFor();
      assert.equal(await listed(NAME).count(), 0);
      assert.match(await rejection.innerText(), /Reason: harassment\.\s+You keep your runs/);
    });

    await t.step("undo brings it back, in the same run", async () => {
      await moderator.button("Undo").click();
      await listed(NAME).waitFor();
      await rejection.waitFor({ state: "hidden" });
      for (const { witness } of [owner, other]) {
        assert.ok(witness.pose && !witness.events.some(({ kind }) => kind === "run_over"));
        assert.equal(witness.sockets, 1);
      }
    });
  }

  await t.step("a ban ends the run, says why and until when, and refuses Play", async () => {
    await moderator.button("Ban…").click();
    await moderator.page.getByRole("dialog").getByText("Spam").click();
    await moderator.button("Ban").click();
    const told = (place) =>
      owner.page.locator(place).getByRole("alert").filter({ hasText: "spam" });
    const explanation = await told(".interruption").innerText();
    assert.deepEqual(await violationsOn(owner.page), []);
    await listed(NAME).waitFor({ state: "hidden" });
    const { until } = (await call("GET /me", { token: guest.token })).body.ban;
    const shown = explanation.match(/banned from playing[^]+ends on (.+)\./)[1];
    assert.ok(Math.abs(Date.parse(shown.replace(/\s/g, " ")) - Date.parse(until)) < 60_000, shown);
    assert.ok(Date.parse(until) > Date.now() + DAY_MS / 2);

    await owner.page.locator(".interruption").getByRole("button", { name: "Menu" }).tap();
    await told(".menu").waitFor();
    assert.deepEqual(await violationsOn(owner.page), []);
    await owner.button("Play Grow").tap();
    assert.equal(await told(".interruption").innerText(), explanation);
    assert.equal(owner.witness.sockets, 1);
  });

  await t.step(
    "once unbanned, the owner reads of the name on the menu and picks another",
    async () => {
      await moderator.page.getByRole("button", { name: /^Banned/ }).click();
      await moderator.button("Unban").click();
      await moderator.sees("Unbanned");
      await owner.button("Menu").tap();
      await rejection.getByText("Reason: spam").waitFor();
      await owner.field("Nickname").fill(NAME);
      await owner.sees("A moderator has removed that name");
      await owner.field("Nickname").fill("Lady Loop");
      await owner.button("Save name").tap();
      await rejection.waitFor({ state: "hidden" });
      await owner.page.locator(".chosen").getByText("Lady Loop").waitFor();
    },
  );
  assert.deepEqual([owner, other, moderator].flatMap(({ faults }) => faults), []);
});

Deno.test("names are reported from the death card and from Merge's results", async (t) => {
  const env = { COIL_BOTS: "0", COIL_ROUND_SECONDS: "15", COIL_START_LENGTHS_M: "30" };
  await using coil = await launch({ env }), browser = await openBrowser();
  const { named, earn } = backstage(coil), players = [];
  for (const [name, rival] of [[NAME, "Madame Mamba XVI"], ["Madame Mamba XVI", NAME]]) {
    const guest = await named(name), device = holding(PHONE, coil.url, guest);
    // A newcomer's bubble would turn the crash aside.
    await earn(guest, [{}, {}, {}]);
    players.push({ ...await visit(browser, coil.url, device), rival });
  }
  const [first, second] = players;
  let victim;

  await t.step("the killer is reported, and the keys leave the card alone meanwhile", async () => {
    {
      // The first is long enough to close its ring, so the second cannot reach it unharmed.
      const middle = { x: 0, y: 0 };
      await using _first = await circle(first, "Grow", () => middle);
      await using _second = await circle(second, "Grow", chargeAt(first.witness, middle));
      victim = await first.witness.until(() => players.find(({ witness }) => !witness.pose));
    }
    const { page, button, sees, rival } = victim;
    await button(`Report ${rival}`).tap();
    await page.route("**/nicknames/reports", (route) => route.abort());
    await button("Report").tap();
    await sees("don’t know yet");
    await page.unroute("**/nicknames/reports");
    await sees("Thank you!");
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    await button("Play again").tap();
    await victim.witness.until(() => victim.witness.pose);
  });

  await t.step("the results flag only others, and the next round closes the question", async () => {
    await Promise.all(players.map(({ page }) => page.locator(".leave").tap()));
    // They join together, since one who came after half time would get another room.
    const circling = await Promise.all(players.map((player) => circle(player, "Merge")));
    await using _first = circling[0], _second = circling[1];
    const { page, button, sees, rival } = players.find((player) => player !== victim);
    await button(`Report ${rival}`).waitFor();
    assert.equal(
      await page.getByRole("list", { name: "Highest totals" }).getByRole("button").count(),
      1,
    );
    await button(`Report ${rival}`).tap();
    await button("Report").tap();
    await sees("Thank you!");
    await page.getByRole("timer", { name: "Time left" }).waitFor();
    await page.getByRole("dialog").waitFor({ state: "hidden" });
  });
  assert.deepEqual(players.flatMap(({ faults }) => faults), []);
});
