import type { Context } from "hono";
import { recordingAddress } from "../../protocol/http/recording_address.ts";
import type { Services } from "../context.ts";

/** A run as the database gives it, which knows its recording's id but not the API's address. */
export type Unaddressed<Run> = Omit<Run, "recording"> & { recordingId: string | null };

/** A reply whose `runs` are as the database gives them. */
export type WithUnaddressedRuns<Reply extends { runs: unknown[] }> = Omit<Reply, "runs"> & {
  runs: Unaddressed<Reply["runs"][number]>[];
};

/** Where the caller can fetch a recording. */
export function addressOf(c: Context, { origin }: Services, id: string): string {
  return recordingAddress(`${origin ?? new URL(c.req.url).origin}/functions/v1/api`, id);
}

/** Gives each run its recording's address in place of the id. */
export function addressRuns<Run extends { recordingId: string | null }>(
  c: Context,
  services: Services,
  runs: Run[],
): (Omit<Run, "recordingId"> & { recording: string | null })[] {
  return runs.map(({ recordingId, ...run }) => {
    return { ...run, recording: recordingId ? addressOf(c, services, recordingId) : null };
  });
}
