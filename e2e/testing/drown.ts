import { headingOf } from "../../protocol/motion/motion.ts";
import { fingers } from "./browser.ts";

/** Steers a Grow snake into the sea by touch, and waits for the death card. */
export async function drown({ page, witness }) {
  await page.locator(".vitals").waitFor();
  const touch = await fingers(page);
  await witness.until(async () => {
    if (!witness.pose) return page.locator(".death").isVisible();
    const angle = headingOf(witness.pose.x, witness.pose.y) / 128 * Math.PI;
    await touch.down([180, 200]);
    await touch.move([180 + 30 * Math.cos(angle), 200 + 30 * Math.sin(angle)]);
    await touch.up();
  });
}
