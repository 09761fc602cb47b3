// One request that a moderator's key or tap stands for. It is plain data, so that it can be stored.
import type { DecisionRequest, DecisionResult, LogEntry } from "../../protocol/http/moderation.ts";

type Bare<Request> = Request extends unknown ? Omit<Request, "rows" | "key" | "seen"> : never;

/** A decision, apart from the names that it is about. */
export type Verdict = Bare<DecisionRequest>;

/** A name as the moderator saw it. A decision about runs also says which, or null for all. */
export interface Target {
  id: number;
  version: number;
  nickname: string | null;
  run?: number | null;
  player?: { id: string };
}

export interface Decision {
  kind: "decision";
  /** The API carries out a key once, however often it is sent. */
  key: string;
  targets: Target[];
  verdict: Verdict;
  /** The moderator's own log entries that are newer than the targets' versions. */
  seen: number[];
}

export interface Undo {
  kind: "undo";
  key: string;
  targets: Target[];
  entries: number[];
  /** The console that the names are dealt to again. */
  desk: string;
  /** The key of an unanswered decision, whose answer will supply the entries. */
  awaits?: string;
}

export type Act = Decision | Undo;

/** Whether two targets are one name, or names of one player. */
export function related(a: Target, b: Target): boolean {
  return a.id === b.id || a.player !== undefined && a.player.id === b.player?.id;
}

/** What a log entry is about. */
export function targetOf({ id, nameId, nickname, player }: LogEntry): Target {
  return { id: nameId ?? 0, version: id, nickname, player: player ? { id: player } : undefined };
}

/** The ids of those entries that the API would otherwise take for news about the targets. */
export function newerThan(targets: Target[], entries: LogEntry[]): number[] {
  return entries.filter((entry) =>
    targets.some((target) => entry.id > target.version && related(target, targetOf(entry)))
  ).map(({ id }) => id);
}

/** The log entries that an answer made. */
export function entriesOf(results: DecisionResult[]): LogEntry[] {
  return results.flatMap(({ outcome, entry }) => outcome === "done" && entry ? [entry] : []);
}

/** The decisions among unanswered acts that no undo follows. */
export function standing(acts: readonly Act[]): Decision[] {
  return acts.filter((act): act is Decision =>
    act.kind === "decision" &&
    !acts.some((other) => other.kind === "undo" && other.awaits === act.key)
  );
}
