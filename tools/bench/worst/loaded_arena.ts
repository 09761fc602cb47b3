// The real arena and a crowd of real clients, with what the worst cases need to act on them.
import type { Reading } from "../../../arena/stats.ts";
import type { PlayerChange } from "../../../protocol/http/reports.ts";
import type { ArenaProcess } from "../shared/arena/process.ts";
import {
  type Client,
  COIL_PROTOCOL,
  type Crowd,
  inTurns,
  type Listener,
} from "../shared/crowd/crowd.ts";
import type { Decodable } from "../shared/crowd/decoder.ts";
import { startStandaloneArena } from "../shared/arena/standalone.ts";
import { Trial } from "../shared/trial.ts";
import { Sample } from "../shared/crowd/sample.ts";
import { type LoadMode, WORKLOADS } from "../shared/workload.ts";
import { Sightings, Watcher } from "./watcher.ts";

const JOINING_MAX = 8;
/** Views here hold up to ten times the usual snakes, and decoding more would slow the crowd. */
const WATCHERS = 30;
const SEATING_MS_MAX = 20_000;

export interface Guest {
  player: string;
  url: string;
}

export class LoadedArena implements AsyncDisposable {
  readonly watchers: Watcher[] = [];
  /** The players who only count their snapshots. */
  readonly bystanders: string[] = [];
  /** Gives each new client one more reader of its stream. */
  follow?: (welcome: Uint8Array) => Pick<Listener, "see">;
  readonly followers = new Map<Listener, Pick<Listener, "see">>();
  /** How many clients the arena has closed for a ban. */
  banned = 0;
  private invited = 0;

  private constructor(
    private readonly mode: LoadMode,
    readonly players: number,
    readonly trial: Trial<Reading>,
    readonly arena: ArenaProcess,
    private readonly changes: PlayerChange[],
  ) {}

  /** `env` goes over the standard workload's settings. */
  static async start(
    mode: LoadMode,
    players: number,
    env: Record<string, string>,
  ): Promise<LoadedArena> {
    const changes: PlayerChange[] = [], workload = WORKLOADS[mode];
    let arena: ArenaProcess | undefined;
    const trial = await Trial.start({
      protocol: COIL_PROTOCOL,
      decoder: workload.decoder,
      start: async (_, under) =>
        arena = await startStandaloneArena({
          under,
          changes,
          env: {
            COIL_SEED: "1",
            COIL_SEATS_MAX: `${players}`,
            ...workload.env(players),
            ...env,
          },
        }),
    }, players);
    return new LoadedArena(mode, players, trial, arena!, changes);
  }

  get crowd(): Crowd {
    return this.trial.crowd;
  }

  async invite(player: string = crypto.randomUUID()): Promise<Guest> {
    return { player, url: await this.arena.admit({ mode: this.mode, player }) };
  }

  /** Resolves to the reason if the guest is refused. */
  connect({ player, url }: Guest): Promise<Client | string> {
    return this.crowd.connect(url, (welcome) => {
      const sampled = this.invited++ % Math.ceil(this.players / WATCHERS) === 0;
      const sample = sampled ? this.sample(welcome) : undefined,
        follower = this.follow?.(welcome);
      const listener: Listener = {
        see(snapshot): void {
          sample?.see(snapshot);
          follower?.see(snapshot);
        },
        sent: (sequence) => sample?.sent(sequence),
        closed: (reason) => {
          if (reason === "banned") this.banned++;
          else this.crowd.faults.push(`A client was closed: ${reason}`);
        },
      };
      if (follower) this.followers.set(listener, follower);
      if (!sampled) this.bystanders.push(player);
      return listener;
    });
  }

  /** Seats this many more players. */
  seat(count: number): Promise<void> {
    return this.inTurns(count, async () => await this.connect(await this.invite()));
  }

  /**
   * Fills an arena that would turn players away once it felt their load. A share of them take
   * a seat first and drop, and come back to it when the others are in.
   */
  async seatBeforeLoad(share: number): Promise<void> {
    const players = Array.from({ length: this.players * share }, () => crypto.randomUUID());
    await this.inTurns(players.length, async (i) => {
      const { url } = await this.invite(players[i]);
      const outcome = await this.crowd.connect(url, () => ({ see: () => {}, closed: () => {} }));
      if (typeof outcome !== "string") outcome.socket.terminate();
      return outcome;
    });
    await this.seat(this.players - players.length);
    await this.inTurns(
      players.length,
      async (i) => await this.connect(await this.invite(players[i])),
    );
  }

  /** The arena hears of them all in the reply to its next report. */
  ban(players: string[]): void {
    for (const player of players) {
      this.changes.push({ player, nickname: "Banned", skin: 0, banned: true });
    }
  }

  /** Forgets what the watchers have seen so far. */
  openWindow(): void {
    for (const watcher of this.watchers) watcher.sightings = new Sightings();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.trial[Symbol.asyncDispose]();
  }

  private inTurns(count: number, connect: (i: number) => Promise<Client | string>): Promise<void> {
    return inTurns(count, JOINING_MAX, AbortSignal.timeout(SEATING_MS_MAX), connect);
  }

  private sample(welcome: Uint8Array): Sample {
    const { crowd, mode, watchers } = this;
    const decoder: Decodable["decoder"] = (message, findings) =>
      watchers[watchers.length] = new Watcher(message, mode, findings);
    const sample = new Sample(welcome, { decoder }, crowd.faults);
    crowd.samples.push(sample);
    return sample;
  }
}
