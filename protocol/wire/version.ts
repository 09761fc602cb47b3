/** Changes with any change to motion or to a message's bytes. Both sides must have the same. */
export const PROTOCOL_VERSION = 3;
