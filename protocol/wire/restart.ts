/**
 * How long after an arena has closed its links with `restarting` the next process may still load
 * its games. A client keeps trying its resume address for that long.
 */
export const RESTART_WINDOW_MS = 60_000;
