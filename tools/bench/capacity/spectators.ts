import { inTurns } from "../shared/crowd/crowd.ts";
import { openMirror } from "../shared/crowd/decoder.ts";
import type { Mirror } from "../../../protocol/mirror.ts";
import type { Line, Network } from "../shared/network/network.ts";
import type { Workload } from "../shared/workload.ts";

/** One spectator in this many decodes all that it gets. The rest only count it. */
const DECODE_EVERY = 25;
const JOINING_MAX = 4, JOIN_TIMEOUT_MS = 20_000;

/** Real connections that follow the leader, as a spectator does who touches nothing. */
export class Spectators {
  snapshots = 0;
  readonly faults: string[] = [];
  private readonly lines = new Set<Line>();

  constructor(private readonly network: Network, private readonly workload: Workload) {}

  async join(count: number, admit: () => Promise<string>): Promise<void> {
    const connect = async (i: number): Promise<object | string> =>
      this.connect(await admit(), i % DECODE_EVERY === 0);
    await inTurns(count, JOINING_MAX, AbortSignal.timeout(JOIN_TIMEOUT_MS), connect);
    if (this.lines.size < count) this.faults.push(`Only ${this.lines.size} spectators got in`);
  }

  leave(): void {
    const lines = [...this.lines];
    this.lines.clear();
    for (const line of lines) line.terminate();
  }

  /** Resolves to the reason if it is refused. */
  private connect(url: string, decodes: boolean): Promise<Line | string> {
    const { promise, resolve } = Promise.withResolvers<Line | string>();
    let mirror: Mirror | undefined;
    const line: Line = this.network.dial(url, {
      onMessage: (message) => {
        if (!mirror) {
          mirror = openMirror(message, this.workload.modeMirror?.());
          this.lines.add(line);
          return resolve(line);
        }
        this.snapshots++;
        if (decodes) mirror.apply(message);
      },
      onPing() {},
      onClose: (reason) => {
        if (this.lines.delete(line)) this.faults.push(`A spectator was closed: ${reason}`);
        resolve(reason);
      },
    });
    return promise;
  }
}
