/** Visits a running Coil as a player would. It needs no secret, and leaves no guest behind. */
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { PlayResponse } from "../../../protocol/http/play.ts";
import { GuestResponse } from "../../../protocol/http/profile.ts";
import { PROTOCOL_VERSION } from "../../../protocol/wire/version.ts";
import { Fault } from "./fault.ts";
import { callApi } from "./http.ts";
import { checkMayConnect, loadPage } from "./page.ts";
import { play } from "./play.ts";

const RETRY_MS = 1000;
/** How long a fault that may pass is given. That covers a restart, or two tries at a report. */
const PASSING_MS = 25_000;

const Runs = z.object({ recentRuns: z.array(z.object({ durationMs: z.number() })) });

export interface CheckOptions {
  say(line: string): void;
  /** How long each stage may keep failing, for a game that has only just been deployed. */
  patienceMs?: number;
}

/** Throws an error that names what failed, and its likely cause. */
export async function checkGame(url: string, { say, patienceMs = 0 }: CheckOptions): Promise<void> {
  const page = await retry(patienceMs, () => loadPage(url));
  say("Loaded the page and its script.");

  const { token } = await retry(patienceMs, () => callApi(page, "POST /guests", GuestResponse));
  const guest = { ...page, token }, leave = () => callApi(guest, "DELETE /me", z.object({}));
  say(`Made a guest at ${page.apiUrl}.`);

  try {
    await retry(patienceMs, async () => {
      const wish = { mode: "grow", protocol: PROTOCOL_VERSION };
      const ticket = await callApi(guest, "POST /play", PlayResponse, wish);
      checkMayConnect(page, ticket.url);
      await play(ticket.url);
      say(`Played at ${new URL(ticket.url).origin}.`);
    });
    await retry(patienceMs, async () => {
      const { recentRuns: [run] } = await callApi(guest, "GET /me", Runs);
      if (run) return say(`Saw the run stored, ${(run.durationMs / 1000).toFixed(1)} s long.`);
      throw new Fault(
        "The run was not stored.",
        "The arena's reports fail or are refused, or its outbox is full. Look in its log for " +
          "`reports_failing` and `records_set_aside`.",
        true,
      );
    });
  } catch (error) {
    // The first failure is the one to report.
    await leave().catch(() => say("Could not delete the guest."));
    throw error;
  }
  await leave();
  say("Deleted the guest. Coil works.");
}

async function retry<Result>(patienceMs: number, attempt: () => Promise<Result>): Promise<Result> {
  const startMs = performance.now();
  for (;; await sleep(RETRY_MS)) {
    try {
      return await attempt();
    } catch (error) {
      const allowedMs = Math.max(patienceMs, (error as Fault).mayPass ? PASSING_MS : 0);
      if (performance.now() - startMs >= allowedMs) throw error;
    }
  }
}
