/** The moderators' console shows this page in a frame, where nothing may lead on into the game. */
export const IS_FRAMED = globalThis.self !== globalThis.top;
