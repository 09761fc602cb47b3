/** Private rooms. */
export const rooms = {};
