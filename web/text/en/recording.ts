/** The page that plays a recording. */
export const recording = {};
