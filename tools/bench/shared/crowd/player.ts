import { Mirror, type MirrorEvent, type ModeMirror } from "../../../../protocol/mirror.ts";
import { readWelcome, type Welcome } from "../../../../protocol/welcome.ts";
import type { Client, Crowd } from "./crowd.ts";
import { RunLog } from "./run_log.ts";
import { type LoadMode, WORKLOADS } from "../workload.ts";

/** A member of the crowd who outlasts a socket, decodes everything and keeps a log of their runs. */
export class Player {
  readonly runLog = new RunLog();
  /** Of the latest connection. */
  mirror: Mirror | undefined;
  modeMirror: ModeMirror | undefined;
  welcome: Welcome | undefined;
  /** Hears of each snapshot once the mirror has taken it. */
  onSnapshot: (events: MirrorEvent[]) => void = () => {};
  /** Hears why a connection ended, unless the player ended it. */
  onClosed: (reason: string) => void = () => {};
  private client: Client | undefined;
  private address: URL | undefined;
  private hungUp: PromiseWithResolvers<void> | undefined;

  constructor(private readonly crowd: Crowd, readonly mode: LoadMode) {}

  get connected(): boolean {
    return this.client !== undefined;
  }

  /** Opens an address that has a ticket or a resume token. Resolves to the refusal, if any. */
  async join(url: string): Promise<string | undefined> {
    let open = true;
    const client = await this.crowd.connect(url, (bytes) => {
      const mirror = this.greet(url, bytes);
      return {
        see: (snapshot) => this.see(mirror, snapshot),
        closed: (reason) => {
          open = false;
          this.closed(reason);
        },
      };
    });
    if (typeof client === "string") return client;
    if (open) this.client = client;
  }

  resume(): Promise<string | undefined> {
    const url = new URL(this.address!);
    url.search = `resume=${this.welcome!.resume}`;
    return this.join(url.href);
  }

  /** Leaves on purpose, or else cuts the link with no goodbye. */
  async hangUp(how: "leave" | "drop"): Promise<void> {
    if (!this.client) return;
    this.hungUp = Promise.withResolvers();
    if (how === "leave") this.client.socket.close(1000);
    else this.client.socket.terminate();
    await this.hungUp.promise;
  }

  private greet(url: string, bytes: Uint8Array): Mirror {
    const welcome = readWelcome(bytes);
    if (typeof welcome === "string") throw new Error(`Cannot join: ${welcome}`);
    if (welcome.resume !== this.welcome?.resume) this.runLog.changeSeat();
    this.welcome = welcome;
    this.address = new URL(url);
    this.modeMirror = WORKLOADS[this.mode].modeMirror?.();
    return this.mirror = new Mirror(welcome.id, this.modeMirror);
  }

  private see(mirror: Mirror, snapshot: Uint8Array): void {
    try {
      const events = mirror.apply(snapshot);
      this.runLog.note(mirror, events);
      this.onSnapshot(events);
    } catch (error) {
      this.crowd.faults.push(String(error));
      this.client?.socket.terminate();
    }
  }

  private closed(reason: string): void {
    const { hungUp } = this;
    this.client = this.hungUp = undefined;
    this.runLog.breaks++;
    if (hungUp) hungUp.resolve();
    else this.onClosed(reason);
  }
}
