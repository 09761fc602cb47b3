// What a stored run paid and where it stands, which only the API knows.
import { signal } from "@preact/signals";
import type { OutcomeResponse, RunOutcome } from "../../../protocol/http/outcome.ts";
import type { Mode } from "../../../protocol/modes/list.ts";
import type { FinishedRun } from "../session/session.ts";

/** A run as this tab knows it. `beganMs` is by `Date.now`. */
export interface OwnRun extends Omit<FinishedRun, "end"> {
  mode: Mode;
  beganMs: number;
}

export type StoredRun = OutcomeResponse["runs"][number];

export interface Receipt extends Pick<OutcomeResponse, "standing" | "today"> {
  /** Absent once the run is no longer among the player's latest. */
  stored?: StoredRun;
  /** When the API answered, by `Date.now`. */
  atMs: number;
}

/** The run's card and the menu after it share one answer. */
const latest = signal<{ run: OwnRun; receipt: Receipt } | undefined>(undefined);

export function sameFigures(one: OwnRun, other: OwnRun | StoredRun): boolean {
  return one.score === other.score && one.kills === other.kills &&
    Math.round(one.durationMs) === Math.round(other.durationMs);
}

/**
 * Takes a run's receipt from an answer that was given after the run was stored. Of runs with the
 * same figures, this one is then the newest.
 */
export function noteReceipt(run: OwnRun, { runs, standing, today }: RunOutcome): void {
  if (latest.value && latest.value.run.beganMs > run.beganMs) return;
  const stored = runs.find((other) => sameFigures(run, other));
  latest.value = { run, receipt: { stored, standing, today, atMs: Date.now() } };
}

export function receiptOf(run: OwnRun): Receipt | undefined {
  const known = latest.value;
  const same = known?.run.beganMs === run.beganMs && sameFigures(run, known.run);
  return same && run.storage === "saved" ? known.receipt : undefined;
}
