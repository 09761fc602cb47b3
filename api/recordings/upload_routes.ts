import { Buffer } from "node:buffer";
import { createRoute } from "@hono/zod-openapi";
import {
  RecordingUpload,
  UploadResponse,
  WANTED_RUNS_MAX,
  WantedRequest,
  WantedResponse,
} from "../../protocol/http/recordings.ts";
import { CAST_MAX, RECORDING_BYTES_MAX } from "../../protocol/recording/format.ts";
import { BadRecording, readHeader } from "../../protocol/recording/read.ts";
import { requireArena } from "../auth.ts";
import { limitBody } from "../body_limit.ts";
import type { Api, Services } from "../context.ts";
import { ApiError } from "../errors.ts";
import { answers, jsonBody } from "../openapi.ts";

/** The largest recording in base64, the largest cast, and room for the rest. */
const UPLOAD_BYTES_MAX = Math.ceil(RECORDING_BYTES_MAX / 3) * 4 + CAST_MAX * 40 + 1000;
/** A run's boot, number and score take under 100 bytes. */
const QUESTION_BYTES_MAX = WANTED_RUNS_MAX * 200;

/** The score that a recording ends on. Refuses one whose header or length is wrong. */
function scoreOf(base64: string): number {
  const bytes = Buffer.from(base64, "base64");
  try {
    const header = readHeader(bytes);
    if (header.bytes === bytes.length) return header.score;
    throw new BadRecording("damaged", `it has ${bytes.length} bytes, not ${header.bytes}`);
  } catch (error) {
    if (!(error instanceof BadRecording)) throw error;
    throw new ApiError("invalid_request", `bytes: ${error.message}`);
  }
}

export function addUploadRoutes(api: Api, { rpc, settings }: Services): void {
  const ask = createRoute({
    method: "post",
    path: "/arena/recordings/wanted",
    summary: "Ask which recordings are worth handing over",
    description: "A run whose last record is a checkpoint with that score counts at once.",
    security: [{ arena: [] }],
    middleware: [requireArena(settings), limitBody(QUESTION_BYTES_MAX)] as const,
    request: jsonBody(WantedRequest),
    responses: answers("An answer for each run, in order", WantedResponse),
  });
  api.openapi(ask, async (c) => {
    const { runs } = c.req.valid("json");
    return c.json(await rpc<WantedResponse>("want_recordings", { p_runs: runs }), 200);
  });

  const upload = createRoute({
    method: "post",
    path: "/arena/recordings",
    summary: "Hand over the recording of a stored run",
    description: "It is safe to repeat: a run keeps the first recording that it is given.",
    security: [{ arena: [] }],
    middleware: [requireArena(settings), limitBody(UPLOAD_BYTES_MAX)] as const,
    request: jsonBody(RecordingUpload),
    responses: answers("The recording is settled and may be forgotten", UploadResponse),
  });
  api.openapi(upload, async (c) => {
    const { boot, run, cast, bytes } = c.req.valid("json");
    const reply = await rpc<UploadResponse>("store_recording", {
      p_boot: boot,
      p_run: run,
      p_score: scoreOf(bytes),
      p_cast: cast,
      p_base64: bytes,
    });
    return c.json(reply, 200);
  });
}
