// Reads the cost of each frame from a trace of Chromium's.
export const TRACE_CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"];

/**
 * Times are in microseconds. `tdur` is the thread's own CPU time, which other programs cannot add
 * to.
 */
export interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

/** From the start of one frame's task to the start of the next one's. */
export interface Frame {
  /** The CPU time of the page's main thread: script, style, layout and painting. */
  busyMs: number;
  intervalMs: number;
}

const FRAME = "FireAnimationFrame", TASK = "RunTask";

export function framesOf(trace: TraceEvent[]): Frame[] {
  const page = trace.find(({ name }) => name === FRAME);
  const events = trace.filter(({ pid, tid, dur }) => pid === page?.pid && tid === page.tid && dur)
    .sort((a, b) => a.ts - b.ts || b.dur! - a.dur!);
  const tasks = events.filter(({ name }) => name === TASK);
  // A frame begins with the task in which its callbacks run.
  const firstTasks = new Set(
    events.filter(({ name }) => name === FRAME)
      .map((callback) => tasks.findLastIndex(({ ts }) => ts <= callback.ts)),
  );
  const starts = [...firstTasks].filter((index) => index >= 0);
  return starts.slice(1).map((end, i) => ({
    busyMs: tasks.slice(starts[i], end).reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0),
    intervalMs: (tasks[end].ts - tasks[starts[i]].ts) / 1000,
  }));
}
