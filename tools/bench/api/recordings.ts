import { Buffer } from "node:buffer";
import { bytesOf } from "../../../api/testing/recordings/filler.ts";
import type { Call, Service } from "./service.ts";

/** About five minutes of play among 400, with as many names. */
const RECORDING_BYTES = 750_000, CAST_SIZE = 400;

/** The calls that hand over the top runs' recordings and read them. Each takes the next run. */
export async function recordingCalls(
  { sql, reportSecret: token }: Service,
  players: string[],
): Promise<Record<string, () => Call>> {
  // Any upload may trim the row of a run that has lost its place.
  const runs = await sql`
    select id, boot, run, score from recordings
    where size = 0 and run_id in (select private.top_runs()) order by score desc limit 110`;
  const inTurn = (call: (run: typeof runs[number]) => Call) => {
    let turn = 0;
    return () => call(runs[turn++ % runs.length]);
  };
  return {
    wantRecording: inTurn((run) => {
      return { route: "POST /arena/recordings/wanted", token, body: { runs: [run] } };
    }),
    uploadRecording: inTurn(({ boot, run, score }) => {
      const bytes = Buffer.from(bytesOf({ score, size: RECORDING_BYTES })).toString("base64");
      const body = { boot, run, cast: players.slice(0, CAST_SIZE), bytes };
      return { route: "POST /arena/recordings", token, body };
    }),
    recordedRun: inTurn(({ id }) => ({ route: `GET /recordings/${id}/run` })),
    recordingPart: inTurn(({ id }) => {
      return { route: `GET /recordings/${id}`, range: "bytes=500000-524999" };
    }),
  };
}
