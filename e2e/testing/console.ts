import { visit } from "./browser.ts";

export const WIDE = { viewport: { width: 1280, height: 720 } };

/** A visitor at the moderators' console of a Coil, or of a proxy in front of one. */
export async function openConsole(browser, { url }, device = WIDE) {
  const visitor = await visit(browser, new URL("/moderation", url).href, device);
  const { page } = visitor, names = page.locator(".spelling .name");
  return {
    ...visitor,
    names: () => names.allTextContents(),
    row: (name) => names.getByText(name, { exact: true }),
    current: (name) => page.locator("[aria-current=true] .spelling").getByText(name).waitFor(),
    did: (text) => page.getByRole("status").filter({ hasText: text }).waitFor(),
    warned: (text) => page.getByRole("alert").filter({ hasText: text }).waitFor(),
    tab: (name) => page.getByRole("link", { name, exact: true }).click(),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
  };
}
