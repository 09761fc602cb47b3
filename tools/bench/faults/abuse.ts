// Pests beside honest players, and then every honest player reconnecting at once.
import { setTimeout as delay } from "node:timers/promises";
import type { ArenaProcess } from "../shared/arena/process.ts";
import { MB, quantile } from "../figures.ts";
import { until } from "../until.ts";
import { flood, halfOpen, type Pest, stall } from "./abusers.ts";
import type { Scenario, Stage } from "./testbed.ts";

/** How many of each are at work at a time, for each honest player, and how each must end. */
const PESTS: Record<string, { pest: Pest; share: number; ends: string[] }> = {
  flood: { pest: flood, share: 0.02, ends: ["too_many_messages"] },
  stall: { pest: stall, share: 0.1, ends: ["unresponsive", "dropped"] },
  half_open: { pest: halfOpen, share: 1, ends: ["dropped"] },
};
/** Pests keep coming for this share of the outages' length. */
const SIEGE_SHARE = 1 / 3;
/** The seats that pests leave behind, and the room's growing to hold them, take far less. */
const HEAP_GROWTH_MB_MAX = 32;

export const abuse: Scenario = async (stage) => {
  const { figures } = stage, arena = await stage.startArena();
  await stage.seatGuests();
  const heapBefore = await arena.liveBytes(), rssBefore = (await arena.read()).rssBytes;
  let rssPeak = rssBefore, over = false;
  const trouble = (async () => {
    await stage.measure(arena, async () => {
      await Promise.all(Object.keys(PESTS).map((name) => besiege(stage, arena, name)));
    });
    await reconnectAll(stage);
  })().finally(() => over = true);
  while (!over) {
    rssPeak = Math.max(rssPeak, (await arena.read()).rssBytes);
    await Promise.race([delay(500), trouble]);
  }
  await trouble;

  const heapGrowthMb = (await arena.liveBytes() - heapBefore) / MB;
  stage.check(heapGrowthMb <= HEAP_GROWTH_MB_MAX, "The heap grew past its bound");
  figures.heap_growth_mb = heapGrowthMb;
  figures.rss_before_mb = rssBefore / MB;
  figures.rss_peak_mb = rssPeak / MB;
  await stage.finish(arena);
};

/** Each pest that is cut off comes back, until the time is up. */
async function besiege(stage: Stage, arena: ArenaProcess, name: string): Promise<void> {
  const { pest, share, ends } = PESTS[name], { players, seconds } = stage.size;
  const count = Math.ceil(players * share), livesMs: number[] = [];
  const endMs = performance.now() + seconds * SIEGE_SHARE * 1000;
  await Promise.all(Array.from({ length: count }, async (_, index) => {
    await delay(index / count * 1000);
    for (let heard = false; !heard || performance.now() < endMs;) {
      const startMs = performance.now();
      const reason = await pest(arena);
      // A struggling arena turns pests away with everyone else, which tests nothing.
      if (reason === "overloaded") await delay(1000);
      else {
        heard = true;
        stage.check(ends.includes(reason), `A pest (${name}) was cut off thus: ${reason}`);
        livesMs.push(performance.now() - startMs);
      }
    }
  }));
  stage.figures[`${name}.cut_off`] = livesMs.length;
  stage.figures[`${name}.lasted_max_s`] = quantile(livesMs, 1) / 1000;
}

async function reconnectAll(stage: Stage): Promise<void> {
  const { guests } = stage, backMs: number[] = [];
  await Promise.all(guests.map((guest) => guest.hangUp("drop")));
  const startMs = performance.now();
  await Promise.all(guests.map(async (guest) => {
    const { ownId } = guest.mirror!, refusal = await guest.resume();
    stage.check(!refusal, `A guest could not resume: ${refusal}`);
    stage.check(guest.mirror!.ownId === ownId, "A guest resumed another's seat");
    backMs.push(performance.now() - startMs);
  }));
  await until("everyone to see again", () => stage.crowd.clients.every(({ sighted }) => sighted));
  stage.figures["reconnect.p50_s"] = quantile(backMs, 0.5) / 1000;
  stage.figures["reconnect.max_s"] = quantile(backMs, 1) / 1000;
}
