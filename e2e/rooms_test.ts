// Private rooms, as a host, guests and an onlooker use them.
import assert from "node:assert/strict";
import { formatRoomCode, ROOM_PLAYERS_MAX } from "../protocol/private_room.ts";
import { arenaPids, launch } from "../tools/start/testing/launch.ts";
import { until } from "../tools/testing/until.ts";
import { violationsOn } from "./testing/axe.ts";
import { backstage, guestOf, holding } from "./testing/backstage.ts";
import { DESKTOP, openBrowser, PHONE, visit } from "./testing/browser.ts";
import { setHidden } from "./testing/lock.ts";
import { controlTime } from "./testing/time.ts";

const ROUND_SECONDS = 6;

/** Five pages that drew at full speed would starve the arena on a small machine. */
async function open(browser, url, device = PHONE) {
  const visitor = await visit(browser, url, device, controlTime);
  await visitor.page.evaluate(() => time.frameGapMs = 100);
  return visitor;
}

/** Each row of a page's table, as its member's name and wins. */
async function winsOn(page) {
  const rows = await page.getByRole("list", { name: "Table of wins" }).getByRole("listitem")
    .evaluateAll((rows) =>
      rows.map((row) => ["bdi", "b"].map((part) => row.querySelector(part).textContent))
    );
  return Object.fromEntries(rows.map(([name, wins]) => [name, +wins]));
}

async function typeCode({ field, button }, code) {
  await field("Room code").fill(code);
  await button("Join").tap();
}

/** From a room's page into the room. */
async function join({ field, button, witness }, nickname?) {
  if (nickname) await field("Nickname").fill(nickname);
  await button("Join the room").tap();
  await witness.until(() => witness.connected && witness.mirror.room);
}

Deno.test("a host and three guests play two private rounds while a fourth watches", async (t) => {
  await using coil = await launch({ env: { COIL_BOTS: "0" } });
  await using browser = await openBrowser();
  const stage = backstage(coil), teacher = await stage.named("Teacher");
  const host = await open(browser, coil.url, holding(PHONE, coil.url, teacher));
  const guests = [];
  let code, link, screen;

  await t.step("the host makes a room, and its lobby has the code and the link", async () => {
    const { page, button, field, witness } = host;
    let terms;
    // The shortest round on offer is a minute.
    await page.route("**/api/rooms", (route) => {
      terms = route.request().postDataJSON();
      return route.continue({ postData: { ...terms, roundSeconds: ROUND_SECONDS } });
    });
    await button("Rooms").tap();
    for (const name of ["Merge", "No bots", "1 min"]) await page.getByRole("radio", { name }).tap();
    assert.deepEqual(await violationsOn(page), []);
    await button("Make the room").tap();
    ({ code } = await witness.until(() => witness.mirror.room));
    assert.deepEqual(terms, { mode: "merge", bots: false, roundSeconds: 60 });
    await host.sees(formatRoomCode(code));
    await page.getByRole("img", { name: "QR code" }).waitFor();
    link = await field("Room’s link").inputValue();
    assert.equal(link, new URL(`/room/${code}`, coil.url).href);
  });

  await t.step("two guests come by the link, and one by the code", async () => {
    for (const url of [link, link, new URL("/rooms", link).href]) {
      guests.push(await open(browser, url));
    }
    await guests[0].sees("Rounds of 0:06");
    assert.deepEqual(await violationsOn(guests[0].page), []);
    await typeCode(guests[2], ` ${formatRoomCode(code).replace(" ", "-")} `);
    await Promise.all([join(guests[0], "Olena"), join(guests[1]), join(guests[2], "Mateo")]);
    for (const name of ["Olena", "Mateo", "Players: 4 of 60"]) await host.sees(name);
    await guests[1].sees("Waiting for Teacher to start");
    assert.equal(await guests[1].button("Start").count(), 0);
    assert.deepEqual(await violationsOn(host.page), []);
  });

  await t.step("a reload comes back to the lobby, and the big screen takes no seat", async () => {
    await guests[1].page.reload();
    await guests[1].sees("Waiting for Teacher to start");
    await guests[1].page.evaluate(() => time.frameGapMs = 100);
    const path = await host.button("Big screen").getAttribute("href");
    screen = await open(browser, new URL(path, link).href, DESKTOP);
    await screen.sees("Olena");
    await screen.witness.until(() => screen.witness.mirror.room?.members.length === 4);
  });

  // Rounds go on by themselves, so the table is compared with however many have ended.
  const results = new Map();
  const noteResults = (): number => {
    const { round } = host.witness.merge;
    if (round?.phase === "results") results.set(round.nextAtTick, round);
    return results.size;
  };
  const showsEveryWin = (page) =>
    host.witness.until(async () => {
      noteResults();
      const shown = await winsOn(page);
      const winners = [...results.values()].flatMap(({ rows }) =>
        rows.filter(({ place }) => place === 1).map(({ profile }) => profile.nickname)
      );
      assert.ok(winners.length >= 2);
      return winners.every((name) => name in shown) && Object.entries(shown)
        .every(([name, wins]) => wins === winners.filter((winner) => winner === name).length);
    });

  await t.step("the results say that the round pays nothing, and lead to the table", async () => {
    await host.button("Start").tap();
    const { page, sees } = guests[0];
    await Promise.all([
      host.witness.until(() => noteResults() >= 2),
      sees("Private: no leaderboard or coins").then(async () =>
        assert.doesNotMatch(await page.locator(".hud").innerText(), /Sav(ing|ed)|best|Leaderboard/)
      ),
    ]);
    assert.deepEqual([...results.values()].map(({ entrants }) => entrants), [4, 4]);
    await host.page.getByRole("button", { name: "Table of wins" }).tap();
    await showsEveryWin(host.page);
    assert.equal(Object.keys(await winsOn(host.page)).length, 4);
  });

  await t.step(
    "the big screen's table has the wins of both rounds",
    () => showsEveryWin(screen.page),
  );

  await t.step("nothing was earned, and Play from the menu is public again", async () => {
    const { page, button, witness } = guests[0], player = await guestOf(page);
    await page.keyboard.press("Escape");
    await guests[0].sees("One island. Far too many snakes.");
    const { coins, stats } = await stage.me(player);
    assert.deepEqual([coins, stats.merge.bestScore], [0, 0]);
    assert.doesNotMatch(await page.locator(".menu").innerText(), /Best/);
    const { sockets } = witness;
    await button("Play Merge").tap();
    await witness.until(() => witness.sockets > sockets && witness.pose);
    assert.equal(witness.mirror.room, undefined);
  });
  assert.deepEqual([host, screen, ...guests].flatMap(({ faults }) => faults), []);
});

Deno.test("a host keeps order, and each refusal has its own words", async (t) => {
  const env = { COIL_BOTS: "0", COIL_WRONG_CODES_PER_PLAYER_HOUR: "2" };
  await using coil = await launch({ env });
  await using browser = await openBrowser();
  const stage = backstage(coil);
  const makeRoom = async ({ token }) =>
    (await stage.call("POST /rooms", { token, body: { mode: "merge", roundSeconds: 3600 } })).body
      .code;
  const pageOf = (code) => new URL(`/room/${code}`, coil.url).href;
  const players = await Promise.all(["Teacher", "Olena", "Mateo"].map(stage.named));
  const code = await makeRoom(players[0]);
  const [host, olena, mateo] = await Promise.all(
    players.map((player) => open(browser, pageOf(code), holding(PHONE, coil.url, player))),
  );
  for (const visitor of [host, olena, mateo]) await join(visitor);
  const openPanel = ({ button }) => button(`Room ${formatRoomCode(code)}`).tap();

  await t.step("in mid-round the host removes a player, who cannot come back", async () => {
    await host.button("Start").tap();
    await openPanel(host);
    await host.button("Remove Mateo").tap();
    await host.button("Cancel").tap();
    await host.sees("Players: 3 of 60");
    await host.button("Remove Mateo").tap();
    await host.button("Remove").tap();
    await mateo.sees("The host has removed you");
    await host.sees("Players: 2 of 60");
    assert.deepEqual(await violationsOn(host.page), []);
    await mateo.page.goto(pageOf(code));
    await mateo.button("Join the room").tap();
    await mateo.sees("The host has removed you");
  });

  const late = await open(browser, pageOf(code));

  await t.step("a locked room can be watched, and joined once it is unlocked", async () => {
    await late.button("Join the room").waitFor();
    await host.button("Lock").tap();
    await host.sees("Locked: nobody new can join.");
    await late.button("Join the room").tap();
    await late.sees("The host has locked that room.");
    assert.equal(await late.button("Watch").getAttribute("href"), `/room/${code}/screen`);
    await host.button("Unlock").tap();
    await until(async () => (await stage.call(`GET /rooms/${code}`)).body.state === "open");
    await late.button("Try again").tap();
    await host.sees("Players: 3 of 60");
    await late.page.locator(".board").waitFor();
    await late.page.keyboard.press("Escape");
    await host.sees("Players: 2 of 60");
  });

  await t.step("a host who looks at another tab keeps their link", async () => {
    const { page, witness } = host, { sockets, mirror: { tick } } = witness;
    await setHidden(page, true);
    await witness.until(() => witness.mirror.tick > tick + 30);
    await setHidden(page, false);
    assert.equal(witness.sockets, sockets);
  });

  await t.step("everyone is in the same room after the arena restarts", async () => {
    const before = [host, olena].map(({ witness }) => ({ witness, sockets: witness.sockets }));
    Deno.kill(arenaPids(coil).at(-1), "SIGTERM");
    for (const { witness, sockets } of before) {
      const room = await witness.until(() => witness.sockets > sockets && witness.mirror.room);
      assert.deepEqual([room.code, room.waiting], [code, false]);
    }
  });

  await t.step("when the host leaves, another is told that they have taken over", async () => {
    await host.button("Close").tap();
    await host.button("Menu").tap();
    await olena.sees("You’re now the host of this room.");
    await openPanel(olena);
    await olena.button("Lock").waitFor();
    await host.button("Rooms").tap();
    await host.button(`Back to room ${formatRoomCode(code)}`).waitFor();
  });

  await t.step("a full room says so", async () => {
    const full = await makeRoom(players[0]), sockets = [];
    using _closing = { [Symbol.dispose]: () => sockets.forEach((socket) => socket.close(1000)) };
    await olena.button("Close").tap();
    await olena.button("Menu").tap();
    while (sockets.length < ROOM_PLAYERS_MAX) {
      const { body } = await stage.play(await stage.guest(), { mode: "merge", room: full });
      sockets.push(new WebSocket(body.url));
    }
    await until(async () => (await stage.call(`GET /rooms/${full}`)).body.state === "full");
    await late.page.goto(pageOf(full));
    await late.sees("That room is full.");
  });

  await t.step("so do a mistyped code, a wrong one, and too many of them", async () => {
    await typeCode(host, "1234");
    await host.sees("A code is 8 digits");
    const wrong = [...code].map((digit) => digit === "2" ? "3" : "2").join("");
    await typeCode(host, wrong);
    await host.sees("No room has that code.");
    const limited = host.page.getByText("Too many wrong room codes");
    await until(async () => (await host.button("Join").tap(), limited.isVisible()));
  });

  await t.step("and a room that has closed since its last player left", async () => {
    const { token } = players[1];
    await until(async () => (await stage.call(`GET /rooms/${code}`, { token })).status === 410);
    await olena.page.goto(pageOf(code));
    await olena.sees("That room has closed.");
    assert.deepEqual(await violationsOn(olena.page), []);
  });
  assert.deepEqual([host, olena, mateo, late].flatMap(({ faults }) => faults), []);
});

Deno.test("a room is said to start afresh only once its arena is back", async () => {
  await using coil = await launch({ env: { COIL_BOTS: "0" } });
  await using browser = await openBrowser();
  const stage = backstage(coil), teacher = await stage.named("Teacher");
  const wish = { token: teacher.token, body: { mode: "merge" } };
  const { code } = (await stage.call("POST /rooms", wish)).body;
  const host = await open(browser, `${coil.url}/room/${code}`, holding(PHONE, coil.url, teacher));
  await join(host);
  await host.page.route("**/api/play", (route) => route.abort());
  Deno.kill(arenaPids(coil)[0], "SIGINT");
  await host.sees("The arena closed.");
  assert.doesNotMatch(await host.page.innerText(".interruption"), /afresh|another arena/);
  await host.page.unrouteAll();
  await host.page.locator(".room-panel").getByText("The room starts afresh").waitFor();
});
