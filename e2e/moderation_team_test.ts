import assert from "node:assert/strict";
import { launch } from "../tools/start/testing/launch.ts";
import { until } from "../tools/testing/until.ts";
import { appoint, logIn } from "../web/moderation/testing/login.ts";
import { backstage } from "./testing/backstage.ts";
import { openBrowser } from "./testing/browser.ts";
import { openConsole } from "./testing/console.ts";
import { openProxy } from "./testing/proxy.ts";

const TREES = ["Birch", "Cedar", "Maple", "Rowan", "Willow", "Hazel", "Alder", "Aspen"];
const BIRDS = ["Heron", "Finch", "Robin", "Eagle", "Plover", "Falcon"];
const NAMES = TREES.flatMap((tree) => BIRDS.map((bird) => `${tree} ${bird}`));

/** The keys that one name gets, in turn. No key waits for an answer. */
const KEYS = ["a", "2", "az2", "a", "7za", "a", "aza", "2z7za"];
const DEEDS = { a: "approve", 2: "reject hateful", 7: "reject spam", z: "undo" };
const KEY_MS = 40;

/** Decides names until the queue is clear. Returns what each name's keys meant. */
async function work({ page }, email) {
  const meant = new Map();
  for (;;) {
    const { name } = await (await page.waitForFunction(() => {
      const name = document.querySelector("[aria-current=true] .spelling .name")?.textContent;
      const isClear = document.querySelector(".rows h2")?.textContent === "The queue is clear";
      return (name || isClear) && { name };
    })).jsonValue();
    if (!name) return meant;
    assert.ok(!meant.has(name), `${name} came back`);
    const keys = KEYS[meant.size % KEYS.length];
    meant.set(name, [...keys].map((key) => `${email} ${DEEDS[key]}`));
    await page.keyboard.type(keys, { delay: KEY_MS });
  }
}

async function readLog({ call }, token) {
  const entries = [];
  for (let cursor = ""; cursor !== null;) {
    const { body } = await call(`GET /moderation/log?limit=100${cursor}`, { token });
    entries.push(...body.entries);
    cursor = body.next && `&cursor=${body.next}`;
  }
  return entries.filter(({ nameId }) => nameId).reverse();
}

Deno.test("two moderators work one queue through 300 ms, and the log matches every key", async () => {
  await using coil = await launch({ env: { COIL_BOTS: "0" } }), browser = await openBrowser();
  await using proxy = await openProxy(coil.url, { roundTripMs: 300 });
  const stage = backstage(coil);
  for (const name of NAMES) await stage.named(name);
  const logins = [await appoint(coil, "ada@example.com"), await appoint(coil, "bob@example.com")];
  const consoles = await Promise.all(logins.map(async (login) => {
    const moderator = await openConsole(browser, proxy);
    await logIn(moderator.page, login);
    return moderator;
  }));
  await until(async () => {
    const hands = await Promise.all(consoles.map(({ names }) => names()));
    return hands.every(({ length }) => length > KEYS.length);
  });

  proxy.loseReply("POST /moderation/decisions", { unplug: false });
  const meant = await Promise.all(consoles.map((one, i) => work(one, logins[i].email)));

  assert.deepEqual(meant.flatMap((deeds) => [...deeds.keys()]).sort(), NAMES.toSorted());
  const { token } = await stage.logIn(logins[0].email, logins[0].password);
  const logged = new Map(NAMES.map((name) => [name, []]));
  for (const { nickname, moderator, action, reason } of await readLog(stage, token)) {
    logged.get(nickname).push([moderator, action, reason].filter(Boolean).join(" "));
  }
  assert.deepEqual(logged, new Map(meant.flatMap((deeds) => [...deeds])));
  for (const { page, faults } of consoles) {
    assert.deepEqual([await page.getByRole("alert").allTextContents(), faults], [[], []]);
  }
});
