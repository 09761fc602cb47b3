// The types of the room's own messages, which travel as raw bytes beside Colyseus's patches.

/** From a client: Coil's three bytes. */
export const INPUT = 0;
/** After a patch: the bodies that it brought into view. They would cost too much in the state. */
export const BODIES = 1;
/** Once: the client's id, in two bytes. */
export const OWN_ID = 2;
