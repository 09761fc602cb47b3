/** How an arena hands over a recording, and what a watcher is told about one. */
import { z } from "zod";
import { CAST_MAX } from "../recording/format.ts";
import { Count, ModeName, Score, Skin } from "./fields.ts";

/** The most runs that an arena may ask about at once. */
export const WANTED_RUNS_MAX = 200;

const ArenaRun = z.object({
  boot: z.uuid(),
  run: z.int().nonnegative().describe("As in the run's records, which must be acknowledged first"),
});

export const WantedRequest = z.object({
  runs: z.array(ArenaRun.extend({ score: Score })).max(WANTED_RUNS_MAX)
    .describe("Runs that are over, each with the score that its recording ends on"),
});
export type WantedRequest = z.infer<typeof WantedRequest>;

export const WantedResponse = z.object({
  wanted: z.array(z.boolean()).describe("For each run, whether its recording is awaited"),
});
export type WantedResponse = z.infer<typeof WantedResponse>;

export const RecordingUpload = ArenaRun.extend({
  cast: z.array(z.uuid()).max(CAST_MAX).describe("The player of each number in the bytes, from 0"),
  bytes: z.base64().describe("As `protocol/recording/format.ts` lays them out"),
});
export type RecordingUpload = z.infer<typeof RecordingUpload>;

export const UploadResponse = z.object({
  kept: z.boolean()
    .describe(
      "False if the run is unknown, struck, high on no board, or stored with another score",
    ),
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
