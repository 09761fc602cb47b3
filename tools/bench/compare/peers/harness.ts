// A peer's side of what peers.ts asks: the number of players comes as the first argument, the port
// goes out as a line of JSON, each line in is answered with a reading, and the last ends the process.
import process from "node:process";
import { createInterface } from "node:readline";
import { runLoop, systemClock } from "../../../../arena/loop.ts";
import { Game } from "./game.ts";

const REHEARSAL_S = 120;
const LONG_M = 100;

export interface PeerReading {
  atMs: number;
  cpuUs: number;
  rssBytes: number;
  /** How long each tick since the last reading took, with encoding and sending. */
  ticksMs: number[];
  alive: number;
  bodyMm: number;
  longBodies: number;
}

export class Harness {
  readonly game = new Game(Number(process.argv[2]));
  private readonly ticksMs: number[] = [];

  constructor() {
    this.game.rehearse(REHEARSAL_S);
  }

  announce(port: number): void {
    console.log(JSON.stringify({ port }));
    createInterface({ input: process.stdin })
      .on("line", () => console.log(JSON.stringify(this.read())))
      .on("close", () => process.exit());
  }

  /** Starts the ticks. Each steps the game and then calls `serve`. */
  play(serve: () => void): void {
    runLoop(systemClock, () => {
      this.game.step();
      serve();
    }, (tookMs) => this.ticksMs.push(tookMs));
  }

  private read(): PeerReading {
    const { user, system } = process.cpuUsage(), { lengthM, players } = this.game;
    return {
      atMs: systemClock.now(),
      cpuUs: user + system,
      rssBytes: process.memoryUsage.rss(),
      ticksMs: this.ticksMs.splice(0),
      alive: players,
      bodyMm: Math.round(1000 * lengthM.reduce((sum, metres) => sum + metres)),
      longBodies: lengthM.filter((metres) => metres >= LONG_M).length,
    };
  }
}
