import { Buffer } from "node:buffer";
import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { RECORDING_ID } from "../../protocol/http/recording_address.ts";
import { RecordedRun, RecordedRunQuery } from "../../protocol/http/recordings.ts";
import type { Api, Services } from "../context.ts";
import { ApiError } from "../errors.ts";
import { answers, ERROR_ANSWER } from "../openapi.ts";
import { parseRange, WHOLE } from "./range.ts";

const RecordingPath = z.object({ id: z.string() });
const BYTES = {
  "application/octet-stream": { schema: { type: "string", format: "binary" } },
} as const;

/** What `read_recording` gives. */
interface Slice {
  size: number;
  start: number;
  base64: string;
}

/** To a watcher, a link that was cut short is one more that leads to no recording. */
function checkId(id: string): string {
  if (RECORDING_ID.test(id)) return id;
  throw new ApiError("not_found", "A recording's id is 20 hexadecimal digits");
}

export function addPlaybackRoutes(api: Api, { rpc, settings }: Services): void {
  const readsMax = settings.COIL_RECORDING_READS_PER_ADDRESS_MINUTE;

  const describe = createRoute({
    method: "get",
    path: "/recordings/{id}/run",
    summary: "Read whose run a recording shows, and the present names of those in it",
    description: "This counts as watching it, which keeps a recording that has left the boards.",
    request: { params: RecordingPath, query: RecordedRunQuery },
    responses: answers("The run and its cast", RecordedRun),
  });
  api.openapi(describe, async (c) => {
    const run = await rpc<RecordedRun>("watch_recording", {
      p_id: checkId(c.req.valid("param").id),
      p_with_cast: c.req.valid("query").cast === "true",
      p_address: c.env.address,
      p_address_limit: readsMax,
    });
    return c.json(run, 200);
  });

  const read = createRoute({
    method: "get",
    path: "/recordings/{id}",
    summary: "Read a recording's bytes, or one `Range` of them",
    request: { params: RecordingPath },
    responses: {
      200: { description: "The whole recording", content: BYTES },
      206: { description: "The range that `Content-Range` names", content: BYTES },
      416: { description: "The range is past the end. `Content-Range` has the size." },
      default: ERROR_ANSWER,
    },
  });
  api.openapi(read, async (c) => {
    // No reply has a validator, so none that `If-Range` names can match.
    const range = c.req.header("If-Range") ? null : parseRange(c.req.header("Range"));
    const { size, start, base64 } = await rpc<Slice>("read_recording", {
      p_id: checkId(c.req.valid("param").id),
      p_start: (range ?? WHOLE).start,
      p_count: (range ?? WHOLE).count,
      p_address: c.env.address,
      p_address_limit: readsMax,
    });
    const bytes = new Uint8Array(Buffer.from(base64, "base64"));
    c.header("Accept-Ranges", "bytes");
    if (bytes.length === 0) return c.body(null, 416, { "Content-Range": `bytes */${size}` });
    if (range) c.header("Content-Range", `bytes ${start}-${start + bytes.length - 1}/${size}`);
    return c.body(bytes, range ? 206 : 200, {
      "Content-Type": "application/octet-stream",
      "Content-Length": String(bytes.length),
    });
  });
}
