// What a connection may do, on either path.

/** An input is 3 bytes. The limit covers all of a message's fragments. */
export const MESSAGE_BYTES_MAX = 64;
/** Empty fragments add no bytes, so their number needs a limit of its own. */
export const FRAGMENTS_MAX = 8;
/** A peer that has not finished closing by now is cut off. */
export const CLOSE_TIMEOUT_MS = 2000;
