// The site is deployed anew under pages that are open.
import assert from "node:assert/strict";
import { launch } from "../tools/start/testing/launch.ts";
import { submitCredentials } from "./testing/account.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";

/**
 * Opens an older build, which is today's under other addresses. Unless `whole`, what is not in the
 * first download is held up. After `deploy` it is gone, as is all but what the browser has cached.
 */
async function visitOldBuild(browser, url, { whole = false, staysOld = false } = {}) {
  const html = await (await fetch(url)).text();
  const deployed = Promise.withResolvers();
  let loads = 0, gone = false;
  const site = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { method, headers, body } = request, { pathname, search } = new URL(request.url);
    if (headers.get("Sec-Fetch-Dest") === "document" && (loads++ === 0 || staysOld)) {
      const page = html.replaceAll("assets/", "old/");
      return new Response(page, { headers: { "Content-Type": "text/html" } });
    }
    const path = pathname.replace("/old/", "/assets/");
    if (path !== pathname && !(method === "GET" && html.includes(path.slice(1)))) {
      if (!whole) await deployed.promise;
      if (gone) return new Response(null, { status: 404 });
    }
    const plain = { ...Object.fromEntries(headers), "accept-encoding": "identity" };
    return fetch(url + path + search, { method, headers: plain, body });
  });
  const visitor = await visit(browser, `http://127.0.0.1:${site.addr.port}`, PHONE);
  const deploy = () => (gone = true, deployed.resolve());
  return {
    ...visitor,
    deploy,
    loads: () => loads,
    async [Symbol.asyncDispose]() {
      await visitor[Symbol.asyncDispose]();
      deploy();
      await site.shutdown();
    },
  };
}

Deno.test("a page that is open while the site is deployed", async (t) => {
  await using coil = await launch({ env: { COIL_BOTS: "0", COIL_ROUND_SECONDS: "3600" } });
  await using browser = await openBrowser();

  await t.step("gets the screen that it asked for, and Back still leads to the menu", async () => {
    await using old = await visitOldBuild(browser, coil.url);
    await old.button("Shop").tap();
    old.deploy();
    await old.page.locator(".wares").waitFor();
    await old.page.goBack();
    await old.button("Play Grow").waitFor();
    assert.deepEqual([old.loads(), old.faults], [2, []]);
  });

  await t.step("keeps its seat, and gets what goes with play", async () => {
    await using old = await visitOldBuild(browser, coil.url);
    await old.button("Play Merge").tap();
    await old.page.getByRole("timer").waitFor();
    old.deploy();
    await old.page.locator(".board").waitFor();
    const [before, after] = old.witness.welcomes;
    assert.deepEqual([after.id, after.resume], [before.id, before.resume]);
    assert.deepEqual([old.loads(), old.faults], [2, []]);
  });

  await t.step("comes back to a form whose code had gone, before anything is typed", async () => {
    await using old = await visitOldBuild(browser, coil.url, { whole: true });
    const asked = Promise.withResolvers();
    await old.page.route("**/old/auth-*.js", asked.resolve);
    await old.button("Log in").tap();
    await old.field("Email").waitFor();
    const download = await asked.promise;
    old.deploy();
    await Promise.all([old.page.waitForEvent("load"), download.continue()]);
    await submitCredentials(old, "a@example.com");
    await old.sees("don’t match");
  });

  await t.step("reloads only once if it comes back no newer", async () => {
    await using old = await visitOldBuild(browser, coil.url, { staysOld: true });
    await old.button("Shop").tap();
    await Promise.all([old.page.waitForEvent("load"), old.deploy()]);
    await old.button("Reload").waitFor();
    await old.button("Cancel").tap();
    await old.button("Play Merge").tap();
    await old.page.getByRole("timer").waitFor();
    assert.equal(old.loads(), 2);
  });
});

Deno.test("a visitor whose first files are asked of the other build gets the game", async (t) => {
  await using coil = await launch();
  await using browser = await openBrowser();
  const missing = {
    "the script": /assets\/main-\w+\.js/,
    "what it imports": /assets\/chunk-\w+\.js/,
    "the style sheet": /\.css/,
  };
  for (const [name, files] of Object.entries(missing)) {
    await t.step(`without ${name}`, async () => {
      await using context = await browser.newContext({ ...PHONE, locale: "es" });
      const page = await context.newPage();
      await page.route(files, (route) => route.fulfill({ status: 404 }));
      await page.goto(`${coil.url}/shop`, { waitUntil: "commit" });
      await page.getByText("Coil no se ha cargado").waitFor();
      await page.unroute(files);
      await page.locator(".wares").waitFor();
    });
  }
});

Deno.test("a script that the browser adds, and the page blocks, leaves the game alone", async () => {
  await using coil = await launch();
  await using browser = await openBrowser();
  const page = await browser.newPage(PHONE);
  await page.goto(`${coil.url}/shop`);
  await page.locator(".wares").waitFor();
  const stayed = await page.evaluate(async () => {
    const script = document.createElement("script");
    script.src = "data:text/javascript,";
    await new Promise((resolve) => {
      script.onerror = resolve;
      document.head.append(script);
    });
    return !!document.querySelector(".wares");
  });
  assert.ok(stayed);
});
