/** Watching a live game. */
export const watch = {};
