/** A friend link's code. It is long enough that nobody meets a party by guessing. */
export const PARTY_CODE = /^[0-9a-z]{10,32}$/;

/** More friends than this play as strangers, so that one link cannot fill a room with allies. */
export const PARTY_SIZE_MAX = 8;
