/** How a console that stays open shares the queue with others, and keeps its rows up to date. */
import { z } from "zod";
import { Cause, Id, ModeratorResponse, NameRow, QueueQuery } from "./moderation.ts";

/** The most names that are leased to one desk. */
export const HAND_ROWS_MAX = 100;
/** The most rows that one call follows. */
export const SYNC_ROWS_MAX = 200;
/** How long a lease lasts after the call that last renewed it. */
export const LEASE_SECONDS = 15;
/** The same for a page of `GET /moderation/queue`, which each decision on one of its names renews. */
export const PAGE_LEASE_SECONDS = 30;

/** `POST /moderation/sync` */
export const SyncRequest = z.object({
  desk: z.uuid().describe("Made up by the caller, one for each open console"),
  rows: z.array(
    NameRow.pick({ id: true, version: true, cause: true }).extend({
      busy: z.boolean().default(false).describe("Being decided, so it is not handed to another"),
    }),
  ).max(SYNC_ROWS_MAX).describe("The loaded rows, the next to be decided first"),
  deal: z.object({
    view: z.enum(["queue", ...Cause.options]).default("queue"),
    script: QueueQuery.shape.script,
    size: z.int().min(1).max(HAND_ROWS_MAX).default(20).describe("How many names to hold"),
  }).optional().describe("What the desk is working on. Without it, the desk gives up its leases."),
});
export type SyncRequest = z.input<typeof SyncRequest>;

export const SyncResponse = z.object({
  changed: z.array(NameRow).describe("Those of `rows` that have another `version` or `cause` now"),
  gone: z.array(Id).describe("Those of `rows` whose player was deleted"),
  released: z.array(Id).describe(
    "With `deal`: those of `rows` that still wait in its view, but are not this desk's. Drop them.",
  ),
  dealt: z.array(NameRow).describe("Newly leased names, not among `rows`, the most urgent first"),
  heldByOthers: z.int().describe("How many waiting names are leased to other desks"),
  waiting: ModeratorResponse.shape.waiting,
});
export type SyncResponse = z.infer<typeof SyncResponse>;
