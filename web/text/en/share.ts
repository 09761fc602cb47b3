/** Sharing a run. */
export const share = {};
