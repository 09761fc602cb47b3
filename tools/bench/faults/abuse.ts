// Abusers beside honest players, and then every honest player reconnecting at once.
import { setTimeout as delay } from "node:timers/promises";
import type { ArenaProcess } from "../shared/arena/process.ts";
import { MB, quantile } from "../figures.ts";
import { type Abuser, flood, halfOpen, stall } from "./abusers.ts";
import type { Scenario, Testbed } from "./testbed.ts";

/** How many of each are at work at a time, for each honest player, and how each must end. */
const ABUSERS: Record<string, { abuser: Abuser; share: number; ends: string[] }> = {
  flood: { abuser: flood, share: 0.02, ends: ["too_many_messages"] },
  stall: { abuser: stall, share: 0.1, ends: ["unresponsive", "dropped"] },
  half_open: { abuser: halfOpen, share: 1, ends: ["dropped"] },
};
/** Abusers keep coming for this share of the outages' length. */
const ABUSE_SHARE = 1 / 3;
/** The seats that abusers leave behind, and the room's growing to hold them, take far less. */
const HEAP_GROWTH_MB_MAX = 32;

export const abuse: Scenario = async (testbed) => {
  const { figures } = testbed, arena = await testbed.startArena();
  await testbed.seatGuests();
  const heapBefore = await arena.liveBytes(), rssBefore = (await arena.read()).rssBytes;
  let rssPeak = rssBefore, over = false;
  const trouble = (async () => {
    await testbed.measure(arena, async () => {
      await Promise.all(Object.keys(ABUSERS).map((name) => keepAbusing(testbed, arena, name)));
    });
    await reconnectAll(testbed);
  })().finally(() => over = true);
  while (!over) {
    rssPeak = Math.max(rssPeak, (await arena.read()).rssBytes);
    await Promise.race([delay(500), trouble]);
  }
  await trouble;

  const heapGrowthMb = (await arena.liveBytes() - heapBefore) / MB;
  testbed.check(heapGrowthMb <= HEAP_GROWTH_MB_MAX, "The heap grew past its bound");
  figures.heap_growth_mb = heapGrowthMb;
  figures.rss_before_mb = rssBefore / MB;
  figures.rss_peak_mb = rssPeak / MB;
  await testbed.finish(arena);
};

/** Each abuser that is cut off comes back, until the time is up. */
async function keepAbusing(testbed: Testbed, arena: ArenaProcess, name: string): Promise<void> {
  const { abuser, share, ends } = ABUSERS[name], { players, seconds } = testbed.size;
  const count = Math.ceil(players * share), livesMs: number[] = [];
  const endMs = performance.now() + seconds * ABUSE_SHARE * 1000;
  await Promise.all(Array.from({ length: count }, async (_, index) => {
    await delay(index / count * 1000);
    for (let heard = false; !heard || performance.now() < endMs;) {
      const startMs = performance.now();
      const reason = await abuser(arena);
      // An arena that is struggling, or full of the seats that abusers have left, turns them away
      // with everyone else. That tests nothing.
      if (reason === "overloaded" || reason === "full") await delay(1000);
      else {
        heard = true;
        testbed.check(ends.includes(reason), `An abuser (${name}) was cut off thus: ${reason}`);
        livesMs.push(performance.now() - startMs);
      }
    }
  }));
  testbed.figures[`${name}.cut_off`] = livesMs.length;
  testbed.figures[`${name}.lasted_max_s`] = quantile(livesMs, 1) / 1000;
}

async function reconnectAll(testbed: Testbed): Promise<void> {
  const { guests } = testbed, backMs: number[] = [];
  await Promise.all(guests.map((guest) => guest.hangUp("drop")));
  const startMs = performance.now();
  await Promise.all(guests.map(async (guest) => {
    const { ownId } = guest.mirror!, refusal = await guest.resume();
    testbed.check(!refusal, `A guest could not resume: ${refusal}`);
    testbed.check(guest.mirror!.ownId === ownId, "A guest resumed another's seat");
    backMs.push(performance.now() - startMs);
  }));
  await testbed.untilSighted();
  testbed.figures["reconnect.p50_s"] = quantile(backMs, 0.5) / 1000;
  testbed.figures["reconnect.max_s"] = quantile(backMs, 1) / 1000;
}
