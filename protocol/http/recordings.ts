/** How an arena hands over a recording, and what a watcher is told about one. */
import { z } from "zod";
import { Count, ModeName, Score, Skin } from "./fields.ts";

export const RECORDING_BYTES_MAX = 2 * 1024 * 1024;
/** The most people whom one recording may name. */
export const CAST_MAX = 4096;

export const RecordingUpload = z.object({
  boot: z.uuid(),
  run: z.int().nonnegative().describe("As in the run's records, which must be acknowledged first"),
  cast: z.array(z.uuid()).max(CAST_MAX).describe("The player of each number in the bytes, from 0"),
  bytes: z.base64().nonempty().refine(
    (text) => text.replace(/==?$/, "").length * 3 / 4 < RECORDING_BYTES_MAX + 1,
    `Expected at most ${RECORDING_BYTES_MAX} bytes`,
  ),
});
export type RecordingUpload = z.infer<typeof RecordingUpload>;

export const UploadResponse = z.object({
  kept: z.boolean().describe("False if the run is unknown, struck, or not high on any board"),
});
export type UploadResponse = z.infer<typeof UploadResponse>;

export const RecordingAddress = z.url().nullable()
  .describe("Gives the bytes of the run's recording with no token. Null if it has none.");

export const RecordedRunQuery = z.object({
  cast: z.enum(["true", "false"]).default("true").describe("With `false`, the cast is left empty"),
});

/** What anybody may know of a recorded run. Names and the skin are those of this moment. */
export const RecordedRun = z.object({
  mode: ModeName,
  nickname: z.string(),
  skin: Skin,
  score: Score,
  kills: Count,
  durationMs: Count,
  endedAt: z.iso.datetime(),
  size: Count.describe("Of the recording, in bytes"),
  cast: z.array(z.string().nullable())
    .describe("The name of each number in the recording, from 0. Null is a deleted player."),
});
export type RecordedRun = z.infer<typeof RecordedRun>;

export const ExportedRecording = RecordedRun.omit({ nickname: true, skin: true, cast: true })
  .extend({
    address: z.url(),
    bytes: z.base64().nullable()
      .describe(
        "The recording itself. Null, with only `address`, once an export has 8 MiB of them.",
      ),
  });
export type ExportedRecording = z.infer<typeof ExportedRecording>;
