// Downloading a recording, a part at a time.
import type { Profile } from "../../../protocol/mirror.ts";
import { RECORDING_ID } from "../../../protocol/http/recording_address.ts";
import type { RecordedRun } from "../../../protocol/http/recordings.ts";
import { castNumberOf } from "../../../protocol/recording/format.ts";
import {
  BadRecording,
  type Frame,
  headerBytes,
  type Part,
  readHeader,
  readPart,
  type RecordingHeader,
} from "../../../protocol/recording/read.ts";
import { MalformedMessage } from "../../../protocol/wire/bytes.ts";
import {
  ApiError,
  asApiError,
  exchange,
  type Refusal,
  request,
  type Send,
} from "../../api/transport.ts";
import { t } from "../../text/messages.ts";

/** Usually the header and the first part, so that play starts after one request. */
const FIRST_BYTES = 24_000;
/** The statuses of replies to a range. */
const PARTIAL = 206, PAST_THE_END = 416;

/** Why a recording cannot be shown. Its code is the API's, or a kind of `BadRecording`. */
export function faultOf(error: unknown): Refusal {
  if (error instanceof BadRecording) return { code: error.kind };
  return error instanceof MalformedMessage ? { code: "damaged" } : asApiError(error);
}

/** A recording, with the parts of it that have come so far. Its requests carry no token. */
export class Tape {
  private readonly parts = new Map<Part, Uint8Array>();

  private constructor(
    readonly run: RecordedRun,
    readonly header: RecordingHeader,
    private readonly fetchRange: (start: number, end: number) => Promise<Uint8Array>,
  ) {}

  static async open(id: string, send: Send): Promise<Tape> {
    if (!RECORDING_ID.test(id)) throw new ApiError("not_found");
    const fetchRange = (start: number, end: number): Promise<Uint8Array> =>
      requestRange(send, id, start, end);
    let [run, first] = await Promise.all([
      request(send, null, `GET /recordings/${id}/run`, { cast: "true" }),
      fetchRange(0, FIRST_BYTES),
    ]);
    if (headerBytes(first) > first.length) first = await fetchRange(0, headerBytes(first));
    const header = readHeader(first), tape = new Tape(run, header, fetchRange);
    for (const part of header.parts) {
      if (part.end <= first.length) tape.parts.set(part, first.subarray(part.start, part.end));
    }
    return tape;
  }

  has(part: Part): boolean {
    return this.parts.has(part);
  }

  async load(part: Part): Promise<void> {
    this.parts.set(part, await this.fetchRange(part.start, part.end));
  }

  /** Checks and reads a part that has come. A bad one is dropped, so that a retry fetches it anew. */
  read(part: Part): Frame[] {
    try {
      return readPart(part, this.parts.get(part)!);
    } catch (error) {
      this.parts.delete(part);
      throw error;
    }
  }

  /** Gives a person in the recording the name that they have now. */
  name(profile: Profile): void {
    if (profile.bot) return;
    profile.nickname = this.run.cast[castNumberOf(profile) ?? -1] ?? t("recording.nameless");
  }
}

/** Gives fewer bytes than were asked for if the recording ends sooner. */
function requestRange(send: Send, id: string, start: number, end: number): Promise<Uint8Array> {
  const init = { method: "GET", headers: { Range: `bytes=${start}-${end - 1}` } };
  const read = async (response: Response): Promise<Uint8Array> => {
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (response.status === PARTIAL) return bytes;
    // A proxy may ignore the range, and send the whole.
    return response.ok ? bytes.slice(start, end) : new Uint8Array();
  };
  const refuses = ({ ok, status }: Response): boolean => !ok && status !== PAST_THE_END;
  return exchange(send, `/recordings/${id}`, init, read, refuses);
}
