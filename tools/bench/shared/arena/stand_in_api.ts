// As much of the API as an arena talks to, in memory: it acknowledges reports, and keeps the day's
// board of each mode in order to give bars and to choose recordings.
import { Buffer } from "node:buffer";
import { RANKS_KEPT } from "../../../../arena/recording/ranking.ts";
import type { RecordingUpload, WantedRequest } from "../../../../protocol/http/recordings.ts";
import type {
  PlayerChange,
  ReportedRun,
  ReportRequest,
  ReportResponse,
} from "../../../../protocol/http/reports.ts";
import { type Mode, MODE_NAMES } from "../../../../protocol/modes/list.ts";
import { readRecording } from "../../../../protocol/recording/read.ts";

export interface StandInOptions {
  /** The next reply to a report passes on all that this holds, and empties it. */
  changes?: PlayerChange[];
  onRun?: (record: Record<string, unknown>) => void;
}

export class StandInApi {
  /** While this is false it gives no bars, so the arena records nothing. */
  keepsRecordings = true;
  /** Totals of the uploads, each of which has been read and checked. */
  readonly uploads = { count: 0, bytes: 0, stills: 0 };
  /** By mode: the best results, best first, with one for each player. */
  private readonly tops = new Map<Mode, ReportedRun[]>(MODE_NAMES.map((mode) => [mode, []]));

  constructor(private readonly options: StandInOptions) {}

  async answer(request: Request): Promise<Response> {
    const body = await request.json();
    if (request.url.endsWith("/wanted")) return Response.json({ wanted: this.wanted(body) });
    return Response.json(request.url.endsWith("/reports") ? this.report(body) : this.upload(body));
  }

  private report({ batch }: ReportRequest): ReportResponse {
    const records = (batch?.records ?? []) as ReportedRun[], bars: ReportResponse["bars"] = {};
    for (const record of records) this.options.onRun?.(record);
    for (const [mode, before] of this.tops) {
      const players = new Set<string>();
      const top = [...before, ...records.filter((run) => run.final && run.mode === mode)]
        .sort((a, b) => b.score - a.score)
        .filter(({ player }) => !players.has(player) && players.add(player)).slice(0, RANKS_KEPT);
      this.tops.set(mode, top);
      bars[mode] = (top[RANKS_KEPT - 1]?.score ?? -1) + 1;
    }
    return {
      acknowledged: records.at(-1)?.sequence ?? 0,
      rejected: [],
      changes: this.options.changes?.splice(0) ?? [],
      cursor: 0,
      bars: this.keepsRecordings ? bars : undefined,
    };
  }

  private wanted({ runs }: WantedRequest): boolean[] {
    const top = new Set([...this.tops.values()].flat().map(({ run }) => run));
    return runs.map(({ run }) => top.has(run));
  }

  private upload({ bytes }: RecordingUpload): { kept: boolean } {
    const { header } = readRecording(Buffer.from(bytes, "base64"));
    this.uploads.count++;
    this.uploads.bytes += header.bytes;
    if (header.ticks === 0) this.uploads.stills++;
    return { kept: true };
  }
}
