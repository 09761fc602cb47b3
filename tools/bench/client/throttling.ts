// Chromium slows a page with a second thread, which stops the first every 0.2 ms and holds it in
// proportion. With few cores that thread is kept waiting, and then one frame is not slowed at all
// while another is slowed twice over. At real-time priority it never waits.
import { spawnSync } from "node:child_process";
import type { Browser } from "playwright-core";

/**
 * Call after `Emulation.setCPUThrottlingRate`, which starts the thread. Returns whether it worked,
 * which takes Linux and the right to use `chrt --fifo`.
 */
export async function throttleEvenly(browser: Browser): Promise<boolean> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const pids = processInfo.map(({ id }) => id).join();
  const { stdout } = spawnSync("ps", ["-Lo", "tid,comm", "-p", pids], { encoding: "utf8" });
  const thread = /(\d+) CPUThrottling/.exec(stdout)?.[1];
  return !!thread && spawnSync("chrt", ["--fifo", "--pid", "1", thread]).status === 0;
}
