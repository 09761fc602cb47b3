// What people wait for, through the interfaces that they use.
import type { Benchmark, Outcome } from "../benchmark.ts";
import { timeAccount } from "./account.ts";
import { timeRoom, timeWatch } from "./company.ts";
import { timeConsole } from "./console.ts";
import { timeLink, timePlay, timeScreens } from "./game.ts";
import { timeRecording } from "./recording.ts";
import { timeDeath, timeLeave } from "./results.ts";
import { timeSite } from "./site.ts";
import { timeFilledStart, timeStart } from "./start.ts";
import { Timings } from "./timings.ts";
import { openSlowBrowser, type SlowBrowser } from "./browser.ts";

type Options = { part: string; times: number; players: number; kbit: number; rtt: number };

/** Each is one round of its part. */
const ALONE = { start: timeStart, site: timeSite };
const IN_BROWSER = {
  play: timePlay,
  leave: timeLeave,
  death: timeDeath,
  link: timeLink,
  screens: timeScreens,
  watch: timeWatch,
  room: timeRoom,
  account: timeAccount,
  recording: timeRecording,
  console: timeConsole,
};

export const waits: Benchmark<Options> = {
  about: "Starts; and on a slow link playing, watching, rooms, accounts, screens and the console",
  defaults: { part: "all", times: 3, players: 10_000, kbit: 1600, rtt: 150 },
  choices: { part: ["all", ...Object.keys(ALONE), "filled", ...Object.keys(IN_BROWSER)] },
  async run({ part, times, players, kbit, rtt }): Promise<Outcome> {
    const timings = new Timings(), faults: string[] = [];
    const wanted = (name: string): boolean => part === "all" || part === name;
    for (const [name, time] of Object.entries(ALONE)) {
      for (let i = 0; wanted(name) && i < times; i++) await time(timings);
    }
    if (wanted("filled")) await timeFilledStart(timings, players, times);

    const visits = Object.entries(IN_BROWSER).filter(([name]) => wanted(name));
    await using browser: SlowBrowser | null = visits.length > 0
      ? await openSlowBrowser({ players, kbit, rtt }, faults)
      : null;
    for (const [, time] of visits) {
      for (let i = 0; i < times; i++) await time(timings, browser!);
    }
    return { figures: timings.figures(), faults };
  },
};
