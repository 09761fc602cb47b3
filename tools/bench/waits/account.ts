// What a player with an account waits for.
import { signUp } from "../../../web/moderation/testing/login.ts";
import { PHONE } from "../load/load.ts";
import { pressMs, sinceOpenedMs, type SlowBrowser } from "./browser.ts";
import type { Timings } from "./timings.ts";

/** The menu of a player who is known. */
const KNOWN = ".menu .purse";

export async function timeAccount(timings: Timings, { visit, coil }: SlowBrowser): Promise<void> {
  const { email, password } = await signUp(coil, `${crypto.randomUUID()}@example.com`);
  await using page = await visit("/", PHONE);
  timings.add("logInForm", await pressMs(page, ".to-logIn", "[name=password]"));
  await page.fill("[name=email]", email);
  await page.fill("[name=password]", password);
  timings.add("logIn", await pressMs(page, "[type=submit]", KNOWN));
  await page.reload({ waitUntil: "commit" });
  timings.add("accountReload", await sinceOpenedMs(page, KNOWN));
}
