// The load: real WebSocket clients that wander blindly and respawn when they die.
import { setTimeout as delay } from "node:timers/promises";
import { Random } from "../../../../arena/world/random.ts";
import { encodeInput, type Input, RESPAWN } from "../../../../protocol/input.ts";
import type { Decodable, ServerProtocol } from "./decoder.ts";
import { countTime, emptyBuckets } from "../../figures.ts";
import {
  frameBytes,
  type Line,
  type LineListener,
  type Network,
  portableNetwork,
} from "../network/network.ts";
import { INPUTS_PER_S, wander } from "./steering.ts";
import { Sample } from "./sample.ts";

/** About this many clients decode all that they get. The rest only count it. */
export const SAMPLES = 50;
const JOINING_MAX = 4;
const RETRY_MS = 200;

export const COIL_PROTOCOL: ServerProtocol = { encodeInput, isSnapshot: () => true };

export interface Listener {
  /** `snapshot` is overwritten after the call. */
  see(snapshot: Uint8Array): void;
  /** Hears of each input as it goes. */
  sent?(sequence: number): void;
  /** `reason` is the arena's, or "dropped" if it gave none. */
  closed(reason: string): void;
}

/** One connection. Its `Input` is the last that it sent. */
export class Client implements Input, LineListener {
  readonly socket: Line;
  /** Whether a snapshot has come. Like a player, a client steers only from then on. */
  sighted = false;
  flags = RESPAWN;
  sequence = 0;
  snapshots = 0;
  listener: Listener | undefined;

  constructor(
    private readonly crowd: Crowd,
    url: string,
    public heading: number,
    private readonly listen: (welcome: Uint8Array) => Listener,
    private readonly onJoined: (outcome: Client | string) => void,
  ) {
    this.socket = crowd.network.dial(url, this);
  }

  onMessage(message: Uint8Array): void {
    const { crowd, listener } = this;
    if (!listener) {
      this.listener = this.listen(message);
      if (crowd.protocol.greeting) this.socket.send(crowd.protocol.greeting);
      crowd.clients.push(this);
      return this.onJoined(this);
    }
    if (crowd.protocol.isSnapshot(message)) {
      this.sighted = true;
      this.snapshots++;
    }
    crowd.bytes += message.length;
    crowd.wireBytes += frameBytes(message.length);
    listener.see(message);
  }

  onPing(): void {
    this.crowd.wireBytes += frameBytes(0);
  }

  onClose(reason: string): void {
    const { crowd: { clients, running }, listener } = this;
    if (!listener) return this.onJoined(reason || "dropped");
    clients.splice(clients.indexOf(this), 1);
    if (running) listener.closed(reason || "dropped");
  }
}

export interface JoinOptions {
  /** How many clients may be in their handshakes together. */
  atOnce?: number;
  /** About how many of them decode their streams. */
  samples?: number;
}

export class Crowd {
  /** Those that are connected. */
  readonly clients: Client[] = [];
  readonly samples: Sample[] = [];
  /** Why connections ended or streams failed to decode. A sound run has none. */
  readonly faults: string[] = [];
  inputs = 0;
  bytes = 0;
  /** With the WebSocket frames' headers and the pings. */
  wireBytes = 0;
  /** How long after their time the inputs were sent. */
  readonly lateBuckets = emptyBuckets();
  running = true;
  /** Sets the `heading` and `flags` of a client's next input. Replace it for another workload. */
  steer = (client: Client): void => {
    client.heading = wander(client.heading, this.random);
  };
  private readonly random = new Random(1);
  /** For the clients that only count their snapshots. */
  private readonly bystander: Listener = {
    see: () => {},
    closed: (reason) => this.faults.push(`A client was closed: ${reason}`),
  };
  private inputsDue = 0;
  private turn = 0;

  constructor(
    readonly network: Network = portableNetwork,
    readonly protocol: ServerProtocol = COIL_PROTOCOL,
  ) {
    this.drive(performance.now());
  }

  /** Connects `count` clients. It gives up on the rest when `giveUp` aborts. */
  async join(
    count: number,
    workload: Decodable,
    admit: () => Promise<string>,
    giveUp: AbortSignal,
    { atOnce = JOINING_MAX, samples = SAMPLES }: JoinOptions = {},
  ): Promise<void> {
    const every = Math.ceil(count / samples);
    const sample = (welcome: Uint8Array): Listener => {
      const sample = new Sample(welcome, workload, this.faults);
      this.samples.push(sample);
      return {
        ...this.bystander,
        see: (snapshot) => sample.see(snapshot),
        sent: (sequence) => sample.sent(sequence),
      };
    };
    await inTurns(
      count,
      atOnce,
      giveUp,
      async (i) =>
        await this.connect(await admit(), i % every === 0 ? sample : () => this.bystander),
    );
  }

  resetCounts(): void {
    this.inputs = this.bytes = this.wireBytes = 0;
    this.lateBuckets.fill(0);
    for (const client of this.clients) client.snapshots = 0;
    for (const sample of this.samples) sample.resetCounts();
  }

  stop(): void {
    this.running = false;
    for (const { socket } of this.clients) socket.terminate();
  }

  /** Adds one client, for as long as its socket lasts. Resolves to the reason if it is refused. */
  connect(url: string, listen: (welcome: Uint8Array) => Listener): Promise<Client | string> {
    return new Promise((resolve) => new Client(this, url, this.random.below(256), listen, resolve));
  }

  /** Sends the inputs that have fallen due, each client's in its turn, so that they spread evenly. */
  private drive(lastMs: number): void {
    if (!this.running) return;
    const { clients } = this, nowMs = performance.now();
    const inputsPerMs = INPUTS_PER_S * clients.length / 1000;
    this.inputsDue += (nowMs - lastMs) * inputsPerMs;
    for (; this.inputsDue >= 1; this.inputsDue--) {
      const client = clients[this.turn = (this.turn + 1) % clients.length];
      if (!client.sighted) continue;
      this.steer(client);
      client.sequence = client.sequence + 1 & 255;
      client.listener!.sent?.(client.sequence);
      client.socket.send(this.protocol.encodeInput(client));
      this.inputs++;
      countTime(this.lateBuckets, (this.inputsDue - 1) / inputsPerMs);
    }
    this.network.turn(() => this.drive(nowMs));
  }
}

/** Makes `count` connections, several at a time. A string is a refusal, and is tried again. */
export async function inTurns(
  count: number,
  atOnce: number,
  giveUp: AbortSignal,
  connect: (i: number) => Promise<object | string>,
): Promise<void> {
  let next = 0;
  await Promise.all(Array.from({ length: atOnce }, async () => {
    for (let i; (i = next++) < count;) {
      while (!giveUp.aborted && typeof await connect(i) === "string") await delay(RETRY_MS);
    }
  }));
}
