// Chromium slows a page with a second thread, which stops the first every 0.2 ms and holds it in
// proportion. With few cores that thread is kept waiting, and then one frame is not slowed at all
// while another is slowed twice over. At real-time priority it never waits.
import { execFileSync } from "node:child_process";
import { globSync } from "node:fs";
import type { Browser } from "playwright-core";

/** Call after `Emulation.setCPUThrottlingRate`, which starts the thread. */
export async function evenTheSlowing(browser: Browser): Promise<void> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const threads = processInfo.flatMap(({ id }) => globSync(`/proc/${id}/task/*`))
    .filter((path) => Deno.readTextFileSync(`${path}/comm`).startsWith("CPUThrottling"));
  try {
    execFileSync("chrt", ["--fifo", "--pid", "1", threads[0].split("/").at(-1)!]);
  } catch (cause) {
    const needs = "Linux, and the right to use `chrt --fifo`";
    throw new Error(`Even slowing needs ${needs}. Without them, add --slowing plain`, { cause });
  }
}
