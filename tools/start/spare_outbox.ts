import { setTimeout as delay } from "node:timers/promises";
import { Shelf } from "../../arena/recording/shelf.ts";
import { Uploader } from "../../arena/recording/uploader.ts";
import { claimHome } from "../../arena/report/home.ts";
import { Reporter } from "../../arena/report/reporter.ts";
import { discardSave } from "../../arena/rooms/save_file.ts";
import { MODE_NAMES } from "../../protocol/modes/list.ts";
import type { ArenaSettings } from "./arena_process.ts";

const POLL_MS = 100, LAST_REPORT_MS = 2000;

/** Delivers the runs and recordings in a folder that no arena uses, as an arena that admits nobody would. */
export async function deliverSpareOutbox(
  outboxDir: string,
  { apiUrl, reportSecret }: ArenaSettings,
  stopping: AbortSignal,
): Promise<void> {
  const home = await claimHome(outboxDir);
  // No arena will load it, so its runs count as they stood.
  discardSave(outboxDir);
  const api = { apiUrl, secret: reportSecret };
  const reporter = await Reporter.open({
    ...api,
    home,
    boot: crypto.randomUUID(),
    url: "ws://spare.invalid/",
    modes: MODE_NAMES,
    load: () => ({ players: 0, seatsMax: 1, admitting: false, draining: true }),
    onStored() {},
    onChange() {},
  });
  const shelf = await Shelf.open(outboxDir), uploader = new Uploader(shelf, api, reporter);
  while (reporter.outboxBytes + shelf.entries.length > 0 && !stopping.aborted) await delay(POLL_MS);
  await Promise.all([reporter.close(AbortSignal.timeout(LAST_REPORT_MS)), uploader.stop()]);
  home.release();
}
