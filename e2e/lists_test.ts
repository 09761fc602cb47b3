import assert from "node:assert/strict";
import { launch } from "../tools/start/testing/launch.ts";
import { appoint, logIn } from "../web/moderation/testing/login.ts";
import { violationsOn } from "./testing/axe.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";

const WIDE = { viewport: { width: 1280, height: 720 } };
const MARKUP = "<img src=x onerror=alert(1)>";

async function chooseName(coil, nickname) {
  const api = new URL("/functions/v1/api", coil.url);
  const { token } = await (await fetch(`${api}/guests`, { method: "POST" })).json();
  const response = await fetch(`${api}/me/nickname`, {
    method: "PUT",
    headers: { "Authorization": `Bearer ${token}`, "Content-Type": "application/json" },
    body: JSON.stringify({ nickname }),
  });
  return response.json();
}

async function press(button) {
  await button.and(button.page().locator(":enabled")).press("Enter");
}

async function openLists(browser, coil, email, device) {
  const visitor = await visit(browser, new URL("/moderation", coil.url).href, device);
  const { page, button } = visitor;
  await logIn(page, await appoint(coil, email));
  await page.getByRole("link", { name: "Lists", exact: true }).click();
  const entries = page.getByRole("list", { name: "Listed terms" });
  await entries.waitFor({ state: "attached" });
  const row = (term) =>
    entries.getByRole("listitem").filter({ has: page.getByText(term, { exact: true }) });
  const draft = async (term, list) => {
    await page.getByRole("textbox", { name: "Term" }).fill(term);
    await page.getByRole("radio", { name: list }).check();
  };
  // The console takes two quick clicks on one spot for a double tap.
  const submit = (list) => press(button(`Add to the ${list.toLowerCase()} list`));
  return {
    ...visitor,
    draft,
    submit,
    change: (term, name) => row(term).getByRole("button", { name, exact: true }),
    warned: (text) => page.getByRole("alert").filter({ hasText: text }).waitFor(),
    async add(term, list) {
      await draft(term, list);
      await submit(list);
      await row(term).waitFor();
    },
  };
}

Deno.test("the moderators' lists", async (t) => {
  await using coil = await launch(), browser = await openBrowser();
  for (const name of ["Raptor Rex", "Scrap Heap", "Rap God", "Trapdoor", "Rapper"]) {
    await chooseName(coil, name);
  }
  await using ada = await openLists(browser, coil, "ada@example.com", WIDE);
  await using bob = await openLists(browser, coil, "bob@example.com", PHONE);
  const { page, button } = ada, caught = page.getByRole("list", { name: "Names caught" });

  await t.step("previews what a claim would meet, and rejects just the ticked names", async () => {
    for (const term of ["raptor", "scrap"]) await ada.add(term, "Allow");
    await page.getByRole("radio", { name: "Anywhere" }).check();
    await page.getByLabel("Note").fill(MARKUP);
    await ada.add("rap", "Block");
    await ada.sees("The allow list spares 2 others");
    assert.deepEqual(await caught.locator(".name").allTextContents(), [
      "Rapper",
      "Trapdoor",
      "Rap God",
    ]);
    await ada.sees(MARKUP);
    assert.equal((await chooseName(coil, "Big Rap")).error.code, "nickname_abusive");
    assert.equal((await chooseName(coil, "Raptor Jo")).status, "live");

    await caught.getByRole("checkbox", { name: "Trapdoor" }).uncheck();
    assert.deepEqual(await violationsOn(page), []);
    await button("Reject the 2 ticked names…").click();
    await press(button("Reject"));
    const rejected = caught.getByRole("listitem").filter({ hasText: "Rejected" }).locator(".name");
    await rejected.nth(1).waitFor();
    assert.deepEqual(await rejected.allTextContents(), ["Rapper", "Rap God"]);
  });

  await t.step("removes one term at a double tap, and puts it back", async () => {
    const remove = bob.change("rap", "Remove");
    await remove.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await remove.boundingBox();
    for (const _ of ["first", "second"]) {
      await bob.page.touchscreen.tap(x + width / 2, y + height / 2);
      await bob.change("rap", "Removed").waitFor();
    }
    await ada.change("rap", "Removed").waitFor();
    assert.equal(await button("Remove").count(), 2);
    await bob.change("rap", "Put back").click();
    await remove.waitFor();
    assert.equal((await chooseName(coil, "Big Rap")).error.code, "nickname_abusive");
  });

  await t.step("says who listed a term first, and replaces it only when asked again", async () => {
    await ada.draft("apple", "Allow");
    await bob.add("apple", "Block");
    await ada.submit("Allow");
    await ada.warned("bob@example.com put apple on the Block list first");
    await ada.submit("Allow");
    await ada.sees("It is on the Allow list");
  });

  await t.step("says only what it knows when answers are lost", async () => {
    await page.route("**/moderation/lists", async (route) => {
      await route.fetch();
      await route.abort();
    });
    await ada.draft("turnip", "Block");
    await ada.submit("Block");
    await ada.warned("may or may not have been made");
    await page.unrouteAll({ behavior: "wait" });
    await ada.change("turnip", "Remove").waitFor();
    assert.equal(await page.getByRole("alert").count(), 0);
  });
});
